import { useFormatter } from "next-intl";
import { useMemo } from "react";
import { roughly } from "@/lib/meter/counting";

/** Tokens, money and durations in the reader's language. */
export function useAmounts() {
  const format = useFormatter();
  return useMemo(() => {
    const unit = (value: number, name: string) =>
      format.number(value, { style: "unit", unit: name, maximumFractionDigits: 1 });
    return {
      exact: (value: number) => format.number(value),
      compact: (value: number) => format.number(value, { notation: "compact", maximumSignificantDigits: 3 }),
      dollars: (value: number) =>
        format.number(value, {
          style: "currency",
          currency: "USD",
          currencyDisplay: "narrowSymbol",
          ...(value > 0 && value < 0.1 ? { maximumSignificantDigits: 2 } : {}),
        }),
      /** The `rough` ones are for the counter's estimates. */
      rough: (value: number) => format.number(roughly(value)),
      roughCompact: (value: number) => format.number(roughly(value), { notation: "compact" }),
      roughDollars: (value: number) =>
        format.number(value, {
          style: "currency",
          currency: "USD",
          currencyDisplay: "narrowSymbol",
          minimumSignificantDigits: 2,
          maximumSignificantDigits: 2,
        }),
      duration(ms: number) {
        if (ms < 1000) return unit(ms, "millisecond");
        if (ms < 120_000) return unit(ms / 1000, "second");
        return ms < 7_200_000 ? unit(ms / 60_000, "minute") : unit(ms / 3_600_000, "hour");
      },
    };
  }, [format]);
}
