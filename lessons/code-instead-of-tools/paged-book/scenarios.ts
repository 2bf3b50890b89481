import type { Exercise } from "@/lib/exercise";
import { type PagedEntry, smallPages } from "./small-pages";
import { createPagedWorld, type PagedWorld } from "./world";

/** The task promises no more, so that a wordy report fits too. */
const MAX_LOCKED = 6;

const late: PagedEntry = {};
const onTime: PagedEntry = { days_late: 0 };
const times = <T>(count: number, item: T) => Array<T>(count).fill(item);

export const scenarios: Exercise<PagedWorld>["scenarios"] = [
  {
    id: "busy-crm",
    title: { en: "A busy CRM", ru: "CRM под нагрузкой" },
    world: (options) =>
      createPagedWorld(options, {
        pageSizes: [250, 250, 250, 250, 250, 130],
        firstId: 100_001,
        late: 58,
        cancelled: 6,
        withTask: 8,
        locked: 3,
      }),
  },
  {
    id: "uneven-pages",
    title: { en: "Uneven pages", ru: "Неполные страницы" },
    world: (options) =>
      createPagedWorld(options, {
        pageSizes: [80, 35, 0, 80, 80, 12, 80, 0],
        firstId: 300_001,
        late: 36,
        cancelled: 3,
        withTask: 4,
        locked: 2,
      }),
  },
  {
    id: "one-page",
    title: { en: "One page, no failures", ru: "Одна страница, без сбоев" },
    world: (options) =>
      createPagedWorld(options, {
        pageSizes: [90],
        firstId: 400_001,
        late: 16,
        cancelled: 1,
        withTask: 2,
        locked: 0,
      }),
  },
  {
    id: "refused-again",
    title: { en: "Refused, then refused again", ru: "Отказ за отказом" },
    ...smallPages([
      [
        // No fixed pause is both this long and short enough for the deadline.
        { refusals: [420_000] },
        { refusals: [400, 2_750] },
        { refusals: [0] },
        { refusals: [1_500, 250], locked: true },
        { refusals: [800] },
      ],
    ]),
  },
  {
    id: "long-stretches",
    title: {
      en: "Empty pages in a row, then locked orders",
      ru: "Пустые страницы подряд, затем заблокированные заказы",
    },
    ...smallPages([
      [],
      [late],
      ...times(17, []),
      times(MAX_LOCKED - 1, { locked: true }),
      [late],
      [{ locked: true }],
    ]),
  },
  {
    id: "nothing-to-do",
    title: { en: "No task is needed", ru: "Ни одной задачи не нужно" },
    ...smallPages([[{ hasTask: true }, { status: "cancelled" }, { ...onTime, hasTask: true }, onTime]]),
  },
];
