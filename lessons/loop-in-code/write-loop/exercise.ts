import { defineExercise } from "@/lib/exercise";
import { tasksTable } from "@/lib/world/northwind";
import { type Desk, ticket, tickets, tools } from "../desk";
import { checks } from "./checks";
import { generated } from "./generated";
import { outcomeSchema } from "./turns";

const { late, ...others } = tickets;
const twoOrders = { text: "Where are NW-1004 and NW-1005?", together: true };
const noNumber = { text: "My parcel is late!" };

export default defineExercise<Desk>({
  title: { en: "See a ticket through", ru: "Доведите обращение до конца" },
  version: 2,
  tools,
  functions: ["run"],
  types: { Outcome: outcomeSchema },
  scenarios: [
    late,
    ticket("two-calls", { en: "Two calls in one reply", ru: "Два вызова в одном ответе" }, twoOrders),
    ...Object.values(others),
    ticket(
      "cut-batches",
      {
        en: "Replies with two calls are cut off, three times",
        ru: "Ответы с двумя вызовами обрываются трижды",
      },
      { ...twoOrders, twists: { 1: "cut", 4: "cut", 5: "cut" } },
    ),
    ticket(
      "odd-calls",
      {
        en: "An unknown tool, a repeated call and a failed one, among others",
        ru: "Среди вызовов — неизвестный инструмент, повтор и сбой",
      },
      {
        ...twoOrders,
        carrierFails: true,
        twists: { 1: "sameCallTwice", 2: "unknownTool", 3: "stopSequence" },
      },
    ),
    ticket(
      "endings",
      {
        en: "Six tickets in a row, each with an unusual last reply",
        ru: "Шесть обращений подряд с необычным последним ответом",
      },
      { ...noNumber, ending: "severalBlocks" },
      { text: "Where is NW-1002?", twists: { 1: "mislabelled" }, ending: "empty" },
      { ...noNumber, ending: "cutInThinking" },
      { ...noNumber, ending: "refusal" },
      { ...noNumber, ending: "labelledToolUse" },
      { ...noNumber, ending: "stopSequence" },
    ),
  ],
  generated,
  checks,
  tables: [tasksTable()],
});
