import { type Draw, listTexts } from "@/lib/exercise";
import { CARRIERS, type Carrier, investigation, type Setup, type Trouble } from "../carriers";

const TROUBLES = {
  crashes: { en: "fails", ru: "падает" },
  hangs: { en: "hangs", ru: "зависает" },
  wanders: { en: "runs out of tokens", ru: "тратит все токены" },
};

const FINDINGS = {
  separate: undefined,
  uneven: { en: "empty and overlapping reports", ru: "пустые и пересекающиеся отчёты" },
  plenty: { en: "many orders are found", ru: "найдено много заказов" },
};

/** Time for any order of work, and then the two ends of one round. In between, luck would decide. */
const TIME_LIMITS_MS = [185_000, 26_000, 44_000];

function scenario(draw: Draw) {
  const carriers = draw.shuffle([...CARRIERS]);
  const at = (place: number) => carriers[place] as Carrier;
  const links = draw.list(0, 4, () => {
    const place = draw.int(1, carriers.length - 1);
    return [at(place), at(draw.int(0, place - 1))];
  });
  const failures = draw.list(0, 4, () => [draw.pick(carriers), draw.pick(["crashes", "hangs", "wanders"])]);
  const after: Record<string, Carrier> = Object.fromEntries(links);
  const troubles: Record<string, Trouble> = Object.fromEntries(failures);
  const findings = draw.pick(["separate", "uneven", "plenty"] as const);
  const timeLimitMs = draw.pick(TIME_LIMITS_MS);
  const tokenBudget = draw.pick([60_000, 30_005, 100_000]);
  const setup: Setup = {
    carriers,
    after,
    troubles,
    findings,
    timeLimitMs,
    tokenBudget,
    stretched: draw.flag(),
  };
  const seconds = timeLimitMs / 1000;
  return {
    title: listTexts([
      { en: `${seconds} s and ${tokenBudget} tokens`, ru: `${seconds} с и ${tokenBudget} токенов` },
      ...Object.entries(after).map(([id, earlier]) => ({
        en: `${id} after ${earlier}`,
        ru: `${id} после ${earlier}`,
      })),
      ...Object.entries(troubles).map(([id, trouble]) => ({
        en: `${id} ${TROUBLES[trouble].en}`,
        ru: `${id} ${TROUBLES[trouble].ru}`,
      })),
      FINDINGS[findings],
      setup.stretched && { en: "workers need all that they may take", ru: "субагентам нужен весь их лимит" },
    ]),
    ...investigation(setup),
  };
}

export const generated = { count: 5, scenario };
