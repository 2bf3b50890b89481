import { clsx } from "clsx";
import { Box, Eye, PenLine } from "lucide-react";
import { useTranslations } from "next-intl";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import type { Preview, RunView } from "@/lib/host/run-view";
import { roughly } from "@/lib/meter/counting";
import { LongText } from "../long-text";
import { useExplainer } from "../use-explainer";
import { isCut, previewText, useFullText } from "../use-full-text";
import { type BlockRow, blockFor, placeOf } from "./block";

const NO_TEXT: Preview = { text: "", length: 0 };
const CARD_TEXT_LENGTH = 400;
const icons = { sandbox: Box, reads: Eye, writes: PenLine };

interface BlockProps {
  row: BlockRow;
  view: RunView;
  /** When the model judges each wave, its scripts also print that wave's results. */
  printsResults: boolean;
}

function useBlock({ row, view, printsResults }: BlockProps) {
  const t = useTranslations("transcript");
  const explain = useExplainer();
  const { input = NO_TEXT, output = NO_TEXT } = ("call" in row && view.calls[row.call]) || {};
  const texts = {
    input: isCut(input) || !input.text ? previewText(input) : JSON.parse(input.text),
    output: previewText(output),
    stdout: printsResults ? t("waveResults") : view.stdout,
    stderr: view.problem ? explain.problem(view.problem) : "",
    closing: t("closing"),
  };
  return { input, output, texts };
}

export function BlockCard({ onOpen, colour, ...props }: BlockProps & { onOpen(): void; colour: string }) {
  const t = useTranslations("transcript");
  const { row, view } = props;
  const { texts } = useBlock(props);
  const { type, ...fields } = blockFor(row, view, {
    ...texts,
    stdout: texts.stdout.slice(0, CARD_TEXT_LENGTH),
  });
  const place = placeOf(row);
  const Icon = icons[place];
  const inSandbox = place === "sandbox";
  return (
    <div className={clsx("h-full px-2 pb-1.5", inSandbox && "pl-6")}>
      <button
        type="button"
        onClick={onOpen}
        className={clsx(
          "flex size-full flex-col overflow-hidden rounded-lg border px-2.5 py-1.5 text-left text-xs -outline-offset-2 hover:bg-raised",
          inSandbox ? "border-edge/60 border-dashed" : "border-l-3 bg-surface",
        )}
        style={inSandbox ? undefined : { borderLeftColor: colour }}
      >
        <code className="w-full truncate font-mono font-semibold">{type}</code>
        <span className="flex w-full items-center gap-1 text-muted">
          <Icon aria-hidden className="size-3.5 shrink-0" />
          <span className="truncate">{t(`place.${place}`)}</span>
          <span
            className={clsx(
              "ml-auto whitespace-nowrap tabular-nums",
              inSandbox ? "line-through" : "font-medium text-ink",
            )}
          >
            {t("tokens", { count: roughly(row.tokens) })}
          </span>
        </span>
        <span className="mt-0.5 line-clamp-2 break-all font-mono text-[11px]/4 text-muted">
          {JSON.stringify(fields).slice(1, -1).slice(0, CARD_TEXT_LENGTH)}
        </span>
      </button>
    </div>
  );
}

export function BlockDialog({ owner, onClose, ...props }: BlockProps & { owner: string; onClose(): void }) {
  const t = useTranslations("timeline");
  const { row, view } = props;
  const { input, output, texts } = useBlock(props);
  const full = useFullText(owner, { call: "call" in row ? row.call : -1 }, input, output);
  const block = blockFor(
    row,
    view,
    full?.input ? { ...texts, input: JSON.parse(full.input), output: full.output } : texts,
  );
  return (
    <Dialog open title={block.type} onClose={onClose} className="max-w-3xl!">
      {full === null && <Notice className="mb-3">{t("previewOnly")}</Notice>}
      <LongText
        label={block.type}
        text={JSON.stringify(block, null, 2)}
        className="max-h-[60vh] rounded-lg bg-raised p-3"
      />
    </Dialog>
  );
}
