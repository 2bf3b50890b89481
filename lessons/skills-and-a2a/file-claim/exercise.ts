import { defineExercise, type Scenario } from "@/lib/exercise";
import type { ClaimsWorld, Plan } from "../claims-agent";
import { claimsWorld, tasksTable, tools, types } from "../tools";
import { delegating, FACTS } from "./delegations";
import { scenario } from "./generated";
import { oddFiles } from "./odd-files";
import { skillChecks } from "./skill-checks";
import { taskChecks } from "./task-checks";

const drafting = (id: string, en: string, ru: string, ticket: string, files = {}): Scenario<ClaimsWorld> => ({
  id,
  title: { en, ru },
  world: claimsWorld({}, files),
  async drive({ attempt }) {
    const claim = await attempt("draft_claim", ticket);
    if (claim.ok && typeof claim.value === "string") await attempt("delegate", claim.value, FACTS);
  },
});

const claims = (id: string, en: string, ru: string, ...plans: Partial<Plan>[]): Scenario<ClaimsWorld> => ({
  id,
  title: { en, ru },
  world: claimsWorld(),
  drive: delegating(...plans),
});

export default defineExercise<ClaimsWorld>({
  title: { en: "Draft a claim and see it through", ru: "Составьте претензию и доведите её до конца" },
  version: 2,
  tools,
  types,
  functions: ["draft_claim", "delegate"],
  scenarios: [
    drafting("forty", "Forty skills", "Сорок навыков", "My NorthPost parcel NP-4471 is lost."),
    drafting(
      "broken",
      "Broken and unusual skills",
      "Испорченные и необычные навыки",
      "NorthPost left NP-5120 damaged.",
      oddFiles,
    ),
    claims(
      "questions",
      "Questions, and answers such as 0",
      "Вопросы и ответы вроде нуля",
      { asks: ["value_cents", "dispatched_on"] },
      { asks: ["refunded_cents", "insured", "safe_place", "value_cents", "insured"], workMs: 0 },
    ),
    claims(
      "cluttered",
      "Several artifacts and parts",
      "Несколько артефактов и частей",
      { cluttered: true },
      { cluttered: true, asks: ["dispatched_on"] },
    ),
    claims(
      "unknown",
      "A question you cannot answer",
      "Вопрос без ответа",
      { asks: ["photo_url"] },
      { asks: ["value_cents", "photo_url"], workMs: 0 },
    ),
    claims(
      "auth",
      "Someone must sign in",
      "Нужна авторизация",
      { ending: "auth" },
      { ending: "auth", asks: ["value_cents"], workMs: 0 },
    ),
    claims(
      "rejected",
      "Rejected or cancelled by NorthPost",
      "NorthPost отклоняет или отменяет задачу",
      { ending: "rejected" },
      { ending: "rejected", workMs: 0 },
      { ending: "canceled" },
    ),
    claims(
      "failed",
      "Failed",
      "Задача завершилась сбоем",
      { ending: "failed", latencyMs: 1 },
      { ending: "failed", cluttered: true, workMs: 12_000 },
    ),
    claims(
      "empty",
      "Completed, with no receipt",
      "Завершена без квитанции",
      { ending: "empty" },
      { ending: "empty", cluttered: true },
    ),
    claims(
      "endless",
      "Endless work, slow responses, endless questions",
      "Бесконечная работа, медленные ответы, бесконечные вопросы",
      { asks: ["value_cents", "dispatched_on"], ending: "endless" },
      { ending: "endless", latencyMs: 1500, openingMs: 12_000 },
      { asks: Array(60).fill("value_cents"), ending: "endless", workMs: 0, latencyMs: 1500 },
    ),
    claims(
      "last-moment",
      "Too late to cancel",
      "Отменять уже поздно",
      { ending: "endless", endsOnCancel: "filed" },
      { ending: "endless", endsOnCancel: "failed", latencyMs: 1500 },
      { ending: "auth", endsOnCancel: "filed", cluttered: true },
      { asks: ["photo_url"], endsOnCancel: "empty" },
      { workMs: 59_500 },
    ),
  ],
  generated: { count: 8, scenario },
  checks: [...skillChecks, ...taskChecks],
  tables: [tasksTable],
});
