import { defineExercise } from "@/lib/exercise";
import { CARRIERS, CHAIN, type Investigation, investigation, jobSchema } from "../carriers";
import { tables, tools } from "../worker";
import { generated } from "./generated";
import { limitChecks } from "./limit-checks";
import { outcomeSchema, resultChecks, returnsCheck } from "./result-checks";

export default defineExercise<Investigation>({
  title: { en: "Investigate six carriers", ru: "Проверьте шесть перевозчиков" },
  version: 2,
  tools,
  functions: ["investigate"],
  types: { Job: jobSchema, Outcome: outcomeSchema },
  scenarios: [
    {
      id: "calm",
      title: { en: "Every worker succeeds", ru: "Все субагенты справляются" },
      ...investigation(),
    },
    {
      id: "overlap",
      title: { en: "Two workers find the same order", ru: "Два субагента находят один заказ" },
      ...investigation({ findings: "overlapping" }),
    },
    {
      id: "crash",
      title: { en: "One worker fails", ru: "Один субагент падает" },
      ...investigation({ troubles: { Velox: "crashes" } }),
    },
    {
      id: "hang",
      title: { en: "One worker never answers", ru: "Один субагент завис" },
      ...investigation({ troubles: { SwiftShip: "hangs" } }),
    },
    {
      id: "wander",
      title: { en: "Two workers spend all that they are given", ru: "Два субагента тратят всё, что им дали" },
      ...investigation({ troubles: { NorthPost: "wanders", Parcelo: "wanders" } }),
    },
    {
      id: "chain",
      title: { en: "Three questions form a chain", ru: "Три вопроса образуют цепочку" },
      ...investigation({ after: CHAIN }),
    },
    {
      id: "broken-chain",
      title: { en: "The chain’s first worker fails", ru: "Первый субагент цепочки падает" },
      ...investigation({ after: CHAIN, troubles: { NorthPost: "crashes" } }),
    },
    {
      id: "rushed",
      title: { en: "There is time for only three", ru: "Времени хватит только на троих" },
      ...investigation({ stretched: true, timeLimitMs: 35_000, findings: "plenty" }),
    },
    {
      id: "hung-link",
      title: { en: "The chain’s second worker never answers", ru: "Второй субагент цепочки завис" },
      ...investigation({ after: CHAIN, troubles: { SwiftShip: "hangs" } }),
    },
    {
      id: "two-rounds",
      title: {
        en: "Just enough time and tokens; nothing is found",
        ru: "Времени и токенов впритык, находок нет",
      },
      ...investigation({ stretched: true, timeLimitMs: 46_000, tokenBudget: 90_000, findings: "none" }),
    },
    {
      id: "branches",
      title: {
        en: "Two questions wait for one, whose report is empty",
        ru: "Два вопроса ждут одного, а он ничего не нашёл",
      },
      ...investigation({
        carriers: CARRIERS.toReversed(),
        after: { BlueFreight: "Baltica", SwiftShip: "Velox", NorthPost: "Baltica" },
        findings: "uneven",
        timeLimitMs: 125_000,
      }),
    },
    {
      id: "all-fail",
      title: { en: "Every worker fails, on a smaller budget", ru: "Бюджет меньше, и не справляется никто" },
      ...investigation({
        tokenBudget: 50_003,
        troubles: {
          NorthPost: "crashes",
          SwiftShip: "wanders",
          BlueFreight: "crashes",
          Parcelo: "hangs",
          Velox: "wanders",
          Baltica: "hangs",
        },
      }),
    },
    {
      id: "rushed-chain",
      title: { en: "A chain, and time for only three", ru: "Цепочка, а времени хватит только на троих" },
      ...investigation({ after: CHAIN, stretched: true, timeLimitMs: 26_000 }),
    },
    {
      id: "three-hang",
      title: { en: "The first three workers never answer", ru: "Первые три субагента зависли" },
      ...investigation({ troubles: { NorthPost: "hangs", SwiftShip: "hangs", BlueFreight: "hangs" } }),
    },
  ],
  generated,
  checks: [returnsCheck, ...limitChecks, ...resultChecks],
  tables,
});
