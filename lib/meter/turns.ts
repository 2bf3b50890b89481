import type { Assumptions } from "./assumptions";
import { type Counting, exchangeTokens } from "./counting";
import type { CallTally, Tally } from "./tally";

export const strategies = ["sequential", "parallel", "code"] as const;
export type Strategy = (typeof strategies)[number];

/** One request to the model and what follows it. */
export interface Turn {
  /** Tokens that the model writes. */
  output: number;
  /** Tokens that come back to it before the next request, less any that leave the context. */
  returned: number;
  /** Indexes of the trace's calls made in this turn. */
  calls: number[];
}

export const callsAt = (tally: Tally, indexes: number[]) =>
  indexes.map((index) => tally.calls[index] as CallTally);

function wavesOf(tally: Tally): number[][] {
  const waves: number[][] = [];
  tally.calls.forEach(({ wave }, index) => {
    if (wave === null) return;
    waves[wave] ??= [];
    waves[wave].push(index);
  });
  return waves;
}

function chunks(calls: number[], size: number): number[][] {
  if (size === 0) return [calls];
  return Array.from({ length: Math.ceil(calls.length / size) }, (_, i) =>
    calls.slice(i * size, (i + 1) * size),
  );
}

/** Each of `scripts` is as long as the one that ran. Their text, the output and the waves are shared out evenly. */
function scriptTurns(tally: Tally, { scripts, judgeEachWave }: Assumptions, counting: Counting): Turn[] {
  const waves = wavesOf(tally).length;
  const count = judgeEachWave ? Math.max(scripts, waves) : scripts;
  const groups = Array.from({ length: count }, (): number[] => []);
  tally.calls.forEach(({ wave }, index) => {
    groups[wave === null ? count - 1 : Math.floor((wave * count) / waves)]?.push(index);
  });
  return groups.map((calls, script) => {
    const share = (tokens: number) =>
      Math.round((tokens * (script + 1)) / count) - Math.round((tokens * script) / count);
    // A result that the script prints anyway is not printed again.
    const judged = callsAt(tally, calls).reduce(
      (sum, { wave, result }) => (wave === null ? sum : sum + result),
      script === count - 1 ? tally.ownStdoutTokens : 0,
    );
    const size = {
      json: share(scripts * tally.scriptTokens),
      plain: share(scripts * tally.plainScriptTokens),
      fields: 1,
      result: judgeEachWave ? judged : share(tally.stdoutTokens),
    };
    return { ...exchangeTokens([size], counting), calls };
  });
}

/** The conversation that a strategy needs for the work in `tally`, closing reply included. */
export function turnsOf(
  tally: Tally,
  strategy: Strategy,
  assumptions: Assumptions,
  counting: Counting,
): Turn[] {
  const replyWith = (calls: number[]) => ({ ...exchangeTokens(callsAt(tally, calls), counting), calls });
  const work = {
    sequential: () => tally.calls.flatMap(({ wave }, index) => (wave === null ? [] : replyWith([index]))),
    parallel: () => wavesOf(tally).flatMap((wave) => chunks(wave, assumptions.callsPerTurn).map(replyWith)),
    code: () => scriptTurns(tally, assumptions, counting),
  }[strategy]();
  return [...work, { output: assumptions.closingReply, returned: 0, calls: [] }];
}
