import { defineExercise } from "@/lib/exercise";
import { callTools, type DraftCall } from "@/lib/world/model";
import { ordersTable } from "@/lib/world/northwind";
import { type Desk, lookups, model } from "../desk";
import { checks } from "./checks";
import { asking, customer, order, outage, requiring } from "./conversation";
import { generated } from "./generated";

const checking = (...calls: DraftCall[]) => [{ text: "Let me check.", calls }];

export default defineExercise<Desk>({
  title: { en: "Answer every call", ru: "Ответьте на каждый вызов" },
  version: 2,
  tools: { model, ...lookups },
  functions: ["step"],
  scenarios: [
    { id: "one-call", title: { en: "One call", ru: "Один вызов" }, ...asking("Where is my order NW-1001?") },
    {
      id: "three-calls",
      title: { en: "Three calls at once", ru: "Три вызова сразу" },
      ...asking("I am customer C-2. Where are NW-1002 and NW-1008, and which email do you have for me?"),
    },
    { id: "no-calls", title: { en: "No calls", ru: "Без вызовов" }, ...asking("Hello! My parcel is late.") },
    {
      id: "later-step",
      title: { en: "A conversation under way", ru: "Разговор уже идёт" },
      ...asking("It is NW-1005.", {
        earlier: [
          { role: "user", content: "Hello! My parcel is late." },
          { role: "assistant", content: "Happy to help. What is your order number?" },
        ],
      }),
    },
    {
      id: "invented-tool",
      title: { en: "The model invents a tool", ru: "Модель выдумала инструмент" },
      ...asking("Where is my order NW-1003?", {
        planned: checking(["find_parcel", { order_id: "NW-1003" }], order("NW-1003")),
      }),
    },
    {
      id: "missing-argument",
      title: { en: "The model omits an argument", ru: "Модель пропустила аргумент" },
      ...asking("Where is my order NW-1004?", {
        tools: requiring("customer_id", "with_orders"),
        planned: checking(
          ["get_customer", {}],
          order("NW-1004"),
          ["get_order", { id: "NW-1004" }],
          ["get_customer", { with_orders: false }],
        ),
      }),
    },
    {
      id: "failing-tools",
      title: { en: "Two of three calls fail", ru: "Два вызова из трёх завершаются ошибкой" },
      ...asking("I am customer C-6. Is my order NW-1060 or NW-1006?"),
      faults: [outage("get_customer")],
    },
    {
      id: "not-a-tool",
      title: {
        en: "The model names a function that is not a tool",
        ru: "Модель называет функцию, а не инструмент",
      },
      ...asking("Where is my order NW-1003?", {
        planned: checking(
          order("NW-1003"),
          ["model", { messages: [{ role: "user", content: "Hi" }] }],
          ["constructor", {}],
        ),
      }),
    },
    {
      id: "odd-arguments",
      title: {
        en: "Arguments that are false, absent or unknown",
        ru: "Аргументы: false, пропущенный и лишний",
      },
      ...asking("I am customer C-3. Where is NW-1003?", {
        tools: requiring("with_orders", "customer_id"),
        planned: checking(
          ["get_customer", { customer_id: "C-3", with_orders: false }],
          ["get_customer", { with_orders: true }],
          ["get_order", { order_id: "NW-1003", urgent: true }],
        ),
      }),
    },
    {
      id: "three-steps",
      title: {
        en: "Three steps in a row, with a repeated call",
        ru: "Три шага подряд, один вызов повторяется",
      },
      ...asking("I am customer C-2. Where is NW-1002?", {
        steps: 3,
        planned: [
          { text: ["Sorry for the wait.", "Let me check."], calls: [customer("C-2")] },
          callTools(order("NW-1002"), order("NW-1002")),
        ],
      }),
    },
  ],
  generated,
  checks,
  tables: [ordersTable()],
});
