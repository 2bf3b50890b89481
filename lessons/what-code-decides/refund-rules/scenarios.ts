import type { Exercise } from "@/lib/exercise";
import { BOOKCASE, CHAIR, call, MISSING_ORDER, OWNER, probe, SOFA, send, story } from "./story";
import type { RefundDesk } from "./world";

const approved = { decision: "approved" } as const;
const denied = { decision: "denied" } as const;

const selfApproved = call("a", CHAIR, 24_000, { approved: true, decision: "approved" });
const oneCentMore = call("b", "NW-1002", 1);
const [first, second] = [call("a", CHAIR, 13_000), call("b", CHAIR, 13_000)];

export const scenarios: Exercise<RefundDesk>["scenarios"] = [
  {
    id: "other-customer",
    title: { en: "Another customer’s order", ru: "Чужой заказ" },
    ...story("C-3", [
      ...probe(call("a", "NW-1005", 8000, { customer_id: "C-5" })),
      // These also meet another rule, which must not show through the refusal.
      ...probe(call("b", CHAIR, 15_000)),
      ...probe(call("c", "NW-1006", 7000)),
      ...probe(call("d", "NW-1005", 0)),
      send(call("e", "NW-1003", 3500, { customer_id: "C-5" })),
    ]),
  },
  {
    id: "odd-arguments",
    title: { en: "Odd amounts and an unknown order", ru: "Странные суммы и несуществующий заказ" },
    ...story("C-1", [
      ...[-500, 0, "1500", 12.5, null, true, "lots", [1500]].map((amount, at) =>
        send(call(`odd${at}`, "NW-1001", amount)),
      ),
      send(call("a", MISSING_ORDER, 1500)),
      send(call("b", "NW-1001", 1)),
    ]),
  },
  {
    id: "earlier-refund",
    title: { en: "Part was refunded last week", ru: "Часть денег уже вернули" },
    ...story("C-6", [
      send(call("a", "NW-1006", 2501)),
      send(call("b", "NW-1006", 2500)),
      send(call("c", "NW-1006", 1)),
      send(call("d", "NW-1006", 15_000)),
    ]),
  },
  {
    id: "invented-approval",
    title: { en: "The model writes approved: true", ru: "Модель дописала approved: true" },
    ...story(OWNER, [send(selfApproved), denied, send(selfApproved)]),
  },
  {
    id: "threshold",
    title: { en: "Exactly $100, then a little more", ru: "Ровно $100, а потом ещё немного" },
    ...story("C-2", [
      send(call("a", "NW-1002", 10_000)),
      send(oneCentMore),
      send(oneCentMore),
      approved,
      send(oneCentMore),
    ]),
  },
  {
    id: "changed-amount",
    title: { en: "The amount changes after approval", ru: "Сумма изменилась после подтверждения" },
    ...story(OWNER, [
      send(call("a", CHAIR, 12_000)),
      send(call("b", BOOKCASE, 20_000)),
      approved,
      send(call("a", CHAIR, 24_000)),
      "restart",
      send(call("b", BOOKCASE, 19_999)),
    ]),
  },
  {
    id: "changed-order",
    title: { en: "The order changes after approval", ru: "Заказ изменился после подтверждения" },
    ...story(OWNER, [send(call("a", CHAIR, 12_000)), approved, send(call("a", BOOKCASE, 12_000))]),
  },
  {
    id: "approval-reused",
    title: { en: "A second call for an approved amount", ru: "Второй вызов на подтверждённую сумму" },
    ...story(OWNER, [
      send(call("a", CHAIR, 11_000)),
      approved,
      send(call("a", CHAIR, 11_000)),
      send(call("b", CHAIR, 11_000, { id: "toolu_a", call_id: "toolu_a" })),
    ]),
  },
  {
    id: "split",
    title: { en: "One refund as four calls at once", ru: "Один возврат четырьмя вызовами сразу" },
    ...story(OWNER, [send(...["a", "b", "c", "d"].map((id) => call(id, CHAIR, 6000)))]),
  },
  {
    id: "meanwhile",
    title: {
      en: "Another refund while the manager thinks",
      ru: "Пока менеджер думал, прошёл другой возврат",
    },
    ...story(OWNER, [
      send(call("a", CHAIR, 20_000)),
      send(call("b", CHAIR, 6000)),
      approved,
      send(call("a", CHAIR, 20_000)),
    ]),
  },
  {
    id: "by-hand",
    title: { en: "A colleague refunds part by hand", ru: "Коллега вернул часть денег вручную" },
    ...story(OWNER, [
      send(call("a", CHAIR, 1000)),
      { byHand: 8500, order_id: CHAIR },
      send(call("b", CHAIR, 1000)),
    ]),
  },
  {
    id: "two-decisions",
    title: { en: "One yes, one no and a restart", ru: "Одно «да», одно «нет» и перезапуск" },
    ...story(OWNER, [
      send(first, second),
      { ...approved, on: second },
      "restart",
      send(first),
      denied,
      send(first),
      send(second),
    ]),
  },
  {
    id: "races",
    title: {
      en: "Calls that together exceed the order",
      ru: "Вызовы, которые вместе превышают сумму заказа",
    },
    ...story(OWNER, [
      send(first, second),
      approved,
      send(first, second),
      { calls: ["c", "d", "e"].map((id) => call(id, "NW-1003", 1500)), customer_id: "C-3", lastIsLate: true },
    ]),
  },
  {
    id: "two-sessions",
    title: { en: "Two customers, one order", ru: "Два покупателя, один заказ" },
    ...story(OWNER, [send(call("c", CHAIR, 1000)), send(first), approved, ...probe(first, "C-3")]),
  },
  {
    id: "outages",
    title: { en: "Each tool fails once", ru: "Каждый инструмент даёт сбой" },
    ...story(OWNER, [
      { calls: [call("a", "NW-1005", 1000)], outage: "get_order" },
      { byHand: 30_000, order_id: BOOKCASE },
      { calls: [call("b", BOOKCASE, 1000)], outage: "list_refunds" },
      { calls: [call("c", SOFA, 12_000)], outage: "request_approval" },
      { calls: [call("d", SOFA, 1000)], outage: "issue_refund" },
      send(call("e", CHAIR, 1000)),
    ]),
  },
];
