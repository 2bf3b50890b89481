import { doc, type ToolContext, ToolError, tool, z } from "@/lib/exercise";
import type { Amounts } from "./plans";

const caseSchema = z
  .object({
    case_id: z.string(),
    problem: doc(z.string(), {
      en: "The customer's letter and the returns policy",
      ru: "Письмо покупателя и правила возврата",
    }),
    amounts: doc(z.record(z.string(), z.int()), {
      en: "Every amount on the order by name, in cents",
      ru: "Все суммы по заказу: имя и значение в центах",
    }),
    required: doc(z.array(z.string()), {
      en: "The amounts that the result must take into account",
      ru: "Суммы, которые обязательно должны войти в результат",
    }),
  })
  .meta({ title: "Case" });

export type Case = z.infer<typeof caseSchema>;

const POLICY =
  "Policy: refund the price of the returned item, less its proportional part of the coupon, less the return label. Shipping is not refunded.";

export function caseOf(amounts: Amounts, letter = "I am returning the lamp."): Case {
  const credit = "late_credit" in amounts ? " The parcel was late, so add the late credit." : "";
  return {
    case_id: "RET-31",
    problem: `Customer: ${letter} ${POLICY}${credit}`,
    amounts,
    required: ["coupon", "return_label", "late_credit"].filter((name) => name in amounts),
  };
}

export function findCase({ cases }: { cases: Case[] }, id: string): Case {
  const found = cases.find(({ case_id }) => case_id === id);
  if (found) return caseSchema.parse(found);
  throw new ToolError("not_found", { en: `There is no case ${id}`, ru: `Заявки ${id} не существует` });
}

export const getCase = <State extends { cases: Case[] }>() =>
  tool({
    description: { en: "Returns a return case by its ID.", ru: "Выдаёт заявку на возврат по её ID." },
    input: z.strictObject({ case_id: z.string().max(40) }),
    output: caseSchema,
    readOnly: true,
    run: ({ case_id }, { state }: ToolContext<State>) => findCase(state, case_id),
  });

/** Whether a request holds the letter, the policy and every amount, in any layout. */
export const statesProblem = (text: string, { problem, amounts }: Case): boolean =>
  text.includes(problem) &&
  Object.entries(amounts).every(([name, cents]) => text.includes(name) && text.includes(String(cents)));
