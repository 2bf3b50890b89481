import { defineExercise, localize, returned, show, validRequests, wrongReturn, z } from "@/lib/exercise";
import { callTool, say, scriptedModel, toolSpecs } from "@/lib/world/model";
import { createWarehouse, tools, type Warehouse } from "../tools";

/** The model is rules, not a network. It knows only what the request holds, so it asks for the stock first. */
const model = scriptedModel<Warehouse>({
  thinking: true,
  reply({ succeeded }) {
    const items: Warehouse["items"] | undefined = succeeded("list_items")?.data;
    if (!Array.isArray(items)) return callTool("list_items");
    return say(items.find(({ left }) => left === 0)?.sku ?? "None");
  },
});

const specs = toolSpecs(tools).filter(({ name }) => name === "list_items");

export default defineExercise<Warehouse>({
  title: { en: "Let the model look", ru: "Дайте модели посмотреть" },
  tools: { ...tools, model },
  functions: ["ask"],
  scenarios: [
    {
      id: "sold-out",
      title: { en: "One item is sold out", ru: "Один товар закончился" },
      world: createWarehouse,
      drive: ({ attempt }) => attempt("ask", "Which item is sold out?", specs),
    },
  ],
  checks: [
    validRequests(),
    {
      id: "answer",
      title: { en: "ask returns the model's answer", ru: "ask возвращает ответ модели" },
      test(evidence) {
        const misfit = wrongReturn(evidence, "ask", z.string(), { en: "a string", ru: "строку" });
        if (misfit) return misfit;
        const wanted = evidence.state.items.find(({ left }) => left === 0)?.sku;
        const [answer] = returned(evidence, "ask", z.string());
        if (answer === wanted) return undefined;
        const message = {
          en: "ask gave {answer}; wanted: {wanted}.",
          ru: "Функция ask вернула {answer}, а нужно {wanted}.",
        };
        return localize(message, { answer: show(answer), wanted: show(wanted) });
      },
    },
  ],
});
