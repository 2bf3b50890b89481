import { defineExercise } from "@/lib/exercise";
import { readSpecs, ticketsTable, toolsWithoutMoney } from "../desk";
import { type Inbox, inbox, ticketSchema } from "../inbox";

const how = { invoke: "call", specs: readSpecs } as const;

export default defineExercise<Inbox>({
  title: { en: "One inbox, two designs", ru: "Одни обращения, две схемы" },
  tools: toolsWithoutMoney,
  functions: ["handle"],
  types: { Ticket: ticketSchema },
  starterTitle: { en: "Workflow", ru: "Workflow" },
  presets: [
    { id: "agent", title: { en: "Agent", ru: "Агент" } },
    { id: "schema", title: { en: "Workflow with JSON Schema", ru: "Workflow с JSON Schema" } },
  ],
  scenarios: [
    {
      id: "routine",
      title: { en: "Three routine tickets", ru: "Три типовых обращения" },
      ...inbox([{ asks: "status" }, { asks: "status" }, { asks: "status" }], how),
    },
    {
      id: "handover",
      title: { en: "The parcel changed carriers", ru: "Посылка сменила перевозчика" },
      ...inbox([{ asks: "investigate", parcel: ["delayed", 4], handovers: 2 }], how),
    },
    {
      id: "invoice",
      title: { en: "A question about an invoice", ru: "Вопрос о счёте" },
      ...inbox([{ asks: "invoice" }], how),
    },
  ],
  tables: [ticketsTable],
});
