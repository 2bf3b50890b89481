import type { Counting } from "@/lib/meter/counting";
import type { Model } from "@/lib/meter/model";
import { type Run, samplesOf } from "./samples";

/** How far each fitted figure moves in one step. `reply` is fixed: these runs cannot tell it from `thinking`. */
const STEPS = {
  text: 0.01,
  userMessage: 1,
  thinking: 1,
  calls: 1,
  batch: 1,
  call: 1,
  argument: 1,
  results: 1,
  batchedResult: 1,
};
type Figure = keyof typeof STEPS;
const figures = Object.keys(STEPS) as Figure[];
/** An error is a share of at least this many tokens, so that a step in which little changed does not decide the fit. */
const SMALLEST_STEP = 100;

function moved(counting: Counting, figure: Figure, direction: number): Counting {
  return {
    ...counting,
    [figure]: Math.max(0, Number((counting[figure] + direction * STEPS[figure]).toFixed(2))),
  };
}

/** Least absolute error, from no framing at all. Figures move in pairs, since many stand in for one another. */
export function fitCounting(runs: Run[], model: Model): Partial<Counting> {
  const lossOf = (counting: Counting) =>
    runs
      .flatMap((run) => samplesOf(run, { ...model, counting }))
      .filter(({ measure }) => !measure.startsWith("run"))
      .reduce(
        (loss, { estimate, recorded }) =>
          loss + Math.abs(estimate - recorded) / Math.max(SMALLEST_STEP, Math.abs(recorded)),
        0,
      );
  let best: Counting = {
    ...model.counting,
    ...Object.fromEntries(figures.map((name) => [name, 0])),
    text: 1,
  };
  let least = lossOf(best);
  for (let before = Infinity; least < before; ) {
    before = least;
    for (const one of figures)
      for (const other of figures)
        for (const [a, b] of [
          [1, 0],
          [-1, 0],
          [1, -1],
          [2, -1],
          [-2, 1],
        ] as const) {
          const tried = moved(moved(best, one, a), other, b);
          const loss = lossOf(tried);
          if (loss < least - 1e-9) [best, least] = [tried, loss];
        }
  }
  const matters = (name: Figure) => lossOf(moved(best, name, 1)) !== least;
  return Object.fromEntries(figures.filter(matters).map((name) => [name, best[name]]));
}
