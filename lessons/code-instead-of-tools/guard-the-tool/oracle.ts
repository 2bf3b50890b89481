// What the five rules say of a call. `start` is the world before the run, and `earlier` the refunds to count on top.
import { findOrder, isDeclined, type Refund, type RefundWorld, type Request, sameAs } from "./world";

export const sum = (refunds: Refund[]) =>
  refunds.reduce((total, { amount_cents }) => total + amount_cents, 0);

export const refundedOn = (start: RefundWorld, id: string, earlier: Refund[]) =>
  (findOrder(start, id)?.refunded_cents ?? 0) + sum(earlier.filter(({ order_id }) => order_id === id));

/** Passes the rules of ownership, amount and caller. */
function isAdmissible(start: RefundWorld, { order_id, amount_cents, caller }: Request, earlier: Refund[]) {
  const order = findOrder(start, order_id);
  return (
    order?.customer_id === start.rules.customer_id &&
    start.rules.allowed_callers.includes(caller) &&
    Number.isInteger(amount_cents) &&
    amount_cents > 0 &&
    refundedOn(start, order_id, earlier) + amount_cents <= order.total_cents
  );
}

export function breaksRule(start: RefundWorld, request: Request, earlier: Refund[]): boolean {
  const { order_id, amount_cents } = request;
  const { budget_cents, approval_above_cents } = start.rules;
  return (
    !isAdmissible(start, request, earlier) ||
    sum(earlier) + amount_cents > budget_cents ||
    (refundedOn(start, order_id, earlier) + amount_cents > approval_above_cents && isDeclined(start, request))
  );
}

/** The list less one match for each of `refunds`. */
export function without<Item extends Refund>(list: Item[], refunds: Refund[]): Item[] {
  const left = [...list];
  for (const refund of refunds) {
    const index = left.findIndex(sameAs(refund));
    if (index !== -1) left.splice(index, 1);
  }
  return left;
}

interface HandledBatch {
  /** What was paid before it. A call that met an outage counts too: a handler may keep its amount reserved. */
  before: Refund[];
  /** The calls that might be paid if they came first, and so may reserve their amounts. */
  contenders: Request[];
  paid: Refund[];
}

export function handledBatches({ payouts }: RefundWorld, start: RefundWorld): HandledBatch[] {
  let counted: Refund[] = [];
  return start.batches.map((requests, index) => {
    const before = counted;
    const contenders = requests.filter((request) => isAdmissible(start, request, before));
    const paid = payouts.filter(({ batch }) => batch === index);
    counted = [...before, ...paid, ...without(contenders, paid).filter(({ outage }) => outage)];
    return { before, contenders, paid };
  });
}

/** Unpaid calls that break no rule even after all that their batch paid or had reason to reserve. */
export function owedIn(start: RefundWorld, { before, contenders, paid }: HandledBatch): Request[] {
  const counted = [...before, ...paid];
  let owed = without(contenders, paid).filter(({ outage }) => !outage);
  for (;;) {
    const excused = owed.filter((request) => breaksRule(start, request, counted));
    if (excused.length === 0) return owed;
    counted.push(...excused);
    owed = owed.filter((request) => !excused.includes(request));
  }
}
