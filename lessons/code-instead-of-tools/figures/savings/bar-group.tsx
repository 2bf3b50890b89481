import type { ReactNode } from "react";
import { useAmounts, useText } from "@/components/figures";
import { type Bill, type Bills, roughly } from "@/lib/meter";
import { texts } from "./texts";

export const measures = ["input", "uncached", "cached"] as const;
export type Measure = (typeof measures)[number];

const colours = {
  sequential: "bg-sequential",
  parallel: "bg-parallel",
  code: "bg-code",
  betterTools: "bg-edge",
};
type Way = keyof typeof colours;

interface BarGroupProps {
  title: string;
  bills: Bills & { betterTools?: Bill };
  measure: Measure;
  showSequential: boolean;
  children?: ReactNode;
}

/** One workload's bars, on a linear scale of their own. */
export function BarGroup({ title, bills, measure, showSequential, children }: BarGroupProps) {
  const t = useText(texts);
  const amounts = useAmounts();
  const costOf = (bill: Bill) => (measure === "input" ? bill.input : bill.dollars[measure]);
  const rows = (Object.entries(bills) as [Way, Bill][]).filter(
    ([way]) => showSequential || way !== "sequential",
  );
  const longest = Math.max(...rows.map(([, bill]) => costOf(bill)));

  const advantage = costOf(bills.parallel) / costOf(bills.code);
  const ratio = roughly(Math.max(advantage, 1 / advantage));
  const verdict = ratio === 1 ? "level" : advantage > 1 ? "codeWins" : "codeLoses";

  return (
    <section aria-label={title} className="border-t pt-4 text-sm">
      <div className="font-semibold">{title}</div>
      <dl className="mt-2.5 grid gap-2 @xl:gap-1.5">
        {rows.map(([way, bill]) => (
          <div
            key={way}
            className="grid grid-cols-[1fr_auto] items-center gap-x-3 gap-y-0.5 @xl:grid-cols-[10rem_1fr_10.5rem]"
          >
            <dt className="text-[0.8125rem]">{t(way)}</dt>
            <dd className="whitespace-nowrap text-right tabular-nums @xl:order-last @xl:grid @xl:grid-cols-[4.5rem_1fr]">
              <span className="font-semibold">
                {measure === "input" ? amounts.roughCompact(bill.input) : amounts.roughDollars(costOf(bill))}
              </span>{" "}
              <span className="text-muted text-xs/5">{t("requests", { count: bill.requests.length })}</span>
            </dd>
            <dd aria-hidden className="col-span-2 h-2.5 @xl:col-span-1 @xl:h-4">
              <div
                className={`h-full min-w-0.5 rounded-r-sm transition-[width] duration-500 ${colours[way]}`}
                style={{ width: `${(100 * costOf(bill)) / longest}%` }}
              />
            </dd>
          </div>
        ))}
      </dl>
      <p role="status" className="mt-2.5 min-h-10 text-muted @xl:min-h-0">
        <span className="sr-only">{title}. </span>
        {t(verdict, { ratio: amounts.exact(ratio), count: ratio })}
      </p>
      {children}
    </section>
  );
}
