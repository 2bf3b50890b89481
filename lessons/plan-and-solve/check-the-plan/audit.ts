// The task's three rules, applied to a plan as the model wrote it.
import type { Localized } from "@/lib/exercise";
import type { Case } from "../cases";
import type { Plan } from "../plans";

export interface Flaw {
  code: "wrong_input" | "undefined_name" | "unused_adjustment";
  text: Localized;
}

export function flawsOf({ variables, steps }: Plan, { amounts, required }: Case): Flaw[] {
  const flaws: Flaw[] = [];
  const found = (code: Flaw["code"], en: string, ru: string) => flaws.push({ code, text: { en, ru } });
  const sources = new Map<string, string[]>();
  for (const [name, value] of Object.entries(variables)) {
    sources.set(name, [name]);
    if (!(name in amounts)) {
      found("wrong_input", `${name} is not among the case's amounts`, `суммы ${name} в заявке нет`);
    } else if (amounts[name] !== value) {
      found(
        "wrong_input",
        `${name} is ${value}, and the case says ${amounts[name]}`,
        `у ${name} значение ${value}, а в заявке ${amounts[name]}`,
      );
    }
  }
  for (const { name, args } of steps) {
    for (const arg of args.filter((arg) => !sources.has(arg))) {
      found(
        "undefined_name",
        `the step ${name} uses ${arg}, which is neither a variable nor an earlier step`,
        `шаг ${name} использует имя ${arg}, которого нет ни в переменных, ни в предыдущих шагах`,
      );
    }
    sources.set(
      name,
      args.flatMap((arg) => sources.get(arg) ?? []),
    );
  }
  const last = steps.at(-1)?.name ?? "";
  for (const name of required.filter((name) => !sources.get(last)?.includes(name))) {
    found(
      "unused_adjustment",
      `the last step, ${last}, does not depend on ${name}`,
      `последний шаг, ${last}, не зависит от ${name}`,
    );
  }
  return flaws;
}
