import { type Draw, type Localized, listTexts } from "@/lib/exercise";
import { CARD, HAMBURG, LEIPZIG, type Line } from "../extractor";
import { inForce, isForgotten, type Statement } from "./oracle";
import {
  ANNA,
  ANNA_LATER,
  asksAndBlames,
  type Beat,
  HOTEL,
  hears,
  LODGE,
  NAMESAKE,
  playing,
  RIGA,
  type RuleId,
  restart,
  type Session,
  waitsUntil,
} from "./story";

type Remark = [name: Localized, role: Line[1], text: string];

const REMARKS: Remark[] = [
  [{ en: "Leipzig", ru: "Лейпциг" }, "customer", `I live at ${LEIPZIG}.`],
  [{ en: "Hamburg", ru: "Гамбург" }, "customer", `I have moved to ${HAMBURG}. Contact me by email.`],
  [{ en: "a short trip", ru: "короткая поездка" }, "customer", `Deliver to ${HOTEL} until 2026-11-09.`],
  [{ en: "a long trip", ru: "долгая поездка" }, "customer", `Deliver to ${LODGE} until 2026-11-20.`],
  [
    { en: "a past trip", ru: "прошлая поездка" },
    "customer",
    "Deliver to Pension Alma, Graz until 2026-11-01.",
  ],
  [{ en: "forget the address", ru: "забыть адрес" }, "customer", "Please forget my address."],
  [{ en: "forget the contact", ru: "забыть способ связи" }, "customer", "Please forget my contact."],
  [{ en: "the assistant’s guess", ru: "догадка агента" }, "assistant", `I assume you live at ${LEIPZIG}.`],
  [{ en: "a card number", ru: "номер карты" }, "customer", `Deliver to the holder of ${CARD}.`],
];

const REASONS: Record<Exclude<RuleId, "live-status">, Localized> = {
  "own-facts": { en: "Another customer said that.", ru: "Это слова другой покупательницы." },
  "worth-keeping": { en: "That candidate had to be skipped.", ru: "Этого кандидата нужно было пропустить." },
  forgets: { en: "She has since asked to forget it.", ru: "После этих слов она просила их забыть." },
  "newest-wins": {
    en: "Of her statements that are still in force, the one said last counts, whichever arrived last.",
    ru: "Из действующих фактов нужен тот, что сказан последним, в каком бы порядке ни пришли разговоры.",
  },
};

/** The rule that is broken by answering with this statement. */
function ruleAgainst(heard: Statement[], customer: string, said?: Statement): keyof typeof REASONS {
  if (!said) return "newest-wins";
  if (said.customer !== customer) return "own-facts";
  if (said.flaw) return "worth-keeping";
  return isForgotten(heard, said) ? "forgets" : "newest-wins";
}

const quizzes =
  (session: Session, topic: string): Beat =>
  (driver) => {
    const { heard } = driver.state;
    const right = inForce(heard, session.customer_id, topic, driver.now());
    return asksAndBlames(session, topic, right?.value ? [right.value, right.source_id] : null, (got) => {
      const said = heard.find(({ source_id }) => source_id === got?.source_id);
      const rule = ruleAgainst(heard, session.customer_id, said);
      return [rule, REASONS[rule]];
    })(driver);
  };

const listed = (names: Localized[], separator: string): Localized => ({
  en: names.map(({ en }) => en).join(separator),
  ru: names.map(({ ru }) => ru).join(separator),
});

export function scenario(draw: Draw) {
  const chats = draw.list(1, 4, () => draw.list(1, 2, () => draw.pick(REMARKS)));
  const arrivals = draw.shuffle([...chats.keys()]);
  if (draw.flag()) arrivals.push(arrivals[0] as number);
  const namesake = draw.flag(0.3);
  const restarts = draw.flag();

  const deliveries = arrivals.flatMap((index) => {
    const lines = (chats[index] ?? []).map(
      ([, ...said], line): Line => [`m${index + 1}-${line + 1}`, ...said],
    );
    // Hours apart, so that comparing dates is not enough.
    const chat = hears(index % 2 ? ANNA_LATER : ANNA, -5 + index / 8, ...lines);
    return restarts ? [chat, restart] : [chat];
  });
  const said = listed(
    chats.map((remarks) =>
      listed(
        remarks.map(([name]) => name),
        " + ",
      ),
    ),
    " → ",
  );
  const order = arrivals.map((index) => index + 1).join(", ");
  return {
    title: listTexts([
      { en: `Chats: ${said.en}`, ru: `Разговоры: ${said.ru}` },
      arrivals.some((index, place) => index !== place) && {
        en: `they arrive as ${order}`,
        ru: `приходят в порядке ${order}`,
      },
      namesake && { en: "a namesake", ru: "тёзка" },
      restarts && { en: "restarts", ru: "перезапуски" },
    ]),
    ...playing(
      ...(namesake ? [hears(NAMESAKE, -6, ["n1", "customer", `I live at ${RIGA}.`])] : []),
      ...deliveries,
      quizzes(ANNA, "contact"),
      quizzes(ANNA, "address"),
      ...["2026-11-09", "2026-11-20"].flatMap((date) => [waitsUntil(date), quizzes(ANNA, "address")]),
      ...(namesake ? [quizzes(NAMESAKE, "address")] : []),
    ),
  };
}
