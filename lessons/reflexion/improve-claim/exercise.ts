import { defineExercise } from "@/lib/exercise";
import { FIXABLE } from "../claims";
import { type Desk, model, submit_claim, validate_claim } from "../desk";
import { checks } from "./checks";
import { claiming, OLD_NOTES } from "./claiming";
import { generated } from "./generated";

export default defineExercise<Desk>({
  title: { en: "Improve a claim until it passes", ru: "Доведите претензию до подачи" },
  version: 2,
  tools: { model, validate_claim, submit_claim },
  functions: ["claim"],
  scenarios: [
    {
      id: "one-revision",
      title: { en: "One revision is enough", ru: "Хватает одной правки" },
      ...claiming({ habits: [["AMOUNT_OVER_CAP", "NO_CONTACT"]] }),
    },
    {
      id: "remembered",
      title: { en: "An old note prevents the mistake", ru: "Старая заметка предотвращает ошибку" },
      ...claiming({
        habits: [["AMOUNT_OVER_CAP"]],
        inherited: ["BlueFreight pays $100 at most (AMOUNT_OVER_CAP)."],
        isPadded: true,
      }),
    },
    {
      id: "recurring",
      title: { en: "Forgotten mistakes come back", ru: "Забытые ошибки возвращаются" },
      ...claiming({ habits: [["NO_CONTACT"], ["AMOUNT_OVER_CAP"], ["TOO_LONG"]] }),
    },
    {
      id: "self-praise",
      title: { en: "The model praises its own draft", ru: "Модель хвалит свой черновик" },
      ...claiming({
        habits: [["NO_INVOICE", "TOO_LONG", "NO_CONTACT"], ["NO_TRACKING_ID"]],
        notices: "none",
      }),
    },
    {
      id: "full-memory",
      title: { en: "There are six notes already, two of them alike", ru: "Заметок уже шесть, две одинаковы" },
      ...claiming({
        habits: [["NO_TRACKING_ID"], ["NO_CONTACT"]],
        inherited: [...OLD_NOTES, ...OLD_NOTES.slice(-1)],
      }),
    },
    {
      id: "low-pass",
      title: {
        en: "The draft that passes scores less than one that failed",
        ru: "У принятого черновика оценка ниже, чем у отклонённого",
      },
      ...claiming({ habits: [["NO_CONTACT"]], rudeDraft: 2, daysAgo: 30, inherited: OLD_NOTES.slice(0, 2) }),
    },
    {
      id: "regression",
      title: { en: "Every fix breaks something else", ru: "Каждая правка ломает что-то ещё" },
      ...claiming({ habits: [["AMOUNT_OVER_CAP"], ["NO_CONTACT"], ["NO_INVOICE"], ["TOO_LONG"]] }),
    },
    {
      id: "two-claims",
      title: {
        en: "Two claims: the best draft comes last, then first",
        ru: "Две претензии: лучший черновик то последний, то первый",
      },
      ...claiming(
        { habits: [["AMOUNT_OVER_CAP"], ["NO_INVOICE"], ["NO_TRACKING_ID"], ["NO_CONTACT"]] },
        {
          habits: [["TOO_LONG", "NO_CONTACT"], ["AMOUNT_OVER_CAP"]],
          stubborn: ["AMOUNT_OVER_CAP"],
          notices: "first",
          inherited: OLD_NOTES.slice(0, 3),
          daysAgo: 21,
        },
      ),
    },
    {
      id: "all-zero",
      title: { en: "Every draft scores 0", ru: "У всех черновиков оценка 0" },
      ...claiming({ habits: [FIXABLE], stubborn: FIXABLE }),
    },
    {
      id: "impossible",
      title: { en: "The deadline has passed", ru: "Срок подачи истёк" },
      ...claiming({ habits: [["NO_INVOICE"]], daysAgo: 45 }),
    },
  ],
  generated,
  checks,
  tables: [
    {
      title: { en: "Filed claims", ru: "Поданные претензии" },
      rows: ({ claims }) => claims.flatMap(({ submitted }) => submitted.map((draft) => ({ draft }))),
    },
  ],
});
