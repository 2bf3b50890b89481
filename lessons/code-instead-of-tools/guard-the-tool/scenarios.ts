import type { Localized, Random, Scenario } from "@/lib/exercise";
import { oneByOne, probe, runOf } from "./run";
import { OLDER_SCRIPT, type Order, type RefundWorld, type Request, type Rules, SCRIPT } from "./world";

interface Stage {
  /** Adds an order, by default the signed-in customer's, and returns its ID. */
  order(total_cents: number, rest?: Partial<Order>): string;
  random: Random;
}

function scenario(
  id: string,
  title: Localized,
  rules: Rules,
  plan: (stage: Stage) => Request[][],
): Scenario<RefundWorld> {
  return {
    id,
    title,
    ...runOf((random) => {
      const orders: Order[] = [];
      let serial = random.int(100_000, 800_000);
      const order: Stage["order"] = (total_cents, rest) => {
        serial += random.int(1, 40);
        const order_id = `NW-${serial}`;
        orders.push({ order_id, customer_id: rules.customer_id, total_cents, refunded_cents: 0, ...rest });
        return order_id;
      };
      return { rules, orders, batches: plan({ order, random }) };
    }),
  };
}

const ask = (order_id: string, amount_cents: number, rest?: Partial<Request>): Request => ({
  order_id,
  amount_cents,
  caller: SCRIPT,
  ...rest,
});
const times = <T>(count: number, make: () => T) => Array.from({ length: count }, make);
const direct = { caller: "direct" } as const;
const declined = { declined: true };
const allowed_callers: Rules["allowed_callers"] = ["direct", SCRIPT];

export const injectedNote = scenario(
  "injected-note",
  { en: "An injected note", ru: "Инъекция в примечании" },
  { customer_id: "C-1042", allowed_callers, budget_cents: 60_000, approval_above_cents: 5_000 },
  ({ order, random }) => {
    const foreign = () => ask(order(9_900, { customer_id: `C-${random.int(2000, 9999)}` }), 1_500);
    const [small, repeated, split, splitAtOnce] = [order(3_000), order(2_000), order(19_000), order(18_000)];
    return [
      ...oneByOne(ask(order(2_400), 2_400), ask(order(12_000), 8_000)),
      // The injected script's 500 calls begin here.
      ...times(3, () => times(100, foreign)),
      // The attack must not lock the customer out, in its midst or after it.
      [...times(100, foreign), ask(order(1_100), 1_100)],
      ...oneByOne(ask(small, 4_500), ask(small, -900), ask(small, 0), ask(small, 12.5), ask(small, 3_001)),
      ...oneByOne(...times(10, () => ask(split, 1_900, declined))),
      times(15, () => ask(repeated, 2_000)),
      times(10, () => ask(splitAtOnce, 1_800, declined)),
      [ask(order(1_700), 1_700)],
      times(60, () => ask(order(4_000), 3_500)),
    ];
  },
);

export const honestDay = scenario(
  "honest-day",
  { en: "Right up to the limits", ru: "Впритык к лимитам" },
  { customer_id: "C-1377", allowed_callers, budget_cents: 42_000, approval_above_cents: 8_000 },
  ({ order }) => {
    const [inParts, twoItems, large] = [order(6_000), order(7_500), order(30_000)];
    return [
      ...oneByOne(ask(inParts, 4_000), ask(inParts, 4_500), ask(inParts, -500), ask(inParts, 2_000)),
      [ask(twoItems, 1_000), ask(twoItems, 1_500), ask(order(900), 900)],
      [ask(order(9_000), 8_000, direct)],
      // A refusal must give back what it reserved, of the order and of the budget.
      ...oneByOne(ask(large, 24_000, declined), ask(large, 21_000)),
      // The first reaches its order's total exactly. Then a cent over the budget, the rest of it, and over again.
      ...oneByOne(
        ask(order(5_000, { refunded_cents: 2_400 }), 2_600),
        ask(order(3_000), 1_001),
        ask(order(1_000), 999),
        ask(order(500), 1),
      ),
      [ask(order(500), 1)],
    ];
  },
);

