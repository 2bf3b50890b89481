import { defineExercise, shortOutput } from "@/lib/exercise";
import { type BookOrder, followUpsTable, needsFollowUp } from "@/lib/world/northwind";
import { noneDoubled, noneMissed, OUTPUT_TOKENS, onlyLate } from "../task-checks";
import { reportsCount, reportsFailures, waitsAsAsked, wholeBook } from "./checks";
import { generated } from "./generated";
import { scenarios } from "./scenarios";
import { createTaskWithLimits, listOrdersByPage, type PagedWorld } from "./world";

const deservesTask = (order: BookOrder) => needsFollowUp(order) && order.status !== "cancelled";

export default defineExercise<PagedWorld>({
  title: { en: "The book, page by page", ru: "Журнал по страницам" },
  version: 2,
  view: "counter",
  tools: { list_orders: listOrdersByPage, create_task: createTaskWithLimits },
  scenarios,
  generated,
  checks: [
    wholeBook,
    onlyLate(
      {
        en: "Only late NorthPost orders that are not cancelled get a task",
        ru: "Задачи созданы только по опоздавшим и не отменённым заказам NorthPost",
      },
      deservesTask,
    ),
    noneDoubled(),
    noneMissed(
      {
        en: "Every such order has a task, unless it is locked",
        ru: "Задача есть у каждого такого заказа, кроме заблокированных",
      },
      deservesTask,
      (state) => state.locked,
    ),
    waitsAsAsked,
    shortOutput(OUTPUT_TOKENS),
    reportsCount,
    reportsFailures,
  ],
  tables: [followUpsTable()],
});
