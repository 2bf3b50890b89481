import path from "node:path";
import { parseArgs } from "node:util";
import { globSync } from "tinyglobby";
import { runsInCassette } from "../meter/cassettes";
import { fitCounting } from "../meter/fit";
import { errorOf, measures, type Run, runsInTranscripts, samplesOf } from "../meter/samples";

const USAGE = `Usage: npm run -s meter -- <folder> [--fit]

Measures the token counter against the usage in a folder's recordings: transcripts that \`course cost\` reads
(.json, .jsonl) and VCR cassettes (.yaml). docs/cost-model.md says where to get the public ones: the runs of
github.com/sierra-research/tau2-bench, and the cassettes of github.com/pydantic/pydantic-ai.`;

function printRow(title: string, runs: Run[]) {
  const samples = runs.flatMap((run) => samplesOf(run, run.model));
  const cells = measures.map((measure) => {
    const errors = samples
      .filter((sample) => sample.measure === measure)
      .map(errorOf)
      .sort((a, b) => a - b);
    const at = (share: number) => (100 * (errors[Math.floor(errors.length * share)] ?? 0)).toFixed(1);
    return errors.length > 0 ? `${at(0.5)}% / ${at(0.9)}% (${errors.length})` : "";
  });
  if (samples.length > 0) console.log(`| ${[title, ...cells].join(" | ")} |`);
}

/** Prints a Markdown table of the error: median, 90th percentile and number of samples. */
export default async function meter(): Promise<void> {
  const { positionals, values } = parseArgs({
    args: process.argv.slice(3),
    allowPositionals: true,
    options: { fit: { type: "boolean" } },
  });
  const cwd = path.resolve(process.env.INIT_CWD ?? "", positionals[0] ?? "");
  const find = (pattern: string) => globSync(pattern, { cwd, absolute: true }).sort();
  const [transcripts, cassettes] =
    positionals.length === 1 ? [find("*.{json,jsonl}"), find("**/*.yaml")] : [];
  if (!transcripts || !cassettes || transcripts.length + cassettes.length === 0) throw new Error(USAGE);

  console.log(`| Runs | ${measures.join(" | ")} |\n|${"---|".repeat(measures.length + 1)}`);
  const fits: string[] = [];
  for (const file of transcripts) {
    const runs = runsInTranscripts(file).filter((run) => run.recorded.some(Boolean));
    const [odd = [], even = []] = [0, 1].map((half) => runs.filter((_, index) => index % 2 === half));
    const name = path.basename(file);
    printRow(`${name}, odd runs`, odd);
    printRow(`${name}, even runs`, even);
    if (values.fit && odd[0])
      fits.push(`Fitted on the odd runs of ${name}: ${JSON.stringify(fitCounting(odd, odd[0].model))}`);
  }
  const families = new Map<string, Run[]>();
  for (const run of cassettes.flatMap(runsInCassette)) {
    const family = JSON.stringify(run.model.counting);
    if (!families.get(family)?.push(run)) families.set(family, [run]);
  }
  for (const runs of families.values())
    printRow(`Cassettes of ${[...new Set(runs.map(({ model }) => model.name))].join(", ")}`, runs);
  if (fits.length > 0) console.log(`\n${fits.join("\n")}`);
}
