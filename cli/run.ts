import path from "node:path";
import { parseArgs } from "node:util";
import { createTranslator } from "use-intl/core";
import { readText } from "@/lib/content/files";
import { ContentError } from "@/lib/content/problem";
import type { Place } from "@/lib/exercise/edit";
import type { Exercise } from "@/lib/exercise/exercise";
import { exerciseFolder, exerciseIds, isEdit, readEdit, type ScriptFile } from "@/lib/exercise/files";
import { importExercise } from "@/lib/exercise/import";
import { explainSlips, explainVerdict } from "@/lib/grader/explain";
import { findScenario, scenariosOf } from "@/lib/grader/generate";
import { type Grading, grade } from "@/lib/grader/grade";
import { commonLocale, isLocale, type Locale, locales } from "@/lib/i18n/locale";
import { textIn } from "@/lib/i18n/text";
import { defaultAssumptions } from "@/lib/meter/assumptions";
import { roughly } from "@/lib/meter/counting";
import { modelById, priceTally, totalsOf } from "@/lib/meter/meter";
import { priceList } from "@/lib/meter/price-list";
import { tallyTrace } from "@/lib/meter/tally";
import { strategies } from "@/lib/meter/turns";
import { languageOfFile } from "@/lib/runtime/language";
import { withRuntime } from "@/lib/runtime/node/pool";
import { createExplainer } from "@/lib/world/explain";
import type { Scenario } from "@/lib/world/scenario";
import { messageLanguage, messagesIn } from "@/messages/course";
import { buildGuestAssets } from "@/scripts/assets/build";
import { UsageError, wholeNumber } from "./usage";

function readScript(id: string, file: string): Omit<ScriptFile, "file" | "name"> {
  const language = languageOfFile(file);
  if (!language && !isEdit(file))
    throw new UsageError(`${file} is not a .ts, .js or .py file, nor a .diff of the solution.`);
  // npm moves to the project's root, and keeps the caller's folder in INIT_CWD.
  const found = path.resolve(process.env.INIT_CWD ?? "", file);
  try {
    if (language) return { language, source: readText(found) };
    return readEdit(path.relative(".", found).replaceAll("\\", "/"), exerciseFolder(id));
  } catch (error) {
    const { message } = error as Error;
    throw new UsageError(error instanceof ContentError ? message : `Cannot read ${file}: ${message}`);
  }
}

/** Counts in the language that the string `counted` is in, which may be a borrowed one. */
const translatorFor = (locale: Locale, counted: string) =>
  createTranslator({ locale: messageLanguage(locale, counted), messages: messagesIn(locale) });

function reportOf({ verdict, first, decisive }: Grading, locale: Locale) {
  const t = translatorFor(locale, "practice.passed");
  const explain = createExplainer(locale, messagesIn(locale).problems);
  const model = modelById(priceList.models, defaultAssumptions.model);
  const bills = priceTally(tallyTrace(first.trace), defaultAssumptions, model);
  return {
    verdict: verdict.kind,
    message:
      verdict.kind === "pass"
        ? [
            t("practice.passed", { count: verdict.scenariosRun }),
            ...explainSlips(decisive.trace, explain),
          ].join("\n")
        : explainVerdict(verdict, decisive.trace, locale, explain),
    line: (verdict.kind === "error" && verdict.problem.line) || null,
    scenario: verdict.kind === "pass" ? null : verdict.scenario.id,
    stdout: first.trace.stdout,
    calls: first.trace.calls.map(({ name, input, output }) => ({ name, input, output })),
    tokens: {
      sequential: totalsOf(bills.sequential),
      parallel: totalsOf(bills.parallel),
      code: totalsOf(bills.code),
    },
  };
}

function printReport(
  report: ReturnType<typeof reportOf>,
  { verdict }: Grading,
  exercise: Exercise,
  locale: Locale,
  origin?: Place,
) {
  const t = translatorFor(locale, "counter.totals");
  const marks = { pass: "✓", fail: "✗", unknown: "?" };
  if (report.stdout) console.log(report.stdout);
  for (const { id, title } of exercise.checks ?? [])
    console.log(`${marks[verdict.checks[id] ?? "unknown"]} ${textIn(title, locale)}`);
  const failure = verdict.kind === "pass" ? undefined : verdict;
  const scenario = failure && findScenario(exercise, failure.scenario.id);
  const place = [
    scenario &&
      t(`practice.${failure.generated ? "inGenerated" : "inScenario"}`, {
        title: textIn(scenario.title, locale),
      }),
    failure?.scenario.kill &&
      t("practice.killedAt", { at: failure.scenario.kill.at, call: failure.scenario.kill.call + 1 }),
    origin ? `${origin.file}:${origin.line}` : report.line && t("problems.line", { line: report.line }),
  ];
  console.log(
    `\n${[t(`practice.verdict.${verdict.kind}`), ...place].filter(Boolean).join(" · ")}\n${report.message}`,
  );
  if (failure?.generated) console.log(`--scenario ${failure.scenario.id}`);
  if (verdict.kind === "error" || exercise.view !== "counter") return;
  console.log();
  for (const strategy of strategies) {
    const { requests, input, output } = report.tokens[strategy];
    const totals = t("counter.totals", { requests, input: roughly(input), output: roughly(output) });
    console.log(`${t(`counter.strategy.${strategy}`)}: ${totals}`);
  }
}

function chooseScenarios(exercise: Exercise, id?: string, variant?: number): Scenario[] {
  if (id === undefined) return scenariosOf(exercise, variant);
  const scenario = findScenario(exercise, id);
  if (scenario) return [scenario];
  const ids = exercise.scenarios.map((each) => each.id).join(", ");
  throw new UsageError(`There is no scenario "${id}". This exercise has ${ids}.`);
}

export async function run(args: string[]): Promise<number> {
  const options = {
    json: { type: "boolean" },
    locale: { type: "string", default: commonLocale() },
    scenario: { type: "string" },
    variant: { type: "string" },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [id, file] = positionals;
  const { locale } = values;
  if (!id || !file || positionals.length > 2) throw new UsageError("run takes an exercise and a file.");
  if (!isLocale(locale)) throw new UsageError(`Unknown locale "${locale}". Use ${locales.join(" or ")}.`);
  if (!exerciseIds(path.posix.dirname(id)).includes(id))
    throw new UsageError(`There is no exercise "${id}". The command list shows them.`);
  const variant = wholeNumber("variant", values.variant, Number.MAX_SAFE_INTEGER);
  const { edit, ...script } = readScript(id, file);

  await buildGuestAssets();
  const exercise = await importExercise(id);
  const scenarios = chooseScenarios(exercise, values.scenario, variant);
  const grading = await withRuntime(
    script.language,
    (runtime) => grade({ exercise, runtime, script, scenarios }),
    exercise.library,
  );
  const report = reportOf(grading, locale);
  // The edited script is in no file, so its line is given as the edit's or the solution's.
  const origin = report.line ? edit?.origins[report.line - 1] : undefined;
  if (values.json) console.log(JSON.stringify({ ...report, ...origin }));
  else printReport(report, grading, exercise, locale, origin);
  return report.verdict === "pass" ? 0 : 1;
}
