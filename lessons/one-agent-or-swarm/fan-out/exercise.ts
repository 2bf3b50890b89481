import { defineExercise } from "@/lib/exercise";
import { CHAIN, type Investigation, investigation, jobSchema } from "../carriers";
import { tables, tools } from "../worker";

export default defineExercise<Investigation>({
  title: { en: "A worker for each carrier", ru: "По субагенту на перевозчика" },
  tools,
  functions: ["investigate"],
  types: { Job: jobSchema },
  scenarios: [
    {
      id: "independent",
      title: { en: "Six separate questions", ru: "Шесть независимых вопросов" },
      ...investigation({ findings: "overlapping" }, "call"),
    },
    {
      id: "chain",
      title: { en: "One pallet, three carriers", ru: "Одна паллета, три перевозчика" },
      ...investigation({ after: CHAIN }, "call"),
    },
    {
      id: "crash",
      title: { en: "One worker fails", ru: "Один субагент падает" },
      ...investigation({ troubles: { Velox: "crashes" } }, "call"),
    },
  ],
  tables,
});
