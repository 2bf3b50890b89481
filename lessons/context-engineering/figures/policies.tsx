"use client";

import { useState } from "react";
import {
  Badge,
  ColumnChart,
  Controls,
  FigureStack,
  optionsOf,
  Panel,
  Segmented,
  Slider,
  Stats,
  StatTile,
  Switch,
  useAmounts,
  useText,
} from "@/components/figures";
import { texts } from "./policies-texts";
import {
  type Frame,
  fateOf,
  landmarks,
  type Policy,
  policies,
  REQUESTS,
  simulate,
  type Terms,
  thinkingFate,
} from "./trimming";

const tones = {
  ahead: "neutral",
  kept: "good",
  stored: "accent",
  retold: "accent",
  weakened: "warn",
  lost: "bad",
} as const;
const sizeOf = ({ cacheRead, cacheWrite }: Frame) => cacheRead + cacheWrite;

export default function PoliciesFigure({ data }: { data: Terms }) {
  const t = useText(texts);
  const { dollars, exact } = useAmounts();
  const [policy, setPolicy] = useState<Policy>("masking");
  const [inBatches, setInBatches] = useState(false);
  const [request, setRequest] = useState(REQUESTS);
  const frames = simulate(policy, inBatches, data);
  const frame = frames[request - 1] as Frame;
  const max = Math.max(...simulate("keepAll", false, data).map(sizeOf));
  const known = [
    ...landmarks.map((landmark) => ({ id: landmark.id, fate: fateOf(landmark, policy, request, frame) })),
    { id: "thinking" as const, fate: thinkingFate(request, frame) },
  ];
  return (
    <FigureStack>
      <Segmented label={t("policy")} value={policy} onChange={setPolicy} options={optionsOf(policies, t)} />
      <Controls>
        <Slider label={t("request")} min={1} max={REQUESTS} value={request} onChange={setRequest} />
        <Switch
          label={t("batches")}
          checked={inBatches}
          onChange={setInBatches}
          disabled={policy === "keepAll"}
        />
      </Controls>
      <ColumnChart
        label={t("chart")}
        parts={[
          { id: "cacheRead", label: t("cacheRead"), tone: "good" },
          { id: "cacheWrite", label: t("cacheWrite"), tone: "warn" },
        ]}
        columns={frames}
        current={request - 1}
        max={max}
        maxLabel={t("top", { tokens: max })}
        ends={[t("numbered", { number: 1 }), t("numbered", { number: REQUESTS })]}
      />
      <Stats>
        <StatTile label={t("size")} value={exact(sizeOf(frame))} />
        <StatTile label={t("misses")} value={exact(frame.misses)} />
        <StatTile label={t("bill", { model: data.model.name })} value={dollars(frame.dollars)} />
      </Stats>
      <Panel title={t("knows")}>
        <ul aria-live="polite" className="grid gap-2 text-sm">
          {known.map(({ id, fate }) => (
            <li key={id} aria-atomic className="flex items-center justify-between gap-3">
              {t(id)}
              <Badge tone={tones[fate]} className="shrink-0">
                {t(fate)}
              </Badge>
            </li>
          ))}
        </ul>
      </Panel>
    </FigureStack>
  );
}
