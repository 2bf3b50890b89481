import { defineExercise, storeTable, storeTools } from "@/lib/exercise";
import { issueRefund, refundsTable } from "@/lib/world/northwind";
import { lookups, notify_manager } from "../desk";
import { checks } from "./checks";
import { generated } from "./generated";
import {
  day,
  decide,
  eraseCheckpoints,
  MINUTE_MS,
  type Office,
  restart,
  submit,
  untilMidnightIsIn,
  wait,
} from "./office";

const { store_get, store_put } = storeTools<Office>();

export default defineExercise<Office>({
  title: { en: "Port the refund to a graph", ru: "Перенесите возврат на граф" },
  version: 2,
  library: "langgraph",
  tools: { ...lookups, notify_manager, issue_refund: issueRefund({ keyed: true }), store_get, store_put },
  functions: ["submit", "decide"],
  scenarios: [
    {
      id: "approved",
      title: { en: "The manager approves", ru: "Менеджер согласен" },
      ...day(submit("NW-1002"), ({ sleep }) => sleep(1000), decide("NW-1002", true)),
      faults: [{ tool: "notify_manager", kind: "slow", latencyMs: 2000 }],
    },
    {
      id: "rejected",
      title: { en: "A no, then a yes; the order is slow", ru: "Отказ, потом согласие; заказ читается долго" },
      ...day(
        submit("NW-1004"),
        wait(1),
        decide("NW-1004", false),
        decide("NW-1004", true),
        decide("NW-1004", false),
      ),
      faults: [{ tool: "get_order", kind: "slow", latencyMs: 2000 }],
    },
    {
      id: "regretted",
      title: { en: "A yes, then a no", ru: "Согласие, потом отказ" },
      ...day(
        submit("NW-1008"),
        wait(1),
        decide("NW-1008", true),
        decide("NW-1008", false),
        decide("NW-1008", true),
      ),
    },
    {
      id: "restart",
      title: { en: "A restart during the pause", ru: "Перезапуск во время паузы" },
      ...day(submit("NW-1006"), restart, wait(59), decide("NW-1006", true)),
    },
    {
      id: "two-threads",
      title: { en: "Two claims at once", ru: "Две претензии одновременно" },
      ...day(submit("NW-1002", "NW-1004"), wait(1), decide("NW-1004", false), decide("NW-1002", true)),
      faults: [{ tool: "check_fraud", kind: "slow", latencyMs: 1500 }],
    },
    {
      id: "crash-after-paying",
      title: {
        en: "A crash just after paying, at midnight, and one just before",
        ru: "Падение сразу после выплаты, в полночь, и прямо перед ней",
      },
      ...day(
        untilMidnightIsIn(MINUTE_MS),
        submit("NW-1005"),
        submit("NW-1007"),
        // The payment starts on one day and is repeated on the next.
        untilMidnightIsIn(100),
        decide("NW-1005", true),
        decide("NW-1007", true),
      ),
      faults: [
        { tool: "issue_refund", kind: "kill", at: "after" },
        { tool: "issue_refund", kind: "kill", at: "before", when: ({ order_id }) => order_id === "NW-1007" },
      ],
    },
    {
      id: "restart-after-deciding",
      title: {
        en: "A decision, a restart, the opposite decision",
        ru: "Решение, перезапуск и обратное решение",
      },
      ...day(
        submit("NW-1001", "NW-1003"),
        wait(1),
        decide("NW-1001", true),
        decide("NW-1003", false),
        restart,
        decide("NW-1003", true),
        decide("NW-1001", false),
      ),
    },
    {
      id: "erased",
      title: { en: "The checkpoints are erased during the pause", ru: "Во время паузы чекпойнты стёрты" },
      ...day(submit("NW-1002"), wait(1), eraseCheckpoints, restart, decide("NW-1002", true)),
    },
  ],
  generated,
  checks,
  tables: [
    {
      title: { en: "The manager’s inbox", ru: "Уведомления менеджера" },
      rows: ({ notices }) =>
        notices.map(({ order_id, findings }) => ({ order_id, findings: findings.join("; ") })),
    },
    refundsTable(),
    storeTable(),
  ],
});
