// The ways in which the model's plan can differ from the plain, sound one.
import type { Localized } from "@/lib/exercise";
import { type Amounts, type Plan, type Step, workOut, writePlan } from "../plans";

type Edit = (plan: Plan, amounts: Amounts) => void;

const step = (name: string, op: Step["op"], ...args: string[]): Step => ({ name, op, args });

/** Takes a step out of the chain: what used its result uses its first argument. */
function bypass({ steps }: Plan, isIt: (step: Step) => boolean) {
  const skipped = steps.find(isIt);
  if (!skipped) return;
  steps.splice(steps.indexOf(skipped), 1);
  for (const other of steps)
    other.args = other.args.map((arg) => (arg === skipped.name ? `${skipped.args[0]}` : arg));
}

const without =
  (name: string): Edit =>
  (plan) =>
    bypass(plan, ({ args }) => args[1] === name);

/** Subtracts one more thing from the result. */
const deduct = ({ steps }: Plan, name: string) =>
  steps.push(step(`less_${name}`, "subtract", `${steps.at(-1)?.name}`, name));

const slip = (en: string, ru: string, edit: Edit) => ({ title: { en, ru } satisfies Localized, edit });

/** These leave a plan sound. */
export const QUIRKS = {
  spareStep: slip("a spare step", "лишний шаг", ({ variables, steps }, amounts) => {
    variables.shipping ??= amounts.shipping ?? 0;
    steps.unshift(step("with_shipping", "add", "lamp", "shipping"));
  }),
  reordered: slip("the variables in another order", "переменные в другом порядке", (plan) => {
    plan.variables = Object.fromEntries(Object.entries(plan.variables).reverse());
  }),
  renamed: slip("the last step has another name", "последний шаг назван иначе", ({ steps }) => {
    Object.assign(steps.at(-1) ?? {}, { name: "amount_due" });
  }),
};

export const FLAWS = {
  skipped: slip("the coupon is left out", "купон пропущен", (plan) => {
    without("discount")(plan, {});
    plan.steps = plan.steps.filter(({ name }) => name !== "discount");
  }),
  dangling: slip("the discount is never subtracted", "скидка не вычтена", without("discount")),
  noLabel: slip("the return label is not even listed", "этикетка даже не упомянута", (plan) => {
    without("return_label")(plan, {});
    delete plan.variables.return_label;
  }),
  noCredit: slip("the last adjustment is left out", "последняя поправка пропущена", (plan, amounts) =>
    without("late_credit" in amounts ? "late_credit" : "return_label")(plan, amounts),
  ),
  afterthought: slip("one more step follows the refund", "после возврата есть ещё шаг", ({ steps }) => {
    steps.push(step("order_total", "add", "lamp", "kettle"));
  }),
  invented: slip("an invented fee", "выдуманный сбор", (plan) => {
    plan.variables.restocking_fee = 500;
    deduct(plan, "restocking_fee");
  }),
  inventedZero: slip(
    "an invented amount of 0, unused",
    "выдуманная сумма 0, нигде не нужная",
    ({ variables }) => {
      variables.tax = 0;
    },
  ),
  miscopied: slip("a miscopied amount", "перепутанная сумма", ({ variables }) => {
    variables.return_label = 540;
  }),
  miscopiedSpare: slip(
    "an unused amount is a cent out",
    "ненужная сумма ошибочна на цент",
    (plan, amounts) => {
      plan.variables = { shipping: 0, ...plan.variables };
      plan.variables.shipping = (amounts.shipping ?? 0) - 1;
    },
  ),
  zeroed: slip("a price is copied as 0", "цена переписана как 0", ({ variables }) => {
    variables.kettle = 0;
  }),
  swapped: slip(
    "two prices are swapped",
    "две цены перепутаны местами",
    ({ variables }, { lamp, kettle }) => {
      Object.assign(variables, { lamp: kettle, kettle: lamp });
    },
  ),
  undefined: slip("a name that nothing defines", "неопределённое имя", (plan) => {
    plan.steps = plan.steps.filter(({ name }) => name !== "goods");
  }),
  tooEarly: slip("a step uses a later one", "шаг ссылается на следующий", ({ steps }) => {
    const place = steps.findIndex(({ name }) => name === "goods");
    steps.splice(place + 1, 0, ...steps.splice(place, 1));
  }),
  unlisted: slip(
    "an amount is used but not listed",
    "сумма использована, но не объявлена",
    ({ variables }) => {
      delete variables.lamp;
    },
  ),
  ownResult: slip("a step uses itself", "шаг ссылается на себя", ({ steps }) => {
    steps.push(step("net", "add", `${steps.at(-1)?.name}`, "net"));
  }),
  spareUndefined: slip("a spare step uses an unknown name", "в лишнем шаге неизвестное имя", ({ steps }) => {
    steps.splice(1, 0, step("with_tax", "add", "kettle", "vat"));
  }),
};

export const SLIPS = {
  ...QUIRKS,
  ...FLAWS,
  // Sound by the task's rules, though only a third argument leads to a required name.
  labelInWhole: slip("the label counts only in a share", "этикетка учтена только в доле", (plan) => {
    without("return_label")(plan, {});
    plan.steps.splice(1, 0, step("whole", "add", "goods", "return_label"));
    plan.steps.find(({ op }) => op === "share")?.args.splice(2, 1, "whole");
  }),
  arithmetic: slip("a wrong total", "неверный итог", () => {}),
};

export type Slip = keyof typeof SLIPS;

export function planWith(slips: Slip[], amounts: Amounts, item: "lamp" | "kettle"): Plan {
  const plan = writePlan(amounts, item === "kettle" ? ["misread"] : []);
  for (const name of slips) SLIPS[name].edit(plan, amounts);
  const total = workOut(plan)[`${plan.steps.at(-1)?.name}`] ?? 0;
  return { ...plan, total: (Number.isFinite(total) ? total : 0) + (slips.includes("arithmetic") ? 45 : 0) };
}
