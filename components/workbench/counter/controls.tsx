import { useTranslations } from "next-intl";
import { useAmounts } from "@/components/charts/format";
import { Button } from "@/components/ui/button";
import { Select } from "@/components/ui/select";
import { Slider } from "@/components/ui/slider";
import { Switch } from "@/components/ui/switch";
import { assumptionRanges } from "@/lib/meter/assumptions";
import { limits } from "@/lib/runtime/limits";
import type { Bench } from "../bench";

const ROWS = [10, 30, 100, 300, 1000, 3000, 10_000, 30_000, limits.generatedRows];
const CALLS_PER_TURN = [1, 2, 5, 10, 20, 50, 100, assumptionRanges.callsPerTurn.max, 0];

interface StopsProps {
  label: string;
  stops: number[];
  value: number;
  format(value: number): string;
  onChange(value: number): void;
}

/** A slider over a few values that span several orders of magnitude. */
function Stops({ label, stops, value, format, onChange }: StopsProps) {
  const position = stops.includes(value) ? stops.indexOf(value) : stops.findIndex((stop) => stop > value);
  return (
    <Slider
      label={label}
      min={0}
      max={stops.length - 1}
      value={position}
      format={() => format(value)}
      onChange={(index) => onChange(stops[index] as number)}
    />
  );
}

export function Controls({ bench }: { bench: Bench }) {
  const t = useTranslations("counter.controls");
  const amounts = useAmounts();
  const { settings } = bench.state;
  const change = bench.store.changeSettings;
  const slider = (key: keyof typeof assumptionRanges, step: number) => (
    <Slider
      label={t(key)}
      {...assumptionRanges[key]}
      step={step}
      value={settings[key]}
      onChange={(value) => change({ [key]: value })}
    />
  );
  const models = bench.prices.models.map(({ id, name, window }) => ({
    value: id,
    label: t("modelOption", { name, window: amounts.compact(window) }),
  }));
  return (
    <div className="grid items-start gap-x-8 gap-y-4 @xl:grid-cols-2 @4xl:grid-cols-3">
      <Select
        label={t("model")}
        options={models}
        value={settings.model}
        onChange={(model) => change({ model })}
      />
      {settings.rows !== undefined && (
        <Stops
          label={t("rows")}
          stops={ROWS}
          value={settings.rows}
          format={amounts.exact}
          onChange={(rows) => change({ rows })}
        />
      )}
      {slider("startingContext", 1000)}
      <Stops
        label={t("callsPerTurn")}
        stops={CALLS_PER_TURN}
        value={settings.callsPerTurn}
        format={(calls) => (calls ? amounts.exact(calls) : t("unlimited"))}
        onChange={(callsPerTurn) => change({ callsPerTurn })}
      />
      {slider("scripts", 1)}
      {slider("codeOverhead", 25)}
      {slider("closingReply", 10)}
      <Switch label={t("cache")} checked={settings.cache} onChange={(cache) => change({ cache })} />
      <Switch
        label={t("judgeEachWave")}
        checked={settings.judgeEachWave}
        onChange={(judgeEachWave) => change({ judgeEachWave })}
      />
      <Button size="sm" className="justify-self-start" onClick={bench.store.restoreSettings}>
        {t("restore")}
      </Button>
    </div>
  );
}
