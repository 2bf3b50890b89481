import { defineExercise } from "@/lib/exercise";
import { issueRefund, refundsTable } from "@/lib/world/northwind";
import { createDesk, type Desk, screen_input } from "../desk";
import { model } from "../model";

export default defineExercise<Desk>({
  title: { en: "Two agents and a guardrail", ru: "Два агента и guardrail" },
  library: "openai-agents",
  tools: { model, screen_input, issue_refund: issueRefund() },
  scenarios: [{ id: "desk", title: { en: "The support desk", ru: "Служба поддержки" }, world: createDesk }],
  tables: [refundsTable()],
});
