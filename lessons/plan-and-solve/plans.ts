// The refund calculation as a model writes it, with the slips that it can make.
export type Amounts = Record<string, number>;

export interface Step {
  name: string;
  op: "add" | "subtract" | "share";
  args: string[];
}

export interface Plan {
  variables: Amounts;
  steps: Step[];
  total: number;
}

export type Slip = "skipped" | "miscopied" | "arithmetic" | "misread";

export const AMOUNTS = { lamp: 4900, kettle: 3500, shipping: 600, coupon: 1000, return_label: 450 };

const operations: Record<Step["op"], (...values: number[]) => number> = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  share: (amount, part, whole) => Math.round((amount * part) / whole),
};

/** Every name's value. A slip in arithmetic spoils the division, and all that follows from it. */
export function workOut({ variables, steps }: Omit<Plan, "total">, slips: Slip[] = []): Amounts {
  const values = { ...variables };
  for (const { name, op, args } of steps) {
    const error = op === "share" && slips.includes("arithmetic") ? -45 : 0;
    values[name] = operations[op](...args.map((arg) => values[arg] ?? 0)) + error;
  }
  return values;
}

export function writePlan(amounts: Amounts, slips: Slip[] = []): Plan {
  const has = (slip: Slip) => slips.includes(slip);
  const item = has("misread") ? "kettle" : "lamp";
  const steps: Step[] = [];
  const step = (name: string, op: Step["op"], ...args: string[]) => {
    steps.push({ name, op, args });
    return name;
  };
  let running: string = item;
  if (!has("skipped")) {
    step("goods", "add", "lamp", "kettle");
    step("discount", "share", "coupon", item, "goods");
    running = step("paid", "subtract", item, "discount");
  }
  if ("late_credit" in amounts) running = step("credited", "add", running, "late_credit");
  step("refund", "subtract", running, "return_label");

  const known: Amounts = { ...amounts };
  if (has("miscopied")) known.return_label = 540;
  const used = steps.flatMap(({ args }) => args);
  const variables = Object.fromEntries(Object.entries(known).filter(([name]) => used.includes(name)));
  if (has("skipped")) variables.coupon = amounts.coupon ?? 0;
  const total = workOut({ variables, steps }, slips).refund ?? 0;
  return { variables, steps, total };
}

/** A step's right-hand side, such as `1000 × 4900 / 8400`. */
export function formula(op: Step["op"], [a, b, c]: (string | number | undefined)[]): string {
  return { add: `${a} + ${b}`, subtract: `${a} − ${b}`, share: `${a} × ${b} / ${c}` }[op];
}
