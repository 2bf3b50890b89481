import { defineExercise } from "@/lib/exercise";
import { answerSchema, callSchema, HANDLER, ledgerTable, type Provider, tools } from "../provider";
import { NEXT_DAY_MS, scratchedCase, stories } from "../scenarios";
import { answers, finishes, inTime, once, truthful } from "./checks";
import { generated } from "./generated";
import { closedCard, visiting } from "./visits";

const { lostReply, ...others } = stories;

export default defineExercise<Provider>({
  title: { en: "Refund exactly once", ru: "Ровно один возврат" },
  version: 2,
  tools,
  functions: [HANDLER],
  types: { RefundCall: callSchema, Answer: answerSchema },
  scenarios: [
    lostReply,
    ...Object.values(others),
    // The task asks for two retries, so each of the next four needs both.
    {
      id: "hiccup",
      title: { en: "Two lookups in a row fail", ru: "Поиск дважды подряд дал сбой" },
      ...visiting([{ lookupFails: (index) => index < 2 }]),
    },
    {
      id: "two-delays",
      title: { en: "Two requests in a row are delayed", ru: "Два запроса подряд задержались" },
      ...visiting([{ mishaps: ["late", "late"] }]),
    },
    {
      id: "two-refusals",
      title: { en: "The provider is unavailable twice", ru: "Провайдер дважды недоступен" },
      ...visiting([{ mishaps: ["unavailable", "unavailable"] }]),
    },
    {
      id: "mixed",
      title: {
        en: "A lookup and a request fail, for a new claim and a declined one",
        ru: "Сбой и поиска, и запроса: у обычной претензии и у отклонённой",
      },
      ...visiting([
        { claim: closedCard, lookupFails: (index) => index === 0, mishaps: ["lostReply"] },
        { lookupFails: (index) => index === 1, mishaps: ["late"] },
      ]),
    },
    {
      id: "midnight",
      title: {
        en: "The claim comes again after midnight, with its fields in another order",
        ru: "Претензия пришла снова после полуночи, с полями в другом порядке",
      },
      ...visiting([{ outage: "queued" }, { restart: true, reordered: true }], { atMidnight: true }),
    },
    {
      id: "recovery",
      title: {
        en: "Both tools fail and then recover, with no restart",
        ru: "Оба инструмента сбоят, а затем оживают, без перезапуска",
      },
      ...visiting([
        { outage: "deaf", lookupFails: (index) => index % 3 < 2 },
        {},
        { claim: scratchedCase, outage: "queued" },
        { claim: scratchedCase, afterMs: NEXT_DAY_MS, lookupFails: (index) => index < 2 },
      ]),
    },
    {
      id: "paid-with-error",
      title: {
        en: "The provider pays, and answers internal_error",
        ru: "Провайдер заплатил, но ответил internal_error",
      },
      ...visiting([{ mishaps: ["paidWithError"] }]),
    },
  ],
  generated,
  checks: [once, answers, inTime, truthful, finishes],
  tables: [ledgerTable],
});
