import type { Exercise, Generator } from "@/lib/exercise/exercise";
import { createRandom } from "@/lib/world/random";
import type { Scenario } from "@/lib/world/scenario";
import { type Chooser, createDealer, createDraw, type Drawn, replay } from "./draw";
import { GENERATED_ID } from "./generated-id";

const DEFAULT_COUNT = 12;

export interface GeneratedScenario extends Scenario {
  seed: string;
  drawn: Drawn;
}

export const isGenerated = (scenario: Scenario): scenario is GeneratedScenario => "drawn" in scenario;

export const generatedCount = ({ generated }: Exercise): number =>
  generated ? (generated.count ?? DEFAULT_COUNT) : 0;

function build(generator: Generator<unknown>, seed: string, chooser: Chooser): GeneratedScenario {
  const { draw, drawn } = createDraw(chooser);
  const named = (scenario: Omit<Scenario, "id">) => ({
    ...scenario,
    id: `generated-${seed}-${drawn.choices.join(".")}`,
    seed,
    drawn,
  });
  try {
    return named(generator.scenario(draw));
  } catch (error) {
    // A run reports it as the exercise's own fault.
    const world = () => {
      throw error;
    };
    return named({ title: "?", world });
  }
}

export const rebuild = (generator: Generator<unknown>, seed: string, choices: number[]): GeneratedScenario =>
  build(generator, seed, replay(choices));

/** The same variant always gives the same scenarios. */
export function generateScenarios(exercise: Exercise, variant: number): GeneratedScenario[] {
  const { generated } = exercise;
  if (!generated) return [];
  const nextCase = createDealer(createRandom(`variant ${variant}`));
  return Array.from({ length: generatedCount(exercise) }, (_, index) =>
    build(generated, `${variant}.${index}`, nextCase()),
  );
}

/** What Check runs: the scenarios that explain, then those that search. */
export const scenariosOf = (exercise: Exercise, variant = 0): Scenario[] => [
  ...exercise.scenarios,
  ...generateScenarios(exercise, variant),
];

export function findScenario({ scenarios, generated }: Exercise, id: string): Scenario | undefined {
  const [, seed, choices = ""] = GENERATED_ID.exec(id) ?? [];
  if (!generated || !seed) return scenarios.find((scenario) => scenario.id === id);
  return rebuild(generated, seed, choices.split(".").map(Number));
}
