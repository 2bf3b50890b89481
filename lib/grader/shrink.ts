import type { Generator } from "@/lib/exercise/exercise";
import type { Drawn } from "./draw";
import { type GeneratedScenario, rebuild } from "./generate";

/** Bounds the wait for a verdict. */
const MAX_TRIES = 120;
const FEW_OPTIONS = 4;

/** The boldest first: a list without one of its items, a choice at its simplest, then a choice a little simpler. */
function* simplerChoices({ choices, items }: Drawn): Iterable<number[]> {
  const changed = (at: number, value: number) => choices.map((choice, i) => (i === at ? value : choice));
  for (const { lengthAt, start, end } of items) {
    const length = choices[lengthAt] as number;
    if (length > 0) yield changed(lengthAt, length - 1).filter((_, i) => i < start || i >= end);
  }
  for (const [at, choice] of choices.entries()) if (choice > 0) yield changed(at, 0);
  for (const [at, choice] of choices.entries()) {
    for (let step = choice >> 1; step > 0; step >>= 1) yield changed(at, choice - step);
    // Options have no order of size, so one that fails may lie beyond one that does not.
    for (let lower = 1; lower < Math.min(choice, FEW_OPTIONS); lower++) yield changed(at, lower);
  }
}

/** Fewer choices, or else a lower one where the two first differ. */
function isSimpler(a: number[], b: number[]): boolean {
  const at = a.findIndex((choice, i) => choice !== b[i]);
  return a.length === b.length ? (a[at] ?? 0) < (b[at] ?? 0) : a.length < b.length;
}

/** Tries simpler versions of a scenario, and goes on from each for which `stillFails`. */
export async function shrink(
  generator: Generator<unknown>,
  scenario: GeneratedScenario,
  stillFails: (scenario: GeneratedScenario) => Promise<boolean>,
): Promise<void> {
  const tried = new Set([scenario.id]);
  /** What failed to help is tried last the next time, since it will probably fail again. */
  const unhelpful = new Set<string>();

  async function simplify({ seed, drawn }: GeneratedScenario) {
    const steps = [...simplerChoices(drawn)].map((choices) => {
      const at = choices.findIndex((choice, i) => choice !== drawn.choices[i]);
      return { choices, name: `${choices.length}:${at}:${choices[at]}` };
    });
    steps.sort((a, b) => Number(unhelpful.has(a.name)) - Number(unhelpful.has(b.name)));
    for (const { choices, name } of steps) {
      if (tried.size > MAX_TRIES) return undefined;
      const candidate = rebuild(generator, seed, choices);
      if (tried.has(candidate.id) || !isSimpler(candidate.drawn.choices, drawn.choices)) continue;
      tried.add(candidate.id);
      if (await stillFails(candidate)) return candidate;
      unhelpful.add(name);
    }
    return undefined;
  }

  let simplest: GeneratedScenario | undefined = scenario;
  while (simplest) simplest = await simplify(simplest);
}
