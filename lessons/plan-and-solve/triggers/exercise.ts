import { defineExercise } from "@/lib/exercise";
import { say, sayJson, scriptedModel } from "@/lib/world/model";
import { type Case, caseOf, getCase, statesProblem } from "../cases";
import { AMOUNTS, formula, type Slip, workOut, writePlan } from "../plans";

interface Desk {
  cases: [Case];
  misreads: boolean;
}

const model = scriptedModel<Desk>({
  thinking: true,
  description: {
    en: "It works out a refund, and reacts to three words in the prompt: plan, variables and JSON.",
    ru: "Она считает сумму возврата и реагирует на три слова в промпте: plan, variables и JSON.",
  },
  reply({ text }, { state }) {
    const [item] = state.cases;
    if (!statesProblem(text, item)) return say("I need the problem and its amounts.");
    const slips: Slip[] = ["arithmetic"];
    if (!/\bplan/i.test(text)) slips.push("skipped");
    if (!/\bvariables/i.test(text)) slips.push("miscopied");
    if (state.misreads) slips.push("misread");
    const plan = writePlan(item.amounts, slips);
    if (/\bjson\b/i.test(text)) return sayJson(plan);

    const values = workOut(plan, slips);
    const inputs = Object.entries(plan.variables).map(([name, cents]) => `${name} ${cents}`);
    const lines = [
      ...(slips.includes("miscopied") ? [] : [`Variables: ${inputs.join(", ")}`]),
      ...(slips.includes("skipped")
        ? []
        : [`Plan: find ${plan.steps.map(({ name }) => name).join(", then ")}`]),
      ...plan.steps.map(({ name, op, args }) => {
        const numbers = args.map((arg) => values[arg]);
        return `${name} = ${formula(op, numbers)} = ${values[name]}`;
      }),
    ];
    return say(lines.join("\n"));
  },
});

export default defineExercise<Desk>({
  title: { en: "One problem, several prompts", ru: "Одна задача, разные промпты" },
  tools: { model, get_case: getCase() },
  scenarios: [
    {
      id: "plain",
      title: { en: "A plain letter", ru: "Простое письмо" },
      world: () => ({ cases: [caseOf(AMOUNTS)], misreads: false }),
    },
    {
      id: "roundabout",
      title: { en: "A roundabout letter", ru: "Путаное письмо" },
      world: () => ({
        cases: [caseOf(AMOUNTS, "I meant to return the kettle, but it has grown on me. Take the other one.")],
        misreads: true,
      }),
    },
  ],
  starterTitle: { en: "Three prompts", ru: "Три промпта" },
  presets: [{ id: "in-code", title: { en: "Code does the sums", ru: "Считает код" } }],
});
