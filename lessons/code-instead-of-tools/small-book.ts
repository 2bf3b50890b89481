import type { BookOrder } from "@/lib/world/northwind";

/** How an order differs from one that only just needs a task. */
export type Entry = Partial<Omit<BookOrder, "order_id">>;

const FIRST_ID = 700_001;

export const idAt = (position: number) => `NW-${FIRST_ID + position}`;

/** A book that is spelt out order by order. */
export const smallBook = (entries: Entry[]): BookOrder[] =>
  entries.map(({ status = "delivered", carrier = "NorthPost", days_late = 6 }, position) => ({
    order_id: idAt(position),
    status,
    carrier,
    days_late,
  }));
