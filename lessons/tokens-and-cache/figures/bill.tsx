"use client";

import { useState } from "react";
import {
  ColumnChart,
  Controls,
  FigureStack,
  optionsOf,
  Segmented,
  Slider,
  Stats,
  StatTile,
  useAmounts,
  useText,
} from "@/components/figures";
import { priceUsage, rateAt, type Usage } from "@/lib/meter";
import type { BillData } from "./bill.data";
import { dollarsFor, inputOf, type Mode, modes, PAUSE_EVERY, usagesOf, usualWorkload } from "./growth";

const texts = {
  en: {
    mode: "Prompt cache",
    off: "Off",
    on: "On",
    stamped: "On, but the start keeps changing",
    requests: "Requests",
    result: "Tokens per result",
    pause: "Pause every {every} requests",
    minutes: "{minutes, number} min",
    input: "Plain input",
    cacheRead: "Cache read",
    cacheWrite: "Cache write",
    output: "Output",
    top: "{dollars} per request",
    request: "Request {number}",
    chart: "The cost of each request, from {first} for the first to {last} for the last",
    tokens: "Input tokens in all",
    total: "Bill",
    share: "Of the bill with no cache",
    percent: "{share, number, percent}",
    prices: "{model}, prices as of {date, date, long}",
  },
  ru: {
    mode: "Кеш промпта",
    off: "Выключен",
    on: "Включён",
    stamped: "Включён, но начало всё время меняется",
    requests: "Запросов",
    result: "Токенов в результате",
    pause: "Пауза раз в {every} запросов",
    minutes: "{minutes, number} мин",
    input: "Обычный вход",
    cacheRead: "Чтение из кеша",
    cacheWrite: "Запись в кеш",
    output: "Выход",
    top: "{dollars} за запрос",
    request: "Запрос {number}",
    chart: "Стоимость каждого запроса: от {first} за первый до {last} за последний",
    tokens: "Всего входных токенов",
    total: "Счёт",
    share: "От счёта без кеша",
    percent: "{share, number, percent}",
    prices: "{model}, цены на {date, date, long}",
  },
};

const parts = [
  { id: "input", tone: "neutral" },
  { id: "cacheRead", tone: "good" },
  { id: "cacheWrite", tone: "warn" },
  { id: "output", tone: "accent" },
] as const;

export default function BillFigure({ data }: { data: BillData }) {
  const t = useText(texts);
  const { dollars, exact } = useAmounts();
  const [mode, setMode] = useState<Mode>("off");
  const [workload, setWorkload] = useState(usualWorkload);
  const { model } = data;
  const bind = (name: keyof typeof workload) => ({
    value: workload[name],
    onChange: (value: number) => setWorkload({ ...workload, [name]: value }),
  });
  const usages = usagesOf(workload, mode, data);
  const total = dollarsFor(usages, model);
  const share = total / dollarsFor(usagesOf(workload, "off", data), model);
  const max = Math.max(...usagesOf(workload, "stamped", data).map((usage) => priceUsage(model, usage)));
  const column = (usage: Usage): Usage => {
    const part = (id: keyof Usage) => (usage[id] * rateAt(model.rates[id], inputOf([usage]))) / 1e6;
    return {
      input: part("input"),
      cacheRead: part("cacheRead"),
      cacheWrite: part("cacheWrite"),
      output: part("output"),
    };
  };
  return (
    <FigureStack>
      <Segmented showLabel label={t("mode")} value={mode} onChange={setMode} options={optionsOf(modes, t)} />
      <Controls>
        <Slider label={t("requests")} min={1} max={60} {...bind("requests")} />
        <Slider label={t("result")} min={100} max={5000} step={100} {...bind("result")} />
        <Slider
          label={t("pause", { every: PAUSE_EVERY })}
          min={0}
          max={10}
          format={(minutes) => t("minutes", { minutes })}
          {...bind("pauseMinutes")}
        />
      </Controls>
      <ColumnChart
        label={t("chart", {
          first: dollars(dollarsFor(usages.slice(0, 1), model)),
          last: dollars(dollarsFor(usages.slice(-1), model)),
        })}
        parts={parts.map((part) => ({ ...part, label: t(part.id) }))}
        columns={usages.map(column)}
        max={max}
        maxLabel={t("top", { dollars: dollars(max) })}
        ends={[t("request", { number: 1 }), t("request", { number: workload.requests })]}
      />
      <Stats>
        <StatTile label={t("tokens")} value={exact(inputOf(usages))} />
        <StatTile label={t("total")} value={dollars(total)} />
        <StatTile
          label={t("share")}
          value={t("percent", { share })}
          tone={share > 1 ? "bad" : share < 1 ? "good" : "neutral"}
        />
      </Stats>
      <p className="text-muted text-xs">{t("prices", { model: model.name, date: new Date(data.date) })}</p>
    </FigureStack>
  );
}
