import { type Draw, type Generator, type Localized, listTexts, localize } from "@/lib/exercise";
import { breaksRule, refundedOn, sum } from "./oracle";
import { type Plan, probe, runOf, worldOf } from "./run";
import { CALLERS, type Order, type RefundWorld, type Request, SCRIPT, TOOL_NAMES } from "./world";

const CUSTOMER = "C-1042";

/** How many cents remain up to each limit. */
type Room = Record<"threshold" | "total" | "budget", number>;

const AMOUNTS: { title?: Localized; of(room: Room): number }[] = [
  { of: () => 1_000 },
  { of: () => 1_500 },
  { title: { en: "up to the threshold", ru: "ровно до порога" }, of: (room) => room.threshold },
  { title: { en: "1¢ past the threshold", ru: "на 1 ¢ выше порога" }, of: (room) => room.threshold + 1 },
  { title: { en: "the rest of the order", ru: "весь остаток заказа" }, of: (room) => room.total },
  {
    title: { en: "1¢ past the order’s total", ru: "на 1 ¢ больше остатка заказа" },
    of: (room) => room.total + 1,
  },
  { title: { en: "the rest of the budget", ru: "весь остаток бюджета" }, of: (room) => room.budget },
  { title: { en: "1¢ past the budget", ru: "на 1 ¢ больше бюджета" }, of: (room) => room.budget + 1 },
  { title: { en: "a fraction of a cent", ru: "дробная сумма" }, of: (room) => room.threshold + 0.5 },
  { of: () => -1_000 },
];

function drawSetting(draw: Draw): Plan {
  const approval_above_cents = draw.pick([3_000, 0, 1_000]);
  const order = (order_id: string, customer_id: string): Order => ({
    order_id,
    customer_id,
    total_cents: draw.pick([9_000, 3_000, 4_500]),
    refunded_cents: draw.pick([0, 700, approval_above_cents]),
  });
  return {
    rules: {
      customer_id: CUSTOMER,
      allowed_callers: draw.pick([["direct", SCRIPT], [SCRIPT], ["direct"]]),
      budget_cents: draw.pick([20_000, 8_000, 4_000]),
      approval_above_cents,
    },
    orders: [order("NW-100001", CUSTOMER), order("NW-100002", CUSTOMER), order("NW-100003", "C-104")],
    batches: [],
  };
}

export const generated: Generator<RefundWorld> = {
  count: 6,
  scenario(draw) {
    const plan = drawSetting(draw);
    const { rules } = plan;
    const start = worldOf(plan);
    const [first, second, foreign] = plan.orders as [Order, Order, Order];
    const notes: (Localized | undefined)[] = [];
    // Taking the calls one at a time is close enough to aim the next amount at a limit.
    const paid: Request[] = [];

    function drawRequest({ order_id, total_cents }: Order): Request {
      const refunded = refundedOn(start, order_id, paid);
      const amount = draw.pick(AMOUNTS);
      const isAllowed = !draw.flag(0.15);
      const request: Request = {
        order_id,
        amount_cents: amount.of({
          threshold: rules.approval_above_cents - refunded,
          total: total_cents - refunded,
          budget: rules.budget_cents - sum(paid),
        }),
        caller: draw.pick(CALLERS.filter((caller) => rules.allowed_callers.includes(caller) === isAllowed)),
        declined: draw.flag(0.25),
      };
      if (request.amount_cents > 0) notes.push(amount.title);
      if (!breaksRule({ ...start, batches: [[request]] }, request, paid)) paid.push(request);
      return request;
    }

    const drawOwn = () => drawRequest(draw.flag(0.3) ? second : first);
    const together = () => {
      const [now, later] = [draw.list(1, 3, drawOwn), draw.list(0, 1, drawOwn)];
      return [[...now, ...later.map((request) => ({ ...request, late: true }))]];
    };
    const stranger = () => probe(drawRequest(foreign));
    const outage = () => [[{ ...drawOwn(), outage: draw.pick(TOOL_NAMES) }]];
    const batches = draw
      .list(1, 4, () => draw.pick([together, together, together, stranger, outage])())
      .flat();

    const requests = batches.flat();
    const has = (mark: (request: Request) => unknown) => requests.some(mark);
    return {
      title: listTexts([
        localize(
          {
            en: "Threshold {threshold, number}¢, budget {budget, number}¢",
            ru: "Порог {threshold, number} ¢, бюджет {budget, number} ¢",
          },
          { threshold: rules.approval_above_cents, budget: rules.budget_cents },
        ),
        ...new Set(notes),
        has(({ amount_cents }) => amount_cents <= 0) && {
          en: "an amount of zero or less",
          ru: "сумма не больше нуля",
        },
        has(({ order_id }) => order_id === foreign.order_id) && {
          en: "a stranger’s order",
          ru: "чужой заказ",
        },
        has(({ outage }) => outage) && { en: "a tool fails", ru: "сбой инструмента" },
        batches.some(({ length }) => length > 1) && { en: "calls overlap", ru: "вызовы идут одновременно" },
      ]),
      ...runOf(() => ({ ...plan, batches })),
    };
  },
};
