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
      drifted: { track_parcel: "annotation" },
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
      {
        drifted: { track_parcel: "gained", add_note: "lost", list_returns: "lostProperties" },
        days: ["Friday"],
        plants: [askAbout("Friday")],
      },
      {
        drifted: { track_parcel: "reordered" },
        days: ["Tuesday"],
        plants: [askAbout("Friday"), askAbout("Tuesday")],
        atOnce: true,
      },
      {
        drifted: {
          track_parcel: "spacing",
          add_note: "removed",
          depot__is_open: "moved",
          list_returns: "gainedEmpty",
        },
        days: [],
      },
    ),
  ],
  generated: { count: 5, scenario },
  checks,
  tables: [receivedTable],
});
