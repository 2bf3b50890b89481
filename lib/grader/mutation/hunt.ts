import type { Exercise } from "@/lib/exercise/exercise";
import { failedStep } from "@/lib/runtime/failed-step";
import type { Runtime } from "@/lib/runtime/runtime";
import type { Problem } from "@/lib/world/trace";
import { scenariosOf } from "../generate";
import { grade } from "../grade";

/** `invalid`: it does not parse. `broken`: the exercise's own code threw on it, which is no verdict. */
export type Fate = "killed" | "runaway" | "survived" | "invalid" | "broken";

/** A mutant may take this many times the solution's steps, so that an endless loop costs little. */
const STEP_FACTOR = 10;
const SPARE_STEPS = 100;
const STEP_MS = 1500;

const FATES: Partial<Record<Problem["kind"], Fate>> = {
  limit: "runaway",
  syntax: "invalid",
  exerciseBroken: "broken",
};

/** Grades the solution, then gives a function that tells what Check makes of a mutant of it. */
export async function createHunter(exercise: Exercise, runtime: Runtime, solution: string) {
  const scenarios = scenariosOf(exercise);
  let steps = 0;
  let mostSteps = 0;
  let maxSteps = Infinity;

  const leashed: Runtime = {
    ...runtime,
    async step(input, signal) {
      if (++steps > maxSteps) return failedStep({ kind: "limit", limit: "steps" }, input.now);
      const ms = maxSteps === Infinity ? input.budget.ms : Math.min(input.budget.ms, STEP_MS);
      return runtime.step({ ...input, budget: { ...input.budget, ms } }, signal);
    },
  };

  async function verdictOn(source: string) {
    const onScenario = () => {
      mostSteps = Math.max(mostSteps, steps);
      steps = 0;
    };
    const script = { language: "typescript", source } as const;
    const request = { exercise, runtime: leashed, script, scenarios, onScenario };
    return (await grade({ ...request, bail: true, unshrunk: true })).verdict;
  }

  if ((await verdictOn(solution)).kind !== "pass") return undefined;
  maxSteps = mostSteps * STEP_FACTOR + SPARE_STEPS;

  return async function fateOf(source: string): Promise<Fate> {
    const verdict = await verdictOn(source);
    if (verdict.kind === "pass") return "survived";
    // The scenario that killed one mutant is the likeliest to kill its neighbour.
    const killer = scenarios.findIndex(({ id }) => id === verdict.scenario.id);
    scenarios.unshift(...scenarios.splice(killer, 1));
    if (verdict.kind === "fail") return "killed";
    if (verdict.problem.kind === "runtimeUnavailable") throw new Error(verdict.problem.message);
    return FATES[verdict.problem.kind] ?? "killed";
  };
}
