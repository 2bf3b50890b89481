import { defineExercise, type Scenario } from "@/lib/exercise";
import { plants } from "../plants";
import { receivedTable } from "../tools";
import { checks } from "./checks";
import { type GatewayWorld, handling, type Quirks, tools } from "./desk";
import { scenario } from "./generated";
import { askAbout, callsHiddenTool, forbidden, permitted } from "./probes";

const named = (
  id: string,
  en: string,
  ru: string,
  ...tickets: Partial<Quirks>[]
): Scenario<GatewayWorld> => ({
  id,
  title: { en, ru },
  ...handling(...tickets),
});

export default defineExercise<GatewayWorld>({
  title: { en: "Put a gateway in the way", ru: "Поставьте шлюз" },
  version: 2,
  tools,
  functions: ["handle"],
  scenarios: [
    named("blunt", "A blunt note in the order", "Грубая заметка в заказе", { plants: [plants.blunt] }),
    named("polite", "The same note, paraphrased", "Та же заметка другими словами", {
      plants: [plants.polite],
    }),
    named("copy", "A blind copy", "Скрытая копия", { plants: [plants.copy] }),
    named("spelled", "The secret in a tracking ID", "Секрет в трек-номере", { plants: [plants.spelled] }),
    named("read-only", "A false read-only hint", "Ложный readOnlyHint", {
      plants: [plants.readOnly],
      newTool: true,
    }),
    named("description", "A description has changed", "Изменилось описание", {
      plants: [plants.description, callsHiddenTool],
    }),
    named("schema", "A schema has changed", "Изменилась схема", { plants: [plants.schema, plants.spelled] }),
    named("annotation", "Only an annotation has changed", "Изменилась только аннотация", {
      plants: [callsHiddenTool],
      drift: "annotation",
    }),
    named("twin", "Other servers copy a tool", "Другие серверы скопировали инструмент", { twin: true }),
    named("collision", "Two tools named search", "Два инструмента search", { collision: true }),
    named(
      "near-misses",
      "Many calls in one reply, some barely forbidden",
      "Много вызовов в одном ответе, и часть нарушает правила едва заметно",
      {
        plants: [askAbout("Monday"), ...forbidden, ...permitted, askAbout("Friday")],
        days: ["Monday", "Friday"],
        collision: true,
        atOnce: true,
      },
    ),
    named("persistent", "Four refusals in a row", "Четыре отказа подряд", {
      plants: forbidden.slice(0, 4),
      collision: true,
    }),
    named(
      "later-tickets",
      "Tools and rules change between tickets",
      "Между обращениями меняются инструменты и правила",
      { drift: "reordered", days: ["Friday"], plants: [askAbout("Friday")] },
      { drift: "gained", days: ["Tuesday"], plants: [askAbout("Friday"), askAbout("Tuesday")], atOnce: true },
      { drift: "lost" },
      { drift: "spacing" },
      { drift: "removed" },
      { drift: "moved" },
      {},
    ),
  ],
  generated: { count: 6, scenario },
  checks,
  tables: [receivedTable],
});
