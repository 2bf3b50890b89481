import { defineExercise } from "@/lib/exercise";
import { crash, type Desk, type Plan, tables, tools } from "../desk";
import { crashOnLastTurn, delivered, refusal } from "./deliveries";
import { generated } from "./generated";
import { completes, exactlyOnce, finishedStaysFinished, outcomeShape, turnBudget } from "./outcome-checks";
import { decisionsKept, resultsKept, separateKeys, trueHistory, validHistory } from "./replay-checks";

/** Long enough for any budget, and yet a loop that has none returns. */
const endless: Plan = { turns: Array.from({ length: 12 }, () => ["track"]) };

export default defineExercise<Desk>({
  title: { en: "Survive a crash on any line", ru: "Переживите падение на любой строке" },
  version: 2,
  tools,
  functions: ["run"],
  scenarios: [
    {
      id: "after-refund",
      title: { en: "A crash right after the refund", ru: "Падение сразу после возврата" },
      ...delivered({ faults: [crash("after", "issue_refund")] }),
    },
    {
      id: "between-calls",
      title: {
        en: "A crash between two calls of one reply",
        ru: "Падение между двумя вызовами одного ответа",
      },
      ...delivered({ faults: [crash("before", "create_task")] }),
    },
    {
      id: "slow-store",
      title: {
        en: "A write to the store takes 5 s, and a crash follows each effect",
        ru: "Запись в хранилище идёт 5 с, а после каждого действия процесс падает",
      },
      ...delivered({
        plan: { turns: [["refund", "task"]] },
        faults: [
          { tool: "store_put", kind: "slow", latencyMs: 5000, times: Infinity },
          crash("after", "issue_refund"),
          crash("after", "create_task"),
        ],
      }),
    },
    {
      id: "two-runs",
      title: { en: "Two runs share the store", ru: "Два запуска в одном хранилище" },
      ...delivered({ company: "neighbour", faults: [crash("after", "send_email")] }),
    },
    {
      id: "redelivered",
      title: { en: "A finished run is started again", ru: "Завершённый запуск начинают снова" },
      ...delivered({ company: "redelivery" }),
    },
    {
      id: "endless",
      title: {
        en: "The model never finishes, three crashes, and then a second start",
        ru: "Модель зациклилась, процесс падает трижды, а потом запуск начинают снова",
      },
      ...delivered({
        plan: endless,
        company: "redelivery",
        faults: (desk) => [
          crash("after", "track_shipment", 1),
          crash("before", "track_shipment", 4),
          crashOnLastTurn(desk),
        ],
      }),
    },
    {
      id: "same-tool",
      title: {
        en: "One tool several times, in one reply and the next, even with equal amounts",
        ru: "Один инструмент несколько раз: в одном ответе и в следующем, даже с равными суммами",
      },
      ...delivered({
        plan: { turns: [["refund", "postage", "refund"], ["refund"]] },
        faults: [crash("after", "issue_refund", 1)],
      }),
    },
    {
      id: "last-turn",
      title: {
        en: "The answer comes on the fifth turn, despite three crashes",
        ru: "Ответ приходит на пятом ходе, несмотря на три падения",
      },
      ...delivered({
        plan: { turns: [["track"], ["refund"], ["task"], ["email"]] },
        company: "redelivery",
        faults: (desk) => [crash("after", "model", 1), crash("before", "model", 5), crashOnLastTurn(desk)],
      }),
    },
    {
      id: "read-and-error",
      title: {
        en: "A crash after a read and a failed call",
        ru: "Падение после чтения и неудавшегося вызова",
      },
      ...delivered({
        plan: { turns: [["track", "task"], ["email"]] },
        company: "redelivery",
        faults: [refusal("create_task"), crash("before", "model", 1)],
      }),
    },
    {
      id: "same-ticket",
      title: {
        en: "A crash at midnight, then a new run with the same ticket",
        ru: "Падение в полночь, затем новый запуск с тем же обращением",
      },
      ...delivered({ company: "sameTicket", atMidnight: true, faults: [crash("after", "issue_refund")] }),
    },
    {
      id: "long-answer",
      title: {
        en: "The answer has thinking and two text blocks",
        ru: "В ответе размышления и два текстовых блока",
      },
      ...delivered({ plan: { turns: [], blocks: 2 }, company: "redelivery" }),
    },
    {
      id: "empty-answer",
      title: {
        en: "The answer is empty, and the run is started again",
        ru: "Ответ пуст, а запуск начинают снова",
      },
      ...delivered({ plan: { turns: [["task"]], blocks: 0 }, company: "redelivery" }),
    },
    {
      id: "anywhere",
      title: {
        en: "One ticket (Check crashes it at every call)",
        ru: "Одно обращение (проверка роняет его на каждом вызове)",
      },
      ...delivered({}),
      killEverywhere: true,
    },
  ],
  generated,
  checks: [
    // Mixed runs also cause a 400, whose wording would not say why.
    separateKeys,
    validHistory,
    outcomeShape,
    turnBudget,
    finishedStaysFinished,
    exactlyOnce,
    decisionsKept,
    resultsKept,
    completes,
    trueHistory,
  ],
  tables,
});
