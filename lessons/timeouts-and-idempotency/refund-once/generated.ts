import { type Draw, type Localized, listTexts } from "@/lib/exercise";
import { DAY_MS } from "@/lib/world/northwind";
import { lateDelivery, NEXT_DAY_MS, scratchedCase } from "../scenarios";
import { closedCard, type Mishap, type Visit, visiting } from "./visits";

type Option = [part: Visit, title?: Localized];

const claims = [lateDelivery, lateDelivery, scratchedCase, closedCard];

const gaps: Option[] = [
  [{}, { en: "a second later", ru: "через секунду" }],
  [{ afterMs: DAY_MS }, { en: "24 hours later", ru: "через 24 часа" }],
  [{ afterMs: NEXT_DAY_MS }, { en: "25 hours later", ru: "через 25 часов" }],
];

const lookups: Option[] = [
  [{}],
  [{ lookupFails: (index) => index === 0 }, { en: "the first lookup fails", ru: "сбой первого поиска" }],
  [{ lookupFails: (index) => index === 1 }, { en: "the second lookup fails", ru: "сбой второго поиска" }],
  [{ lookupFails: (index) => index < 2 }, { en: "two lookups fail", ru: "два сбоя поиска" }],
  [
    { lookupFails: (index) => index > 0 },
    { en: "only the first lookup works", ru: "работает только первый поиск" },
  ],
  [{ lookupFails: () => true }, { en: "lookups are down", ru: "поиск не работает" }],
];

const outages: Option[] = [
  [{ outage: "deaf" }, { en: "every request is lost", ru: "все запросы теряются" }],
  [{ outage: "queued" }, { en: "every request is delayed", ru: "все запросы задерживаются" }],
];

const mishapTitles: Record<Mishap, Localized> = {
  late: { en: "a request is delayed", ru: "запрос задержался" },
  lostReply: { en: "a reply is lost", ru: "ответ потерялся" },
  unavailable: { en: "the provider is unavailable", ru: "провайдер недоступен" },
  paidWithError: { en: "a request ends in internal_error", ru: "запрос кончается ошибкой internal_error" },
};

function drawRequests(draw: Draw): Option[] {
  if (draw.flag(0.3)) return [draw.pick(outages)];
  const mishaps = draw.list(0, 2, () => draw.pick(Object.keys(mishapTitles) as Mishap[]));
  return mishaps.map((name) => [{ mishaps }, mishapTitles[name]]);
}

function drawVisit(draw: Draw, index: number): { visit: Visit; title: Localized } {
  const claim = draw.pick(claims);
  const options = [draw.pick(gaps)].filter(() => index > 0);
  if (draw.flag() && index > 0)
    options.push([{ restart: true }, { en: "after a restart", ru: "после перезапуска" }]);
  if (draw.flag(0.3))
    options.push([{ reordered: true }, { en: "fields reordered", ru: "поля в другом порядке" }]);
  if (claim === closedCard) options.push([{}, { en: "the card is closed", ru: "карта закрыта" }]);
  options.push(draw.pick(lookups), ...drawRequests(draw));
  const titleIn = (locale: "en" | "ru") =>
    [claim.claim_id, ...options.flatMap(([, title]) => title?.[locale] ?? [])].join(", ");
  return {
    visit: Object.assign({ claim }, ...options.map(([part]) => part)),
    title: { en: titleIn("en"), ru: titleIn("ru") },
  };
}

export const generated = {
  count: 6,
  scenario(draw: Draw) {
    const drawn = draw.list(1, 3, (index) => drawVisit(draw, index));
    const atMidnight = draw.flag(0.3);
    return {
      title: listTexts([
        atMidnight && { en: "A second before midnight", ru: "За секунду до полуночи" },
        ...drawn.map(({ title }) => title),
      ]),
      ...visiting(
        drawn.map(({ visit }) => visit),
        { atMidnight },
      ),
    };
  },
};
