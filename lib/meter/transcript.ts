import type { Bill } from "./bill";
import { type Counting, callTokens } from "./counting";
import type { Tally } from "./tally";
import { callsAt, type Strategy } from "./turns";

/** `request` counts from 1. `tokens` is what the row adds to the model's context, or would add if it left the sandbox. */
export type TranscriptRow = { request: number } & (
  | { kind: "request"; input: number; overflows: boolean }
  | { kind: "use" | "result"; call: number; inSandbox: boolean; tokens: number }
  | { kind: "script" | "scriptResult" | "closing"; tokens: number }
);

/** A bill laid out block by block, in the order in which the API would carry them. */
export function transcriptRows(
  { requests, overflowAt = Infinity }: Bill,
  strategy: Strategy,
  tally: Tally,
  counting: Counting,
): TranscriptRow[] {
  const rows: TranscriptRow[] = [];
  requests.forEach(({ input, output, returned, calls }, index) => {
    const request = index + 1;
    rows.push({ kind: "request", request, input, overflows: request >= overflowAt });
    const addCalls = (calls: number[], inSandbox: boolean) => {
      const billed = callTokens(callsAt(tally, calls), counting);
      for (const kind of ["use", "result"] as const)
        for (const [place, call] of calls.entries())
          rows.push({ kind, request, call, inSandbox, tokens: billed[place]?.[kind] ?? 0 });
    };
    if (request === requests.length) rows.push({ kind: "closing", request, tokens: output });
    else if (strategy === "code") {
      rows.push({ kind: "script", request, tokens: output });
      for (const call of calls) addCalls([call], true);
      rows.push({ kind: "scriptResult", request, tokens: returned });
    } else addCalls(calls, false);
  });
  return rows;
}
