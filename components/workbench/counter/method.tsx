import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useAmounts } from "@/components/charts/format";
import { strategyStyle } from "@/components/charts/strategy-style";
import type { RunView } from "@/lib/host/run-view";
import type { Assumptions } from "@/lib/meter/assumptions";
import type { Bill } from "@/lib/meter/bill";
import { exchangeTokens, roughly } from "@/lib/meter/counting";
import { type Rate, rateAt } from "@/lib/meter/model";
import { type Strategy, strategies } from "@/lib/meter/turns";
import type { Priced } from "./use-bills";

const REQUESTS_SHOWN = 3;
const WAVES_SHOWN = 5;

interface ArithmeticProps {
  strategy: Strategy;
  bill: Bill;
  settings: Assumptions;
  window: number;
}

function Arithmetic({ strategy, bill, settings, window }: ArithmeticProps) {
  const t = useTranslations("counter");
  const amounts = useAmounts();
  // No request follows the one that does not fit.
  const requests = bill.requests.slice(0, bill.overflowAt);
  const skipped = requests.slice(REQUESTS_SHOWN, -1);
  const { input = 0, output = 0 } = requests.at(-1) ?? {};

  function line(index: number) {
    const before = requests[index - 1];
    const start = { context: settings.startingContext, overhead: settings.codeOverhead };
    return (
      <li key={index} className="py-1.5">
        <span className="flex justify-between gap-3">
          {t("method.request", { request: index + 1 })}
          <span>{amounts.rough(requests[index]?.input ?? 0)}</span>
        </span>
        <span className="text-muted text-xs">
          {before
            ? t("method.next", {
                before: roughly(before.input),
                output: roughly(before.output),
                returned: roughly(before.returned),
              })
            : t(strategy === "code" ? "method.firstWithCode" : "method.first", start)}
        </span>
      </li>
    );
  }

  return (
    <div className="border-t-2 pt-2 tabular-nums" style={{ borderColor: strategyStyle[strategy].colour }}>
      <p className="font-semibold">{t(`strategy.${strategy}`)}</p>
      <ol className="divide-y">
        {requests.slice(0, REQUESTS_SHOWN).map((_, index) => line(index))}
        {skipped.length > 0 && (
          <li className="flex justify-between gap-3 py-1.5 text-muted">
            {t("method.skipped", { count: skipped.length })}
            <span>{amounts.rough(skipped.reduce((sum, request) => sum + request.input, 0))}</span>
          </li>
        )}
        {requests.length > REQUESTS_SHOWN && line(requests.length - 1)}
        {bill.isUnavailable ? (
          <li className="py-1.5 text-muted">{t("noCodeMode")}</li>
        ) : bill.overflowAt ? (
          <li className="py-1.5">
            <span className="block font-semibold text-bad">
              {t("overflow", { request: bill.overflowAt })}
            </span>
            <span className="text-muted text-xs">
              {t("method.overflow", { input: roughly(input), output: roughly(output), window })}
            </span>
          </li>
        ) : (
          <li className="flex justify-between gap-3 py-1.5 font-semibold">
            {t("method.sum")}
            <span>{amounts.rough(bill.input)}</span>
          </li>
        )}
      </ol>
    </div>
  );
}

function Waves({ view: { calls, causes } }: { view: RunView }) {
  const t = useTranslations("counter.method");
  const sizeOf = (wave: number | null) => calls.filter((call) => call.wave === wave).length;
  return (
    <>
      <li>{t("wavesRule")}</li>
      {calls.length > 0 && <li>{t("firstWave", { count: sizeOf(0) })}</li>}
      {causes.slice(0, WAVES_SHOWN).map(({ kind, call, on, value = "" }, index) => (
        <li key={call}>
          {t(kind, {
            wave: index + 2,
            count: sizeOf(index + 1),
            tool: calls[call]?.name ?? "",
            source: calls[on]?.name ?? "",
            value,
          })}
        </li>
      ))}
      {causes.length > WAVES_SHOWN && <li>{t("moreWaves", { count: causes.length - WAVES_SHOWN })}</li>}
      {sizeOf(null) > 0 && <li>{t("repeated", { count: sizeOf(null) })}</li>}
    </>
  );
}

function Notes({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div>
      <p className="mb-1 font-semibold">{title}</p>
      <ul className="list-disc space-y-1 pl-4 marker:text-edge">{children}</ul>
    </div>
  );
}

/** "How this is counted": the arithmetic behind the bars, with the reader's own numbers. */
export function Method({
  priced: { bills, model, view },
  settings,
  date,
}: {
  priced: Priced;
  settings: Assumptions;
  date: string;
}) {
  const t = useTranslations("counter.method");
  const format = useFormatter();
  const amounts = useAmounts();
  const { input, output, cacheWrite, cacheRead } = model.rates;
  const bare = exchangeTokens([{ json: 0, plain: 0, fields: 1, result: 0 }], model.counting);
  const framing = bare.output + bare.returned;
  const price = (rate: Rate) => amounts.dollars(rateAt(rate, 0));
  const rates = {
    input: price(input),
    output: price(output),
    cacheWrite: price(cacheWrite),
    cacheRead: price(cacheRead),
  };
  return (
    <div className="space-y-5 text-sm">
      <p>{t("rule")}</p>
      <div className="grid gap-6 @3xl:grid-cols-3">
        {strategies.map((strategy) => (
          <Arithmetic
            key={strategy}
            strategy={strategy}
            bill={bills[strategy]}
            settings={settings}
            window={model.window}
          />
        ))}
      </div>
      <div className="grid gap-6 @3xl:grid-cols-2">
        <Notes title={t("waves")}>
          <Waves view={view} />
        </Notes>
        <Notes title={t("assumptions")}>
          <li>
            {t("prices", {
              model: model.name,
              ...rates,
              date: format.dateTime(new Date(date), { dateStyle: "long" }),
            })}
          </li>
          {typeof input !== "number" && <li>{t("tiers", { start: input.tiers[0]?.start ?? 0 })}</li>}
          <li>{t("cache")}</li>
          <li>{t("tokenizer", { ratio: roughly(model.counting.text), framing: roughly(framing) })}</li>
          <li>{t(model.countingRange ? "documented" : "measured")}</li>
          <li>{t("overhead")}</li>
        </Notes>
      </div>
    </div>
  );
}
