async function quote(case_id: string) {
  const item = await get_case({ case_id });
  const cents = JSON.stringify(item.amounts);
  const content = `${item.problem}\nCents: ${cents}`;
  const messages: Message[] = [{ role: "user", content }];

  const plan = await askForPlan(messages);
  console.log(plan);
  // en: 2. On a flaw, ask for one repair. Then escalate.
  // ru: 2. При изъяне — одно исправление, затем escalate.
  const { value, flaw } = evaluate(plan, item);
  await submit_quote({ case_id, amount_cents: value });
}

type Outcome = { value?: number; flaw?: string };

function evaluate(plan: Plan, item: Case): Outcome {
  // en: 1. Return the last step's value, or a flaw such as
  // en: { flaw: "wrong_input: coupon" }.
  // ru: 1. Верните значение последнего шага или изъян,
  // ru: например { flaw: "wrong_input: coupon" }.
  return { value: plan.total };
}

const operations = {
  add: ([a, b]: number[]) => a + b,
  subtract: ([a, b]: number[]) => a - b,
  share: ([a, b, c]: number[]) => Math.round((a * b) / c),
};

const system = `List the variables, then plan the calculation.
Reply in bare JSON: {variables, steps: [{name, op, args}], total}.
variables maps the given names to cents; args are names only.
Operations: add(a, b), subtract(a, b), share(a, part, whole).`;

async function askForPlan(messages: Message[]): Promise<Plan> {
  const reply = await model({ system, messages });
  const text = reply.content.map((b) => b.text ?? "").join("");
  return JSON.parse(text);
}
