import type { Fault, Scenario } from "@/lib/exercise";
import { type Entry, idAt, smallBook } from "../small-book";
import { existingTasks, type PagedWorld, pagesOf, rateLimited } from "./world";

export interface PagedEntry extends Entry {
  hasTask?: boolean;
  locked?: boolean;
  /** The wait that each refusal of this order asks for. At most two, so that three attempts suffice. */
  refusals?: number[];
}

/** A book that is spelt out page by page, and is too small to use up the CRM's quota. */
export function smallPages(pages: PagedEntry[][]): Pick<Scenario<PagedWorld>, "world" | "faults"> {
  const entries = pages.flat();
  const sizes = pages.map(({ length }) => length);
  const idsOf = (mark: "hasTask" | "locked") => entries.flatMap((entry, at) => (entry[mark] ? idAt(at) : []));
  return {
    world: ({ random }) => ({
      orders: smallBook(entries),
      tasks: existingTasks(idsOf("hasTask")),
      locked: idsOf("locked"),
      pages: pagesOf(sizes, random),
      quota: { left: 0, renewsAt: 0 },
    }),
    faults: entries.flatMap(({ refusals = [] }, at) =>
      refusals.map(
        (wait, skip): Fault => ({
          tool: "create_task",
          when: ({ order_id }) => order_id === idAt(at),
          skip,
          kind: "fail",
          error: rateLimited(wait),
        }),
      ),
    ),
  };
}
