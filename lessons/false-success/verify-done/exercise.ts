import { defineExercise, z } from "@/lib/exercise";
import { type Crm, tasksTable, tools } from "../crm";
import { checks, reportSchema } from "./checks";
import { generated } from "./generated";
import { scenarios } from "./scenarios";

export default defineExercise<Crm>({
  title: { en: "Check before you say “done”", ru: "Проверьте, прежде чем сказать «готово»" },
  version: 2,
  tools,
  functions: ["finish"],
  types: { Goal: z.object({ ticket_id: z.string(), order_ids: z.array(z.string()) }), Report: reportSchema },
  scenarios,
  generated,
  checks,
  tables: [tasksTable],
});
