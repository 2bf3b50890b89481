import { useLocale, useTranslations } from "next-intl";
import { Notice } from "@/components/ui/notice";
import type { ExerciseInfo } from "@/lib/exercise/describe";
import { textIn } from "@/lib/i18n/text";
import type { Effort } from "@/lib/meter/effort";
import type { ShownCheck } from "@/lib/workbench/display";
import { useExplainer } from "../use-explainer";

interface VerdictNoticeProps {
  exercise: ExerciseInfo;
  check: ShownCheck;
  /** The solution's effort in the first scenario. */
  reference?: Effort;
  /** The script came from a link, so its pass is not recorded. */
  isShared: boolean;
}

export function VerdictNotice({ exercise, check, reference, isShared }: VerdictNoticeProps) {
  const { verdict, effort, isOutdated, isTraceShown } = check;
  const t = useTranslations("practice");
  const locale = useLocale();
  const explain = useExplainer();
  const title = t(`verdict.${verdict.kind}`);
  const outdated = isOutdated && <p className="text-muted">{t("outdated")}</p>;

  if (verdict.kind === "pass") {
    const compare = (part: keyof Effort) =>
      reference && <p>{t(part, { yours: effort[part], reference: reference[part] })}</p>;
    return (
      <Notice tone="good" title={title}>
        <p>{t("passed", { count: verdict.scenariosRun })}</p>
        {compare("tokens")}
        {compare("calls")}
        {isShared && <p className="font-medium">{t("notRecorded")}</p>}
        {outdated}
      </Notice>
    );
  }

  const { id, kill } = verdict.scenario;
  const scenario = verdict.generated
    ? t("inGenerated", { title: textIn(verdict.generated, locale) })
    : t("inScenario", { title: exercise.scenarios.find((each) => each.id === id)?.title ?? id });
  return (
    <Notice tone={verdict.kind === "fail" ? "warn" : "bad"} title={title}>
      <p>{verdict.kind === "fail" ? textIn(verdict.feedback, locale) : explain.problem(verdict.problem)}</p>
      <p className="mt-1 text-muted">
        {scenario}
        {kill && `, ${t("killedAt", { at: kill.at, call: kill.call + 1 })}`}.{" "}
        {isTraceShown && t("traceOpened")}
      </p>
      {outdated}
    </Notice>
  );
}
