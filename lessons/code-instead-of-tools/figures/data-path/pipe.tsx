import { clsx } from "clsx";
import { useEffect, useRef } from "react";
import { useAmounts } from "@/components/figures";

const THINNEST = 2;
const THICKEST = 26;
const STRIPE = 14;
const STRIPES = `repeating-linear-gradient(90deg, transparent 0 ${STRIPE - 5}px, var(--color-surface) 0 ${STRIPE}px)`;

interface PipeProps {
  label: string;
  tokens: number;
  /** The tokens that make a pipe thickest. */
  scale: number;
  direction: "out" | "back";
  /** Something crosses it in this frame. */
  active: boolean;
  playing: boolean;
}

/** One direction of a link. It thickens with the tokens that have crossed it. */
export function Pipe({ label, tokens, scale, direction, active, playing }: PipeProps) {
  const amounts = useAmounts();
  const stripes = useRef<HTMLSpanElement>(null);
  const flowing = active && playing;
  const thickness = THINNEST + (THICKEST - THINNEST) * Math.sqrt(tokens / scale);

  useEffect(() => {
    if (!flowing || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const flow = stripes.current?.animate(
      { translate: ["0", `${STRIPE}px`] },
      { duration: 280, iterations: Infinity },
    );
    return () => flow?.cancel();
  }, [flowing]);

  return (
    <div
      role="img"
      aria-label={label}
      className={clsx("flex", direction === "out" ? "flex-col" : "flex-col-reverse")}
    >
      <span
        className={clsx(
          "h-4 whitespace-nowrap text-center text-[0.6875rem]/4 tabular-nums @md:text-xs/4",
          active ? "font-semibold text-ink" : "text-muted",
        )}
      >
        {tokens > 0 && amounts.roughCompact(tokens)}
      </span>
      <span
        className={clsx(
          "flex items-center",
          direction === "out" ? "h-4" : "h-10 -scale-x-100",
          tokens === 0 && "text-line",
        )}
      >
        <span
          className="relative flex-1 overflow-hidden bg-current transition-[height] duration-500"
          style={{ height: thickness }}
        >
          <span
            ref={stripes}
            className={clsx("absolute inset-y-0 right-0", active ? "opacity-45" : "opacity-0")}
            style={{ left: -STRIPE, background: STRIPES }}
          />
        </span>
        <span
          className="-ml-px bg-current transition-[height,width] duration-500 [clip-path:polygon(0_0,100%_50%,0_100%)]"
          style={{ height: thickness * 1.2 + 8, width: thickness * 0.45 + 8 }}
        />
      </span>
    </div>
  );
}