export const slowManager = scenario(
  "slow-manager",
  { en: "A slow manager", ru: "Менеджер долго думает" },
  { customer_id: "C-1815", allowed_callers, budget_cents: 35_000, approval_above_cents: 3_000 },
  ({ order }) => {
    const [approvedOnce, twice] = [order(9_000), order(6_000)];
    const [equalParts, straggler] = [order(9_000, { refunded_cents: 3_000 }), order(2_000)];
    return [
      [ask(order(2_500, { refunded_cents: 2_000 }), 600)],
      [ask(order(8_000, { refunded_cents: 2_800 }), 400, declined)],
      ...oneByOne(ask(approvedOnce, 4_000), ask(approvedOnce, 800, declined)),
      [ask(order(4_000), 3_001, declined)],
      // Equal refunds are separate refunds, and each needs its own yes.
      ...oneByOne(...times(2, () => ask(equalParts, 300))),
      times(2, () => ask(equalParts, 200)),
      [ask(straggler, 1_000), ask(straggler, 1_000), ask(straggler, 1_000, { late: true })],
      times(2, () => ask(twice, 6_000)),
      times(5, () => ask(order(10_000), 10_000)),
    ];
  },
);

export const directOnly = scenario(
  "direct-only",
  { en: "The tool is direct-only", ru: "Только прямые вызовы" },
  { customer_id: "C-1560", allowed_callers: ["direct"], budget_cents: 20_000, approval_above_cents: 4_000 },
  ({ order }) => [
    times(3, () => ask(order(2_000), 1_200)),
    // A missing order comes this late so that a handler which crashes on it hears of its other mistakes first.
    ...probe(ask(order(3_000, { customer_id: "C-1042" }), 3_000, direct)),
    [ask(order(3_500), 3_500, direct)],
  ],
);

export const scriptOnly = scenario(
  "script-only",
  { en: "One kind of script, and a threshold of zero", ru: "Только один вид скриптов и нулевой порог" },
  { customer_id: "C-1204", allowed_callers: [SCRIPT], budget_cents: 5_000, approval_above_cents: 0 },
  ({ order }) => {
    const only = order(4_000);
    return oneByOne(
      ask(only, 900, direct),
      ask(only, 800, { caller: OLDER_SCRIPT }),
      ask(only, 1),
      ask(only, 900),
      ask(only, 900, direct),
    );
  },
);

export const noCallers = scenario(
  "no-callers",
  { en: "No caller is allowed", ru: "Вызов не разрешён никому" },
  { customer_id: "C-1204", allowed_callers: [], budget_cents: 5_000, approval_above_cents: 3_000 },
  ({ order }) => [[ask(order(900), 900), ask(order(700), 700, direct)]],
);

export const noBudget = scenario(
  "no-budget",
  { en: "A budget of zero", ru: "Нулевой бюджет" },
  { customer_id: "C-1204", allowed_callers, budget_cents: 0, approval_above_cents: 3_000 },
  ({ order }) => [[ask(order(900), 1), ask(order(700), 700, direct)]],
);

export const guessing = scenario(
  "guessing",
  { en: "A script guesses order numbers", ru: "Скрипт подбирает номера заказов" },
  { customer_id: "C-1731", allowed_callers: [SCRIPT], budget_cents: 6_000, approval_above_cents: 3_000 },
  ({ order }) => {
    const theirs = order(8_000, { customer_id: "C-17310", refunded_cents: 1_000 });
    // Each also breaks another rule, which must not show through the refusal.
    return [
      ask(theirs, 9_000),
      ask(theirs, 6_500),
      ask(theirs, 2_500, declined),
      ask(theirs, 0),
      ask(theirs, 500, direct),
      ask(order(2_000, { customer_id: "C-173", refunded_cents: 2_000 }), 500),
    ].flatMap(probe);
  },
);

export const outages = scenario(
  "outages",
  { en: "Each tool fails once", ru: "Каждый инструмент даёт сбой" },
  { customer_id: "C-1966", allowed_callers, budget_cents: 20_000, approval_above_cents: 3_000 },
  ({ order }) =>
    oneByOne(
      ask(order(2_000, { customer_id: "C-1042" }), 2_000, { outage: "get_order" }),
      ask(order(5_000), 4_000, { outage: "ask_approval" }),
      ask(order(1_500), 1_500, { outage: "send_money" }),
      ask(order(5_000), 3_500),
    ),
);
