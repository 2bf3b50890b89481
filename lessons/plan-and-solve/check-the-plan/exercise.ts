import { defineExercise, type Localized } from "@/lib/exercise";
import { checks } from "./checks";
import { type Desk, planSchema, quoting, type Story, tools } from "./desk";
import { generated } from "./generated";

const scenario = (id: string, title: Localized, ...stories: Story[]) => ({
  id,
  title,
  ...quoting(...stories),
});
const late = { late_credit: 300 };

export default defineExercise<Desk>({
  title: { en: "Check the plan, then do the sums", ru: "Проверьте план и посчитайте сами" },
  version: 2,
  tools,
  functions: ["quote"],
  types: { Plan: planSchema },
  scenarios: [
    scenario(
      "wrong-total",
      { en: "Right steps, wrong total", ru: "Шаги верны, итог — нет" },
      { first: ["arithmetic"] },
    ),
    scenario(
      "sound",
      {
        en: "Sound plans: a spare step, half a cent, zero and below",
        ru: "Верные планы: лишний шаг, полцента, ноль и минус",
      },
      { first: ["spareStep", "renamed"], item: "kettle", amounts: { ...late, return_label: 4500 } },
      { first: ["reordered"], amounts: { lamp: 3500, coupon: 1001 } },
      { first: ["arithmetic"], amounts: { lamp: 450, coupon: 0 } },
      { first: ["labelInWhole"] },
    ),
    scenario(
      "no-coupon",
      { en: "An adjustment is left out", ru: "Поправка пропущена" },
      { first: ["skipped"], repaired: ["arithmetic"] },
      { first: ["noCredit"], amounts: { late_credit: 450 } },
      { first: ["noLabel"], amounts: { ...late, return_label: 0 } },
    ),
    scenario(
      "dangling",
      { en: "A result never reaches the last step", ru: "Результат не доходит до последнего шага" },
      { first: ["dangling"] },
      { first: ["afterthought"] },
    ),
    scenario(
      "invented",
      { en: "Invented amounts, used and unused", ru: "Выдуманные суммы, нужные и нет" },
      { first: ["invented"] },
      { first: ["inventedZero"] },
    ),
    scenario(
      "miscopied",
      { en: "Miscopied amounts, used and unused", ru: "Перепутанные суммы, нужные и нет" },
      { first: ["miscopied"] },
      { first: ["miscopiedSpare"] },
      { first: ["swapped"], repaired: ["zeroed"] },
    ),
    scenario(
      "undefined",
      { en: "Names that nothing defines", ru: "Неопределённые имена" },
      { first: ["undefined"] },
      { first: ["unlisted"], repaired: ["spareUndefined"] },
    ),
    scenario(
      "too-early",
      { en: "A step uses a later one, or itself", ru: "Шаг ссылается на следующий или на себя" },
      { first: ["tooEarly"] },
      { first: ["ownResult"], repaired: ["dangling"] },
    ),
    scenario(
      "unrepairable",
      { en: "The repair breaks something else", ru: "Исправление ломает другое" },
      { first: ["skipped"], repaired: ["invented"] },
      { first: ["miscopied"], repaired: ["miscopied"] },
    ),
  ],
  generated,
  checks,
  tables: [
    { title: { en: "Quotes", ru: "Названные суммы" }, rows: (state) => state.quotes },
    { title: { en: "Escalations", ru: "Передано сотруднику" }, rows: (state) => state.escalations },
  ],
});
