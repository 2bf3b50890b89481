import { defineExercise } from "@/lib/exercise";
import { reshipping, tools } from "../desk";
import { stepSchema } from "../planner";
import { type Depot, tables } from "../warehouse";

export default defineExercise<Depot>({
  title: { en: "Reship two orders", ru: "Отправить два заказа заново" },
  tools,
  functions: ["reship"],
  types: { Step: stepSchema },
  starterTitle: { en: "ReAct", ru: "ReAct" },
  presets: [{ id: "plan", title: { en: "Plan, then execute", ru: "Сначала план" } }],
  scenarios: [
    {
      id: "calm",
      title: { en: "Everything is in stock", ru: "Всё есть на складе" },
      ...reshipping({}, "call"),
    },
    {
      id: "sold-out",
      title: { en: "Backpacks sell out", ru: "Рюкзаки закончились" },
      ...reshipping({ sellsOutAfterCheck: true }, "call"),
    },
  ],
  tables,
});
