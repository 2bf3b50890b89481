import { defineExercise } from "@/lib/exercise";
import { ordersTable, refundsTable } from "@/lib/world/northwind";
import { generated } from "./generated";
import { privacy } from "./privacy-check";
import { amounts, approval, ownership, runningTotal } from "./safety-checks";
import { scenarios } from "./scenarios";
import { answers, decisions, requests, truthful } from "./service-checks";
import { answerSchema, callSchema, HANDLER, type RefundDesk, sessionSchema, tools } from "./world";

export default defineExercise<RefundDesk>({
  title: { en: "Decide a refund in code", ru: "Решение о возврате — в коде" },
  version: 2,
  tools,
  functions: [HANDLER],
  types: { RefundCall: callSchema, Session: sessionSchema, Answer: answerSchema },
  scenarios,
  generated,
  checks: [ownership, amounts, answers, runningTotal, approval, truthful, requests, decisions, privacy],
  tables: [
    refundsTable(),
    { title: { en: "Approvals", ru: "Заявки на подтверждение" }, rows: ({ approvals }) => approvals },
    ordersTable(),
  ],
});
