import { clsx } from "clsx";
import { Box, BrainCircuit, Wrench } from "lucide-react";
import { Fragment } from "react";
import { useText } from "@/components/figures";
import { roughly } from "@/lib/meter";
import type { Frame } from "../data-path.data";
import { Pipe } from "./pipe";
import { texts } from "./texts";

const icons = { model: BrainCircuit, sandbox: Box, tools: Wrench };
type Stop = keyof typeof icons;

/** Each link leads on from the model. The book stays at the stop just before the tools. */
const lanes = {
  direct: { colour: "text-sequential", links: [{ from: "model", to: "tools", traffic: "tools" }] },
  code: {
    colour: "text-code",
    links: [
      { from: "model", to: "sandbox", traffic: "script" },
      { from: "sandbox", to: "tools", traffic: "tools" },
    ],
  },
} as const;

function Station({ stop, holdsBook }: { stop: Stop; holdsBook?: boolean }) {
  const t = useText(texts);
  const Icon = icons[stop];
  return (
    <div
      className={clsx(
        "flex w-16 shrink-0 flex-col items-center justify-center gap-1 self-stretch rounded-xl border text-center transition-colors duration-500 @md:w-28",
        stop === "sandbox" && "border-edge border-dashed",
        holdsBook ? "border-current! bg-current/10" : "bg-raised/60",
      )}
    >
      <Icon aria-hidden className={clsx("size-5", !holdsBook && "text-muted")} />
      <span className="font-medium text-[0.625rem]/3 text-ink @md:text-sm/4">{t(stop)}</span>
      {holdsBook && <span className="px-1 text-[0.625rem]/3 text-ink @md:text-xs/3">{t("holdsBook")}</span>}
    </div>
  );
}

interface LaneProps {
  lane: keyof typeof lanes;
  frame: Frame;
  previous: Frame;
  /** It sets the scales, so that both lanes and all frames share them. */
  last: Frame;
  playing: boolean;
}

export function Lane({ lane, frame, previous, last, playing }: LaneProps) {
  const t = useText(texts);
  const { colour, links } = lanes[lane];
  const { requests, input } = frame[lane];
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls.
    <div role="group" aria-label={t(lane)} className={colour}>
      <div className="mb-2 font-semibold text-sm">{t(lane)}</div>
      <div className="flex items-center gap-0.5 @md:gap-1.5">
        {links.map(({ from, to, traffic }) => (
          <Fragment key={from}>
            <Station stop={from} holdsBook={to === "tools" && frame.tools.back > 0} />
            <div className="min-w-0 flex-1 py-1">
              {(["out", "back"] as const).map((direction) => {
                const tokens = frame[traffic][direction];
                const [source, target] = direction === "out" ? [from, to] : [to, from];
                return (
                  <Pipe
                    key={direction}
                    label={t("sent", { from: t(source), to: t(target), tokens: roughly(tokens) })}
                    tokens={tokens}
                    scale={last.tools.back}
                    direction={direction}
                    active={tokens > previous[traffic][direction]}
                    playing={playing}
                  />
                );
              })}
            </div>
          </Fragment>
        ))}
        <Station stop="tools" />
      </div>
      <div className="mt-3 flex flex-col justify-between text-sm @md:flex-row">
        <span className="text-muted">{t("read", { requests })}</span>
        <span className="font-semibold text-ink tabular-nums">{t("tokens", { tokens: roughly(input) })}</span>
      </div>
      <div className="mt-1 h-2 overflow-hidden rounded-full bg-raised">
        <div
          className={clsx(
            "h-full bg-current transition-[width] duration-300 ease-linear",
            input > 0 && "min-w-0.75",
          )}
          style={{ width: `${(100 * input) / last.direct.input}%` }}
        />
      </div>
    </div>
  );
}
