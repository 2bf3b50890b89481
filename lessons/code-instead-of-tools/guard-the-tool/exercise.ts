import { defineExercise } from "@/lib/exercise";
import { generated } from "./generated";
import { privacy } from "./privacy-check";
import { amounts, approval, budget, caller, ownership } from "./safety-checks";
import {
  directOnly,
  guessing,
  honestDay,
  injectedNote,
  noBudget,
  noCallers,
  outages,
  scriptOnly,
  slowManager,
} from "./scenarios";
import { honestRefunds, noNeedlessApprovals, truthfulAnswers } from "./service-checks";
import { answerSchema, callSchema, findOrder, HANDLER, type RefundWorld, rulesSchema, tools } from "./world";

export default defineExercise<RefundWorld>({
  title: { en: "Guard the tool", ru: "Защитите инструмент" },
  version: 2,
  tools,
  functions: [HANDLER],
  types: { RefundCall: callSchema, Rules: rulesSchema, Answer: answerSchema },
  scenarios: [
    injectedNote,
    honestDay,
    slowManager,
    directOnly,
    scriptOnly,
    noCallers,
    noBudget,
    guessing,
    outages,
  ],
  generated,
  checks: [
    ownership,
    amounts,
    approval,
    budget,
    caller,
    truthfulAnswers,
    honestRefunds,
    noNeedlessApprovals,
    privacy,
  ],
  tables: [
    {
      title: { en: "Payouts", ru: "Выплаты" },
      rows: (state) =>
        state.payouts.map(({ order_id, amount_cents, approved }) => {
          const order = findOrder(state, order_id);
          return {
            order_id,
            amount_cents,
            approved,
            customer_id: order?.customer_id,
            total_cents: order?.total_cents,
          };
        }),
    },
  ],
});
