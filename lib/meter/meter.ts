import type { Assumptions } from "./assumptions";
import { type Bill, billFor, withRange } from "./bill";
import type { Model } from "./model";
import type { Tally } from "./tally";
import { type Strategy, turnsOf } from "./turns";

export type Bills = Record<Strategy, Bill>;

export function priceTally(tally: Tally, assumptions: Assumptions, model: Model): Bills {
  const bill = (strategy: Strategy, overhead = 0) =>
    withRange(model, (counting) =>
      billFor(turnsOf(tally, strategy, assumptions, counting), assumptions.startingContext + overhead, model),
    );
  return {
    sequential: bill("sequential"),
    parallel: bill("parallel"),
    code:
      model.hasCodeMode === false
        ? { ...billFor([], 0, model), isUnavailable: true }
        : bill("code", assumptions.codeOverhead),
  };
}

export function modelById(models: Model[], id: string): Model {
  return models.find((model) => model.id === id) ?? (models[0] as Model);
}

export type Headline =
  | { kind: "incomplete" | "noCalls" | "noCodeMode" | "neitherFits" | "level" }
  | { kind: "parallelOverflows" | "codeOverflows"; request: number }
  /** How many times more input tokens the loser needs. */
  | { kind: "codeWins" | "codeLoses"; ratio: number };

/** Below this, an estimate has no winner. */
const LEVEL_RATIO = 1.05;

/** Code against parallel calls, the stronger rival. An unfinished run has no winner. */
export function headlineOf({ sequential, parallel, code }: Bills, complete: boolean): Headline {
  if (!complete) return { kind: "incomplete" };
  if (sequential.requests.length === 1) return { kind: "noCalls" };
  if (code.isUnavailable) return { kind: "noCodeMode" };
  if (parallel.overflowAt && code.overflowAt) return { kind: "neitherFits" };
  if (parallel.overflowAt) return { kind: "parallelOverflows", request: parallel.overflowAt };
  if (code.overflowAt) return { kind: "codeOverflows", request: code.overflowAt };
  const ratio = Math.max(parallel.input, code.input) / Math.min(parallel.input, code.input);
  if (ratio < LEVEL_RATIO) return { kind: "level" };
  return { kind: code.input < parallel.input ? "codeWins" : "codeLoses", ratio };
}

export const totalsOf = ({ requests, input, output }: Bill) => ({ requests: requests.length, input, output });
