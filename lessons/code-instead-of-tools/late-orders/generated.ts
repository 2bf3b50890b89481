import { type Draw, type Generator, listTexts, localize } from "@/lib/exercise";
import { CARRIERS, type CrmWorld, needsFollowUp } from "@/lib/world/northwind";
import { type Entry, smallBook } from "../small-book";

const drawEntry = (draw: Draw): Entry => ({
  days_late: draw.pick([6, 5, 7, 4, 10, 31, 120]),
  carrier: draw.flag(0.25) ? draw.pick(CARRIERS.slice(1)) : "NorthPost",
  status: draw.pick(["delivered", "in_transit", "cancelled"] as const),
});

/** A few delayed orders before and after a run of punctual ones. */
export const generated: Generator<CrmWorld> = {
  count: 3,
  scenario(draw) {
    const entries = [
      ...draw.list(0, 4, () => drawEntry(draw)),
      ...Array<Entry>(draw.int(2, 30)).fill({ days_late: 0 }),
      ...draw.list(0, 4, () => drawEntry(draw)),
    ];
    const orders = smallBook(entries);
    const late = orders.filter(needsFollowUp);
    return {
      title: listTexts([
        localize(
          {
            en: "Orders: {orders}, needing a task: {late}",
            ru: "Заказов: {orders}, из них требуют задачи: {late}",
          },
          { orders: orders.length, late: late.length },
        ),
        late.some(({ status }) => status === "cancelled") && {
          en: "a late order is cancelled",
          ru: "опоздавший заказ отменён",
        },
        late.some(({ days_late }) => days_late > 30) && {
          en: "a delay of over a month",
          ru: "опоздание больше месяца",
        },
      ]),
      world: () => ({ orders: smallBook(entries), tasks: [] }),
    };
  },
};
