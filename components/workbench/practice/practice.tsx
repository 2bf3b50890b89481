"use client";

import { ListChecks } from "lucide-react";
import { useTranslations } from "next-intl";
import { lazy, type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { useProgress } from "@/components/progress/browser-store";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Deferred } from "@/components/ui/deferred";
import type { Sources } from "@/lib/exercise/files";
import { isEarlier, passesOf } from "@/lib/progress/queries";
import type { WorkbenchData } from "@/lib/workbench/state";
import { useWorkbench } from "../use-workbench";
import { WorkbenchFrame } from "../workbench";
import { Checklist } from "./checklist";
import { Help } from "./help";
import { useReference } from "./use-reference";
import { VerdictNotice } from "./verdict-notice";

const EarlierPass = lazy(() => import("./earlier-pass"));

interface PracticeProps extends WorkbenchData {
  hints: ReactNode[];
  explanation: ReactNode;
  solutions: Sources;
}

/** A workbench that grades. */
export function Practice({ hints, explanation, solutions, ...data }: PracticeProps) {
  const t = useTranslations("practice");
  const bench = useWorkbench(data);
  const { exercise, store, state } = bench;
  const { language, source, origin } = state.script;
  const { check } = bench.display;
  const hasPassed = useProgress((progress) => passesOf(progress, exercise.id).length > 0);
  const hasCurrentPass = useProgress((progress) =>
    passesOf(progress, exercise.id).some((pass) => !isEarlier(pass, exercise.version)),
  );
  const { reference, measure } = useReference(exercise, solutions, language);
  const verdictBox = useRef<HTMLDivElement>(null);
  const isAwaited = useRef(false);

  const reveal = useEffectEvent(() => {
    if (!isAwaited.current) return;
    isAwaited.current = false;
    if (check?.verdict.kind !== "pass" && exercise.view === "counter") bench.setPanel("timeline");
    // Not for a reader who has gone on typing, or has scrolled away.
    const { top = 0, bottom = 0 } = bench.root.current?.getBoundingClientRect() ?? {};
    if (!check?.isOutdated && top < innerHeight && bottom > 0)
      verdictBox.current?.scrollIntoView({ block: "nearest" });
  });
  const verdict = check?.verdict;
  useEffect(() => {
    if (verdict) reveal();
  }, [verdict]);

  function startCheck() {
    isAwaited.current = true;
    measure();
    store.check();
  }

  const banner = (
    <div className="grid items-start gap-x-6 gap-y-3 border-b p-4 @4xl:grid-cols-2">
      <Checklist exercise={exercise} verdict={verdict} />
      {/* In one column it goes next to the button that asked for it. */}
      <div
        ref={verdictBox}
        data-verdict={verdict?.kind}
        className="min-w-0 scroll-mt-20 scroll-mb-4 @max-4xl:order-first"
      >
        {hasPassed && !hasCurrentPass && bench.isNear && (
          <Deferred>
            <EarlierPass exercise={exercise} />
          </Deferred>
        )}
        {/* Not a status, which would be read again in full when the note on a changed script joins it. */}
        <div aria-live="polite">
          {check && (
            <VerdictNotice
              exercise={exercise}
              check={check}
              reference={reference}
              isShared={origin === "link"}
            />
          )}
        </div>
        {!check && (
          <p className="text-muted text-sm">
            {hasPassed && (
              <Badge tone="good" className="mr-2">
                {t("passedBadge")}
              </Badge>
            )}
            {t("checkIntro", { count: exercise.scenarios.length + exercise.generated })}
            {exercise.generated > 0 && ` ${t("generatedIntro", { count: exercise.generated })}`}
          </p>
        )}
      </div>
    </div>
  );
  const checkButton = (
    <Button variant="primary" icon={ListChecks} onClick={startCheck}>
      {t("check")}
    </Button>
  );
  return (
    <>
      <WorkbenchFrame bench={bench} actions={checkButton} banner={banner} />
      <Help
        key={state.epoch}
        hints={hints}
        explanation={explanation}
        exerciseId={exercise.id}
        attempt={source}
        solution={solutions[language] ?? ""}
      />
    </>
  );
}
