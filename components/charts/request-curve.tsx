import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import type { Bills } from "@/lib/meter/meter";
import { strategies } from "@/lib/meter/turns";
import { axisStyle, tooltipStyle } from "./chart-style";
import { useAmounts } from "./format";
import { curvePoints, decades } from "./request-curve-data";
import { strategyStyle } from "./strategy-style";

const REQUEST_TICKS = [1, 2, 3, 10, 30, 100, 300, 1000, 3000, 10_000];

export default function RequestCurve({ bills, onPick }: { bills: Bills; onPick(request: number): void }) {
  const t = useTranslations("counter");
  const amounts = useAmounts();
  const points = useMemo(() => curvePoints(bills), [bills]);
  const totals = points.flatMap(({ request: _request, ...values }) => Object.values(values));
  const ticks = decades(Math.min(...totals, 1e4), Math.max(...totals));
  const last = Math.max(2, points.at(-1)?.request ?? 0);
  return (
    <LineChart
      responsive
      width="100%"
      height="100%"
      data={points}
      margin={{ top: 10, right: 16, bottom: 14 }}
      aria-label={t("curve.title")}
      style={{ cursor: "pointer" }}
      onClick={({ activeLabel }) => activeLabel !== undefined && onPick(Number(activeLabel))}
    >
      <CartesianGrid stroke="var(--color-line)" vertical={false} />
      <XAxis
        {...axisStyle}
        dataKey="request"
        type="number"
        scale="log"
        domain={[1, last]}
        ticks={REQUEST_TICKS.filter((tick) => tick <= last)}
        tickFormatter={amounts.exact}
        label={{ value: t("curve.request"), position: "insideBottom", offset: -10, ...axisStyle.tick }}
      />
      <YAxis
        {...axisStyle}
        axisLine={false}
        width={68}
        scale="log"
        domain={[ticks[0] as number, ticks.at(-1) as number]}
        ticks={ticks}
        tickFormatter={amounts.compact}
      />
      <Tooltip
        {...tooltipStyle}
        formatter={(value) => amounts.rough(Number(value))}
        labelFormatter={(request) => t("curve.requestNumber", { request: Number(request) })}
      />
      {strategies.flatMap((strategy) => {
        const { colour, dash } = strategyStyle[strategy];
        const line = { stroke: colour, strokeDasharray: dash, strokeWidth: 2.5, isAnimationActive: false };
        const dot = bills[strategy].requests.length <= 10 && { r: 3, fill: colour, strokeDasharray: "none" };
        return [
          <Line
            key={strategy}
            {...line}
            name={t(`strategy.${strategy}`)}
            dataKey={strategy}
            dot={dot}
            strokeLinecap="round"
          />,
          <Line
            key={`${strategy}?`}
            {...line}
            dataKey={`${strategy}Hypothetical`}
            dot={false}
            activeDot={false}
            strokeOpacity={0.35}
            tooltipType="none"
          />,
        ];
      })}
    </LineChart>
  );
}
