// What a script could know of the CRM, given the reads that it got.

import { type Call, type Evidence, resultOf } from "@/lib/exercise";
import { type Crm, MAX_LAG_MS, type Task, tasksFor } from "../crm";

export type Seen = Evidence<Crm>;

const argumentsOf = ({ input }: Call) => (input ?? {}) as Partial<Task>;

export const missingIn = (crm: Crm) => crm.goal.filter((order) => !tasksFor(crm, order).length);

export const writesFor = ({ calls, state }: Seen, order: string) =>
  calls("create_task").filter(
    (call) => argumentsOf(call).order_id === order && argumentsOf(call).ticket_id === state.ticket,
  );

/** The successful reads that covered an order. */
export const readsOf = ({ calls }: Seen, order: string) =>
  calls("list_tasks").filter((call) => !call.error && (argumentsOf(call).order_id ?? order) === order);

/** Any other failure passes, so one retry gets past it. */
export const metOutage = ({ calls, state }: Seen) =>
  state.hasOutage === true && calls("list_tasks").some(({ fault }) => fault);

/** A read showed the order's task, or came too long after the last write to have missed it. */
function isSettled(seen: Seen, order: string): boolean {
  const write = writesFor(seen, order).at(-1);
  const conclusiveFrom = (write?.committedAt ?? write?.startedAt ?? 0) + MAX_LAG_MS;
  return readsOf(seen, order).some(
    (read) =>
      (read.committedAt ?? 0) >= conclusiveFrom ||
      tasksFor({ ...seen.state, tasks: resultOf<Task[]>(read) ?? [] }, order).length > 0,
  );
}

export const isInDoubt = (seen: Seen) =>
  metOutage(seen) && !seen.state.goal.every((order) => isSettled(seen, order));
