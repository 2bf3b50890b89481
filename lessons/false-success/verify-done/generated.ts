import { type Draw, type Localized, listTexts } from "@/lib/exercise";
import { MAX_LAG_MS, TICKET } from "../crm";
import { type Fate, type RepairFate, type Story, told } from "./story";

const ORDERS = ["NW-1005", "NW-1001", "NW-1004"];
const STRAY_ORDER = "NW-1010";

interface Case {
  title: Localized;
  fates: Fate[];
  repair?: RepairFate;
}

const cases: Case[] = [
  { title: { en: "saved", ru: "задача создана" }, fates: ["saved"] },
  { title: { en: "no call", ru: "вызова не было" }, fates: [] },
  { title: { en: "saved earlier", ru: "задача создана раньше" }, fates: ["savedEarlier"] },
  { title: { en: "saved twice", ru: "создано две задачи" }, fates: ["lostReply", "saved"] },
  { title: { en: "dropped", ru: "запись потеряна" }, fates: ["dropped"] },
  { title: { en: "locked", ru: "заказ заблокирован" }, fates: ["locked"] },
  {
    title: { en: "the repair is dropped", ru: "исправление потеряно" },
    fates: ["dropped"],
    repair: "dropped",
  },
  { title: { en: "the repair throws", ru: "исправление падает" }, fates: [], repair: "refused" },
  {
    title: { en: "the repair’s reply is lost", ru: "ответ на исправление потерян" },
    fates: [],
    repair: "lostReply",
  },
];

const reads: (Pick<Story, "blips" | "outage"> & { title?: Localized })[] = [
  {},
  { blips: { before: "late" }, title: { en: "a late read fails", ru: "сбой чтения после паузы" } },
  {
    blips: { after: "first" },
    title: { en: "a read fails after a repair", ru: "сбой чтения после исправления" },
  },
  {
    blips: { before: "first", after: "late" },
    title: { en: "a read fails before a repair, and one after", ru: "сбой чтения и до исправления, и после" },
  },
  {
    outage: { stage: "before", from: "late" },
    title: { en: "reads soon go down", ru: "чтение скоро отказывает" },
  },
  {
    outage: { stage: "after", from: "late" },
    title: { en: "reads go down soon after a repair", ru: "вскоре после исправления чтение отказывает" },
  },
];

export const generated = {
  count: 6,
  scenario(draw: Draw) {
    const orders = draw.list(1, 3, (index) => ({ order: ORDERS[index] as string, ...draw.pick(cases) }));
    const lagMs = draw.pick([0, MAX_LAG_MS, MAX_LAG_MS - 1000]);
    const { title, ...trouble } = draw.pick(reads);
    const [hasStray, hasOthers] = [draw.flag(), draw.flag()];
    const goal = orders.map(({ order }) => order);
    const calls: Story["calls"] = orders.flatMap(({ order, fates }) =>
      fates.map((fate): [string, Fate] => [order, fate]),
    );
    return {
      title: listTexts([
        ...orders.map(({ order, title }) => ({ en: `${order}: ${title.en}`, ru: `${order}: ${title.ru}` })),
        lagMs && { en: `reads lag by ${lagMs / 1000} s`, ru: `чтение отстаёт на ${lagMs / 1000} с` },
        title,
        hasStray && { en: "a task for the wrong order", ru: "задача не по тому заказу" },
        hasOthers && { en: "tasks from other tickets", ru: "задачи по другим обращениям" },
      ]),
      ...told({
        ticket: draw.pick([TICKET, "TK-317"]),
        goal,
        calls: hasStray ? [[STRAY_ORDER, "saved"], ...calls] : calls,
        otherTickets: hasOthers ? goal : [],
        repairs: Object.fromEntries(orders.flatMap(({ order, repair }) => (repair ? [[order, repair]] : []))),
        lagMs,
        ...trouble,
      }),
    };
  },
};
