import { defineExercise, type Localized } from "@/lib/exercise";
import { BACKPACK, KETTLE, KEYBOARD, LAMP, reshipping, tools } from "../desk";
import { entrySchema, stepSchema } from "../planner";
import { type Depot, type Troubles, tables } from "../warehouse";
import { checks, outcomeSchema } from "./checks";
import { generated } from "./generated";

const scenario = (id: string, title: Localized, troubles?: Troubles) => ({
  id,
  title,
  ...reshipping(troubles),
});

export default defineExercise<Depot>({
  title: { en: "Write the executor", ru: "Напишите исполнителя" },
  version: 2,
  tools,
  functions: ["reship"],
  types: { Step: stepSchema, Entry: entrySchema, Outcome: outcomeSchema },
  scenarios: [
    scenario("calm", { en: "A good plan, and everything in stock", ru: "План верный, всё есть на складе" }),
    scenario(
      "shuffled",
      { en: "A good plan for three orders, shuffled", ru: "Верный план на три заказа, шаги перемешаны" },
      { batches: [[LAMP, KETTLE, BACKPACK]], isShuffled: true },
    ),
    scenario(
      "dangling",
      { en: "A step refers to one that does not exist", ru: "Ссылка на несуществующий шаг" },
      { flaws: ["dangling"] },
    ),
    scenario(
      "cycle",
      { en: "Two steps wait for each other", ru: "Два шага ждут друг друга" },
      { flaws: ["cycle"] },
    ),
    scenario(
      "unknown-tool",
      { en: "Two plans name an unknown tool", ru: "В двух планах неизвестный инструмент" },
      { flaws: ["unknownTool", "unknownRead"] },
    ),
    scenario(
      "never-valid",
      { en: "All three plans are invalid", ru: "Все три плана некорректны" },
      { flaws: ["danglingInput", "ownResult", "strayCycle"] },
    ),
    scenario(
      "sold-out",
      {
        en: "Stock vanishes, and the new plan repeats a write",
        ru: "Товар кончился, а новый план повторяет запись",
      },
      { sellsOutAfterCheck: true },
    ),
    scenario(
      "outages",
      {
        en: "Two writes fail once each, and the third plan works",
        ru: "Две записи падают по разу, третий план срабатывает",
      },
      {
        outages: [
          { tool: "reserve_stock", order: BACKPACK },
          { tool: "create_shipment", order: BACKPACK },
        ],
        slowOrder: LAMP,
      },
    ),
    scenario(
      "bad-replan",
      { en: "A read fails, and the next plan is invalid", ru: "Чтение падает, а следующий план некорректен" },
      { outages: [{ tool: "check_stock", order: LAMP }], flaws: [undefined, "dangling"] },
    ),
    scenario(
      "hopeless",
      { en: "No plan can work", ru: "Ни один план не сработает" },
      { badAddress: BACKPACK },
    ),
    scenario(
      "first-rejected",
      {
        en: "One address is rejected, the other item sells out, and the last plan is invalid",
        ru: "Один адрес не принят, другой товар кончился, а последний план некорректен",
      },
      { badAddress: LAMP, sellsOutAfterCheck: true, flaws: [undefined, undefined, "dangling"] },
    ),
    scenario(
      "three-goals",
      { en: "Three goals in a row, one with nothing to do", ru: "Три цели подряд, по одной делать нечего" },
      { batches: [[KETTLE], [], [KEYBOARD]] },
    ),
  ],
  generated,
  checks,
  tables,
});
