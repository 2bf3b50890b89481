import type { RunView } from "@/lib/host/run-view";
import { scriptBlock, scriptResultBlock, toolResultBlock, toolUseBlock } from "@/lib/meter/blocks";
import type { TranscriptRow } from "@/lib/meter/transcript";

export type BlockRow = Exclude<TranscriptRow, { kind: "request" }>;

export interface BlockTexts {
  input: unknown;
  output: string;
  stdout: string;
  stderr: string;
  closing: string;
}

/** The API block for a row. The caller says how much of each text to put in it. */
export function blockFor(row: BlockRow, view: RunView, texts: BlockTexts) {
  const script = row.request - 1;
  if ("call" in row) {
    const call = view.calls[row.call];
    return row.kind === "use"
      ? toolUseBlock(row.call, call?.name ?? "", texts.input, row.inSandbox ? script : undefined)
      : toolResultBlock(row.call, texts.output, call?.error !== undefined);
  }
  if (row.kind === "script") return scriptBlock(script, view.source);
  if (row.kind === "scriptResult") return scriptResultBlock(script, texts.stdout, texts.stderr);
  return { type: "text", text: texts.closing };
}

export function placeOf(row: BlockRow): "sandbox" | "reads" | "writes" {
  if ("call" in row && row.inSandbox) return "sandbox";
  return row.kind === "result" || row.kind === "scriptResult" ? "reads" : "writes";
}
