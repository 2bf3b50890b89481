"use client";

import { clsx } from "clsx";
import { ArrowLeft, ArrowRight, Braces, ServerCrash } from "lucide-react";
import { useState } from "react";
import {
  Controls,
  FigureStack,
  Notice,
  optionsOf,
  Panel,
  Segmented,
  Select,
  Stats,
  StatTile,
  softTones,
  useText,
} from "@/components/figures";
import { OLD_REVISION, type RpcMessage } from "../protocol";
import { type Crash, crashes, headersOf, type Line, play, type Revision, revisions } from "./replicas-model";
import { texts } from "./replicas-texts";

const tones = { calm: "info", restarted: "warn", survived: "good", doubled: "bad" } as const;

function summary({ method, params, result }: RpcMessage): string {
  if (method) return params?.requestState ? `${method} + requestState` : method;
  return `result: ${result?.resultType ?? result?.action ?? (result?.content ? "content" : "capabilities")}`;
}

function LogLine({ line }: { line: Line }) {
  const t = useText(texts);
  if (line.kind === "crash") {
    return (
      <li className="flex items-center justify-center gap-2 py-1 font-semibold text-bad text-sm">
        <ServerCrash aria-hidden className="size-4 shrink-0" />
        {t("died")}
      </li>
    );
  }
  if (line.kind === "notFound")
    return (
      <li className={clsx("ml-6 rounded-lg border px-2.5 py-1.5 text-xs/5", softTones.bad)}>
        {t("notFound")}
      </li>
    );
  const { kind, replica, message, lost } = line;
  const headers = Object.entries(headersOf(line)).map(([name, value]) => `${name}: ${value}\n`);
  const Arrow = kind === "sent" ? ArrowRight : ArrowLeft;
  return (
    <li
      className={clsx(
        "rounded-lg border text-xs/5",
        kind === "sent" ? "mr-6" : "ml-6 bg-raised",
        lost && "border-dashed",
      )}
    >
      <details>
        <summary className="flex cursor-pointer items-center gap-2 px-2.5 py-1.5">
          <Arrow role="img" aria-label={t(kind, { replica })} className="size-3.5 shrink-0 text-accent" />
          <span aria-hidden className="font-semibold text-accent">
            {replica}
          </span>
          <span translate="no" className={clsx("wrap-anywhere font-mono", lost && "line-through")}>
            {summary(message)}
          </span>
          {lost && <span className="text-bad">{t("lost")}</span>}
          <Braces aria-hidden className="ml-auto size-3.5 shrink-0 text-muted" />
        </summary>
        <pre translate="no" className="whitespace-pre-wrap break-all border-t px-2.5 py-2 font-mono">
          {headers.length > 0 && `${headers.join("")}\n`}
          {JSON.stringify(message, null, 2)}
        </pre>
      </details>
    </li>
  );
}

export default function ReplicasFigure() {
  const t = useText(texts);
  const [revision, setRevision] = useState<Revision>(OLD_REVISION);
  const [crash, setCrash] = useState<Crash>("asking");
  const { lines, requests, questions, redirects } = play(revision, crash);
  const recovery = lines.some(({ kind }) => kind === "notFound") ? "restarted" : "survived";
  const outcome = crash === "never" ? "calm" : redirects > 1 ? "doubled" : recovery;
  return (
    <FigureStack>
      <Controls>
        <Segmented
          showLabel
          label={t("revision")}
          value={revision}
          options={revisions.map((value) => ({ value, label: value }))}
          onChange={setRevision}
        />
        <Select label={t("crash")} value={crash} options={optionsOf(crashes, t)} onChange={setCrash} />
      </Controls>
      <Stats>
        <StatTile label={t("requests")} value={requests} />
        <StatTile label={t("questions")} value={questions} tone={questions > 1 ? "warn" : "neutral"} />
        <StatTile label={t("redirects")} value={redirects} tone={redirects > 1 ? "bad" : "neutral"} />
      </Stats>
      <Notice role="status" tone={tones[outcome]}>
        {t(outcome)}
      </Notice>
      <Panel title={t("log")}>
        <ol key={`${revision} ${crash}`} className="grid grid-cols-1 gap-1">
          {lines.map((line, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a line is known only by its place
            <LogLine key={index} line={line} />
          ))}
        </ol>
      </Panel>
    </FigureStack>
  );
}
