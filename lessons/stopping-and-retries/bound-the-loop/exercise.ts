import { defineExercise, validRequests } from "@/lib/exercise";
import { type Desk, lookups, model } from "../desk";
import { limitsSchema, outcomeSchema } from "./contract";
import { generated } from "./generated";
import { history } from "./history-check";
import { answers, deadline, honestStatus, progress, stuck, turnLimit } from "./limit-checks";
import { pauses, permanentErrors, transientErrors } from "./retry-checks";
import { scenarios } from "./scenarios";

export default defineExercise<Desk>({
  title: { en: "Give the loop limits", ru: "Ограничьте цикл" },
  version: 2,
  tools: { model, ...lookups },
  functions: ["run"],
  types: { Limits: limitsSchema, Outcome: outcomeSchema },
  scenarios,
  generated,
  checks: [
    validRequests(),
    answers,
    permanentErrors,
    transientErrors,
    pauses,
    deadline,
    turnLimit,
    history,
    stuck,
    progress,
    honestStatus,
  ],
});
