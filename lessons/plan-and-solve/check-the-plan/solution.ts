async function quote(case_id: string) {
  const item = await get_case({ case_id });
  const cents = JSON.stringify(item.amounts);
  const content = `${item.problem}\nCents: ${cents}`;
  const messages: Message[] = [{ role: "user", content }];

  let plan = await askForPlan(messages);
  const first = evaluate(plan, item);
  if (first.flaw) {
    messages.push(
      { role: "assistant", content: JSON.stringify(plan) },
      { role: "user", content: `Fix this: ${first.flaw}` },
    );
    plan = await askForPlan(messages);
  }
  const { value, flaw } = evaluate(plan, item);
  if (flaw) await escalate({ case_id, reason: flaw });
  else await submit_quote({ case_id, amount_cents: value });
}

type Outcome = { value?: number; flaw?: string };

function evaluate(plan: Plan, item: Case): Outcome {
  // en: Each name's value, and the variables that it came from.
  // ru: Для каждого имени — значение и исходные переменные.
  const known = new Map();
  for (const [name, value] of Object.entries(plan.variables)) {
    if (item.amounts[name] !== value) {
      return { flaw: `wrong_input: ${name}` };
    }
    known.set(name, { value, sources: [name] });
  }
  for (const { name, op, args } of plan.steps) {
    const missing = args.find((arg) => !known.has(arg));
    if (missing) return { flaw: `undefined_name: ${missing}` };
    const inputs = args.map((arg) => known.get(arg));
    known.set(name, {
      value: operations[op](inputs.map(({ value }) => value)),
      sources: inputs.flatMap(({ sources }) => sources),
    });
  }
  const { value, sources } = known.get(plan.steps.at(-1).name);
  const unused = item.required.find((n) => !sources.includes(n));
  if (unused) return { flaw: `unused_adjustment: ${unused}` };
  return { value };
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
