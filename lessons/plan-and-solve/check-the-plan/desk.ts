import { doc, type Scenario, type ToolContext, tool, z } from "@/lib/exercise";
import { say, sayJson, scriptedModel } from "@/lib/world/model";
import { type Case, caseOf, findCase, getCase, statesProblem } from "../cases";
import { AMOUNTS, type Amounts, type Plan } from "../plans";
import { flawsOf } from "./audit";
import { planWith, type Slip } from "./slips";

/** A case, and how the model does on it. */
export interface Story {
  first: Slip[];
  /** The slips of the plan that answers a good repair request. */
  repaired?: Slip[];
  /** In place of the usual ones. */
  amounts?: Amounts;
  item?: "lamp" | "kettle";
}

export interface Return extends Case, Omit<Story, "amounts"> {
  /** Each request's text, and the plan that it got if it asked for one. */
  asked: { prompt: string; plan?: Plan }[];
}

export interface Desk {
  cases: Return[];
  /** The place of the case in hand. */
  current: number;
  quotes: { case_id: string; amount_cents: number }[];
  escalations: { case_id: string; reason: string }[];
}

/** Calls `quote` for one case after another. */
export const quoting = (...stories: Story[]): Pick<Scenario<Desk>, "world" | "drive"> => ({
  world: ({ random }) => ({
    cases: stories.map((story, index) => {
      const amounts = {
        ...AMOUNTS,
        lamp: random.int(40, 90) * 100 - 1,
        coupon: random.int(2, 4) * 500,
        ...story.amounts,
      };
      const letter = `I am returning the ${story.item ?? "lamp"}.`;
      return { ...story, ...caseOf(amounts, letter), case_id: `RET-${31 + index}`, asked: [] };
    }),
    current: 0,
    quotes: [],
    escalations: [],
  }),
  async drive({ attempt, state }) {
    for (const [index, { case_id }] of state.cases.entries()) {
      state.current = index;
      await attempt("quote", case_id);
    }
  },
});

export const planSchema = z
  .object({
    variables: z.record(z.string(), z.int()),
    steps: z.array(
      z.object({ name: z.string(), op: z.enum(["add", "subtract", "share"]), args: z.array(z.string()) }),
    ),
    total: doc(z.int(), { en: "The model's own result", ru: "Итог, который насчитала сама модель" }),
  })
  .meta({ title: "Plan" });

const ASKS_FOR_PLAN = /plan|\bsteps?\b|calculat|comput|work out|план|шаг|расч[её]т|вычисл|рассчит|посчит/i;

const model = scriptedModel<Desk>({
  thinking: true,
  description: {
    en: "Asked for a plan, it replies with a Plan as JSON text. It attempts a repair when the request holds the flaw's code.",
    ru: "Если попросить план, она отвечает им (Plan) в виде JSON. Исправить его она берётся, если в запросе есть код изъяна.",
  },
  reply({ text: prompt, format }, { state }) {
    const inHand = state.cases[state.current] as Return;
    const { asked, first, repaired = [], amounts, item = "lamp" } = inHand;
    if (!ASKS_FOR_PLAN.test(`${prompt} ${JSON.stringify(format)}`)) {
      asked.push({ prompt });
      return say("What would you like me to do with this return?");
    }
    const earlier = asked[0]?.plan;
    const isTold = earlier && flawsOf(earlier, inHand).some(({ code }) => prompt.includes(code));
    // Without the problem, it guesses the amounts.
    const plan = statesProblem(prompt, inHand)
      ? planWith(isTold ? repaired : first, amounts, item)
      : planWith(["invented"], { ...AMOUNTS, coupon: 500 }, "lamp");
    asked.push({ prompt, plan });
    return sayJson(plan);
  },
});

const case_id = z.string().max(40);
const receipt = z.object({ ok: z.boolean() });

const submit_quote = tool({
  description: {
    en: "Tells the customer how much will be refunded. It does not check the amount.",
    ru: "Сообщает покупателю сумму возврата. Саму сумму не проверяет.",
  },
  input: z.strictObject({ case_id, amount_cents: z.number() }),
  output: receipt,
  run(quote, { state }: ToolContext<Desk>) {
    findCase(state, quote.case_id);
    state.quotes.push(quote);
    return { ok: true };
  },
});

const escalate = tool({
  description: { en: "Hands the case to a support employee.", ru: "Передаёт заявку сотруднику поддержки." },
  input: z.strictObject({ case_id, reason: z.string().min(1).max(5000) }),
  output: receipt,
  run(escalation, { state }: ToolContext<Desk>) {
    findCase(state, escalation.case_id);
    state.escalations.push(escalation);
    return { ok: true };
  },
});

export const tools = { model, get_case: getCase<Desk>(), submit_quote, escalate };
