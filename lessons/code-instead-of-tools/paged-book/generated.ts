import { type Draw, type Generator, listTexts, localize } from "@/lib/exercise";
import { type PagedEntry, smallPages } from "./small-pages";
import type { PagedWorld } from "./world";

// Their product stays within the task's six locked orders.
const MAX_PAGES = 3;
const MAX_LATE_PER_PAGE = 2;

const SKIPPED: PagedEntry[] = [
  { days_late: 0 },
  { days_late: 5 },
  { carrier: "Parcelo" },
  { status: "cancelled" },
  { hasTask: true },
  { status: "cancelled", hasTask: true },
  { days_late: 2, hasTask: true },
];

const drawLate = (draw: Draw): PagedEntry => ({
  days_late: draw.pick([6, 10, 120]),
  status: draw.pick(["delivered", "in_transit"] as const),
  locked: draw.flag(0.3),
  refusals: draw.list(0, 2, () => draw.pick([1_000, 0, 250, 2_750, 11_000, 61_000])),
});

export const generated: Generator<PagedWorld> = {
  count: 3,
  scenario(draw) {
    const pages = draw.list(1, MAX_PAGES, () =>
      draw.shuffle([
        ...draw.list(0, MAX_LATE_PER_PAGE, () => drawLate(draw)),
        ...draw.list(0, 2, () => draw.pick(SKIPPED)),
      ]),
    );
    const entries = pages.flat();
    const refusals = entries.flatMap((entry) => entry.refusals ?? []);
    const waits = refusals.join(", ");
    return {
      title: listTexts([
        localize(
          { en: "Orders on each page: {sizes}", ru: "Заказов по страницам: {sizes}" },
          { sizes: pages.map(({ length }) => length).join(", ") },
        ),
        refusals.length > 0 && { en: `waits of ${waits} ms`, ru: `паузы по ${waits} мс` },
        entries.some(({ locked }) => locked) && { en: "a locked order", ru: "заблокированный заказ" },
        entries.some(({ hasTask }) => hasTask) && { en: "an existing task", ru: "задача уже есть" },
      ]),
      ...smallPages(pages),
    };
  },
};
