import { type Draw, listTexts } from "@/lib/exercise";
import { deskWith } from "../desk";
import { CANCEL, RETURNS, TO_MIDNIGHT, talks, where } from "./conversations";

/** Seconds, on both sides of the cache's five minutes. */
const PAUSES = [20, 290, 310];

export function scenario(draw: Draw) {
  const customers = draw.list(1, 3, (index) =>
    draw.list(1, 2, () => [draw.pick([CANCEL, RETURNS, where(1001 + index)]), draw.pick(PAUSES)] as const),
  );
  const shufflesTools = draw.flag();
  const atNight = draw.flag(0.3);
  const questions = customers.map(({ length }) => length).join(" + ");
  const pauses = customers
    .flat()
    .slice(0, -1)
    .map(([, pause]) => pause)
    .join(", ");
  const [first = [], ...others] = customers.map((lines) => lines.flat());
  return {
    title: listTexts([
      { en: `Questions from each customer: ${questions}`, ru: `Вопросов у покупателей: ${questions}` },
      pauses !== "" && { en: `pauses of ${pauses} s`, ru: `паузы ${pauses} с` },
      shufflesTools && { en: "the tools’ order changes", ru: "порядок инструментов меняется" },
      atNight && { en: "around midnight", ru: "около полуночи" },
    ]),
    world: deskWith({ shufflesTools }),
    drive: talks([atNight ? TO_MIDNIGHT : 0, ...first], ...others),
  };
}
