import { type Draw, listTexts, localize } from "@/lib/exercise";
import { FIXABLE } from "../claims";
import { MAX_DRAFTS } from "./checks";
import { claiming, OLD_NOTES } from "./claiming";

const NOTICES = {
  all: undefined,
  first: { en: "reflections name one violation only", ru: "рефлексия называет только одно нарушение" },
  none: { en: "reflections praise the draft", ru: "рефлексия хвалит черновик" },
};

function scenario(draw: Draw) {
  const codes = draw.shuffle(FIXABLE);
  const habits = draw
    .list(0, MAX_DRAFTS, () => draw.int(1, 2))
    .map((count) => codes.splice(0, count))
    .filter((mistakes) => mistakes.length);
  const stubborn = draw.flag(0.25) ? habits.flat().slice(-1) : [];
  const notices = draw.pick(["all", "first", "none"] as const);
  const inherited = OLD_NOTES.slice(0, draw.int(0, OLD_NOTES.length));
  const daysAgo = draw.pick([14, 0, 29, 30, 31]);
  const rudeDraft = draw.flag(0.3) ? draw.int(1, MAX_DRAFTS) : undefined;
  const title = listTexts([
    localize(
      {
        en: "{n, plural, =0 {No mistakes} other {New mistakes by draft: {list}}}",
        ru: "{n, plural, =0 {Ошибок нет} other {Новые ошибки по черновикам: {list}}}",
      },
      { n: habits.length, list: habits.map((mistakes) => mistakes.join(" + ")).join(", ") },
    ),
    stubborn.length && { en: `${stubborn} is never fixed`, ru: `${stubborn} так и не исправляется` },
    NOTICES[notices],
    inherited.length && { en: `old notes: ${inherited.length}`, ru: `старых заметок: ${inherited.length}` },
    daysAgo !== 14 && { en: `days since the loss: ${daysAgo}`, ru: `дней после потери: ${daysAgo}` },
    rudeDraft && { en: `draft ${rudeDraft} is rude`, ru: `черновик № ${rudeDraft} грубый` },
  ]);
  return { title, ...claiming({ habits, stubborn, notices, inherited, daysAgo, rudeDraft }) };
}

export const generated = { count: 5, scenario };
