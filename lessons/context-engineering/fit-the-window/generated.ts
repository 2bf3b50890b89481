import { type Draw, listTexts } from "@/lib/exercise";
import { apiErrors } from "@/lib/world/model";
import { LIMIT } from "../agent";
import { claimsWith, LARGE_LOG, ORDERS, OVERSIZED_LOG } from "../claims";
import { reviewing, summariesFail } from "./review";

const OUTAGES = [undefined, apiErrors.serverError(), apiErrors.connection(), apiErrors.rateLimited(60)];

export function scenario(draw: Draw) {
  const batch = draw.int(1, 4);
  const wordy = draw.flag();
  const lines = draw.pick([undefined, OVERSIZED_LOG, LARGE_LOG]);
  const order = draw.pick(ORDERS);
  // By the third step no agent has yet refunded the order that the rule is about.
  const interjectsAt = draw.pick([undefined, 0, 1, 2]);
  const outage = draw.pick(OUTAGES);
  // A long log may overshoot the mark, and so may four at once.
  const fillsTo = lines || batch === 4 ? undefined : draw.pick([undefined, LIMIT, LIMIT + 1]);
  return {
    title: listTexts([
      { en: `Logs per step: ${batch}`, ru: `Логов за шаг: ${batch}` },
      wordy && { en: "a wordy agent", ru: "агент многословен" },
      lines !== undefined && {
        en: `${lines} lines in the log of ${order}`,
        ru: `в логе ${order} строк: ${lines}`,
      },
      interjectsAt !== undefined && {
        en: `a new rule at step ${interjectsAt + 1}`,
        ru: `новый запрет на шаге ${interjectsAt + 1}`,
      },
      fillsTo !== undefined && {
        en: `a history of exactly ${fillsTo} tokens`,
        ru: `токенов в истории ровно ${fillsTo}`,
      },
      outage && { en: "summaries fail", ru: "сводки недоступны" },
    ]),
    world: claimsWith({ batch, wordy, lines: lines ? { [order]: lines } : {} }),
    drive: reviewing({ interjectsAt, fillsTo }),
    faults: outage ? [summariesFail(outage)] : [],
  };
}
