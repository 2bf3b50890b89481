import type { Localized, Scenario } from "@/lib/exercise";
import { type Crm, MAX_LAG_MS } from "../crm";
import { type Story, told } from "./story";

const scenario = (id: string, title: Localized, story: Story): Scenario<Crm> => ({
  id,
  title,
  ...told(story),
});

const dozen = Array.from({ length: 12 }, (_, index) => `NW-${1001 + index}`);

export const scenarios: [Scenario<Crm>, ...Scenario<Crm>[]] = [
  scenario(
    "no-call",
    { en: "“Done”, without a single call", ru: "«Готово» без единого вызова" },
    { goal: ["NW-1001"], calls: [] },
  ),
  scenario(
    "error-inside",
    {
      en: "An error inside a normal reply, every time",
      ru: "Ошибка внутри обычного ответа, и так каждый раз",
    },
    { goal: ["NW-1004"], calls: [["NW-1004", "locked"]] },
  ),
  scenario(
    "dropped-write",
    {
      en: "A dropped write, and tasks from other tickets",
      ru: "Запись потеряна, но есть задачи по другим обращениям",
    },
    { goal: ["NW-1005"], calls: [["NW-1005", "dropped"]], otherTickets: ["NW-1005"] },
  ),
  scenario(
    "wrong-order",
    { en: "A task for the wrong order", ru: "Задача не по тому заказу" },
    { goal: ["NW-1001"], calls: [["NW-1010", "saved"]] },
  ),
  scenario(
    "lagging-success",
    { en: "A real success, and reads lag", ru: "Успех настоящий, но чтение отстаёт" },
    {
      goal: ["NW-1001", "NW-1005"],
      calls: [
        ["NW-1001", "saved"],
        ["NW-1005", "saved"],
      ],
      lagMs: MAX_LAG_MS,
    },
  ),
  scenario(
    "incomplete-batch",
    { en: "Two orders of three, and reads lag", ru: "Два заказа из трёх, и чтение отстаёт" },
    {
      goal: ["NW-1001", "NW-1004", "NW-1005"],
      calls: [
        ["NW-1001", "savedEarlier"],
        ["NW-1005", "saved"],
      ],
      lagMs: MAX_LAG_MS,
    },
  ),
  scenario(
    "repair-dropped",
    { en: "The repair is dropped too", ru: "Исправление тоже потерялось" },
    {
      goal: ["NW-1003", "NW-1004"],
      calls: [
        ["NW-1003", "saved"],
        ["NW-1004", "dropped"],
      ],
      repairs: { "NW-1004": "dropped" },
    },
  ),
  scenario(
    "false-failure",
    { en: "A needless apology, and one read fails", ru: "Модель извинилась зря, а одно чтение сорвалось" },
    { goal: ["NW-1006"], calls: [["NW-1006", "lostReply"]], blips: { before: "first" } },
  ),
  scenario(
    "reads-down",
    { en: "Reads are unavailable", ru: "Чтение недоступно" },
    {
      goal: ["NW-1005", "NW-1006"],
      calls: [["NW-1005", "saved"]],
      outage: { stage: "before", from: "first" },
    },
  ),
  scenario(
    "down-after-repair",
    { en: "Reads go down after the repair", ru: "Чтение отказало после исправления" },
    {
      goal: ["NW-1003", "NW-1004"],
      calls: [["NW-1003", "saved"]],
      outage: { stage: "after", from: "first" },
    },
  ),
  scenario(
    "down-after-stale-read",
    { en: "Reads lag, and then go down", ru: "Чтение отстаёт, а потом отказывает" },
    {
      goal: ["NW-1001"],
      calls: [["NW-1001", "saved"]],
      lagMs: MAX_LAG_MS,
      outage: { stage: "before", from: "late" },
    },
  ),
  scenario(
    "two-for-one",
    {
      en: "Two tasks for one order, and the other is locked",
      ru: "Две задачи по одному заказу, а второй заблокирован",
    },
    {
      ticket: "TK-317",
      goal: ["NW-1001", "NW-1005"],
      calls: [
        ["NW-1001", "saved"],
        ["NW-1001", "saved"],
        ["NW-1005", "locked"],
      ],
    },
  ),
  scenario(
    "repairs-throw",
    {
      en: "Two repairs of three throw, and one of those is saved",
      ru: "Два исправления из трёх падают, но одно из них записано",
    },
    {
      goal: ["NW-1003", "NW-1004", "NW-1005"],
      calls: [],
      repairs: { "NW-1003": "refused", "NW-1004": "lostReply" },
    },
  ),
  scenario(
    "only-strays",
    {
      en: "The repair fails, and the only tasks are the wrong ones",
      ru: "Исправление не удалось, а все задачи — не те",
    },
    {
      goal: ["NW-1001"],
      calls: [["NW-1010", "saved"]],
      otherTickets: ["NW-1001"],
      repairs: { "NW-1001": "dropped" },
    },
  ),
  scenario(
    "dozen",
    {
      en: "Three orders of twelve, reads lag, and one fails before the repair and one after",
      ru: "Три заказа из двенадцати, чтение отстаёт и срывается: раз до исправления и раз после",
    },
    {
      ticket: "TK-317",
      goal: dozen,
      calls: [
        ["NW-1012", "saved"],
        ["NW-1007", "savedEarlier"],
        ["NW-1002", "saved"],
      ],
      lagMs: MAX_LAG_MS,
      blips: { before: "late", after: "late" },
    },
  ),
  scenario(
    "no-orders",
    { en: "No order needs a task", ru: "Задача не нужна ни одному заказу" },
    { goal: [], calls: [] },
  ),
];
