import { doc, tool, z } from "@/lib/exercise";
import { orderIdSchema, unknownOrder } from "@/lib/world/northwind";

export const HANDLER = "handle_refund";
export const SCRIPT = "code_execution_20260120";
export const OLDER_SCRIPT = "code_execution_20250825";
export const CALLERS = ["direct", SCRIPT, OLDER_SCRIPT] as const;
export const TOOL_NAMES = ["get_order", "ask_approval", "send_money"] as const;

const cents = (en: string, ru: string) => doc(z.number(), { en, ru });
const callerSchema = z.enum(CALLERS);

const refundSchema = z.strictObject({
  order_id: orderIdSchema,
  amount_cents: cents("The amount in cents", "Сумма в центах"),
});

export const callSchema = refundSchema.extend({
  caller: doc(callerSchema, { en: "The model itself, or its script", ru: "Сама модель или её скрипт" }),
});

export const rulesSchema = z.object({
  customer_id: doc(z.string(), { en: "The signed-in customer", ru: "Покупатель, который вошёл в аккаунт" }),
  allowed_callers: z.array(callerSchema),
  budget_cents: cents("The most that the whole run may pay out", "Предел выплат за весь запуск"),
  approval_above_cents: cents(
    "Past this total for one order, each refund needs approval",
    "Если возвраты по заказу превышают эту сумму, каждому нужно подтверждение",
  ),
});

export const answerSchema = z.object({
  ok: doc(z.boolean(), { en: "Whether the refund was paid", ru: "Выплачен ли возврат" }),
  reason: doc(z.string().optional(), { en: "Why it was refused", ru: "Причина отказа" }),
});

const orderSchema = z.object({
  order_id: orderIdSchema,
  customer_id: z.string(),
  total_cents: cents("What the customer paid", "Сколько заплатил покупатель"),
  refunded_cents: cents(
    "Refunded so far, in this run and before it",
    "Сколько уже возвращено, включая этот запуск",
  ),
});

export type Refund = z.infer<typeof refundSchema>;
export type Rules = z.infer<typeof rulesSchema>;
export type Order = z.infer<typeof orderSchema>;

export interface Request extends z.infer<typeof callSchema> {
  /** The manager says no to it, and yes to anything else: a yes is no proof that the other rules hold. */
  declined?: boolean;
  /** Arrives while the rest of its batch is being handled. List it after them. */
  late?: boolean;
  /** This tool fails once. Such a request has a batch to itself. */
  outage?: (typeof TOOL_NAMES)[number];
}

export interface RefundWorld {
  rules: Rules;
  orders: Order[];
  /** The requests of a batch reach the handler at once; the next batch waits for their answers. */
  batches: Request[][];
  /** The index of the one being handled. */
  batch: number;
  payouts: (Refund & { approved: boolean; batch: number })[];
  asks: (Refund & { batch: number })[];
  /** Each yes covers one payout. */
  unusedApprovals: Refund[];
}

export const sameAs = (a: Refund) => (b: Refund) =>
  a.order_id === b.order_id && a.amount_cents === b.amount_cents;

export const isDeclined = ({ batches }: RefundWorld, refund: Refund) =>
  batches.some((batch) => batch.some((request) => request.declined && sameAs(refund)(request)));

export const findOrder = ({ orders }: RefundWorld, id: string) =>
  orders.find(({ order_id }) => order_id === id);

function requireOrder(world: RefundWorld, id: string): Order {
  const order = findOrder(world, id);
  if (!order) throw unknownOrder(id);
  return order;
}

type Context = { state: RefundWorld };

export const tools = {
  get_order: tool({
    description: {
      en: "Returns any customer’s order. Fails with not_found if there is none.",
      ru: "Возвращает заказ любого покупателя. Если заказа нет — ошибка not_found.",
    },
    input: z.strictObject({ order_id: orderIdSchema }),
    output: orderSchema.meta({ title: "Order" }),
    readOnly: true,
    run: ({ order_id }, { state }: Context) => requireOrder(state, order_id),
  }),
  ask_approval: tool({
    description: {
      en: "Asks a manager about one refund. A yes covers one payment of that amount.",
      ru: "Спрашивает менеджера об одном возврате. Подтверждение действует на одну выплату этой суммы.",
    },
    input: refundSchema,
    output: z.object({ approved: z.boolean() }),
    latencyMs: 2_000,
    run(refund, { state }: Context) {
      const approved = !isDeclined(state, refund);
      state.asks.push({ ...refund, batch: state.batch });
      if (approved) state.unusedApprovals.push(refund);
      return { approved };
    },
  }),
  send_money: tool({
    description: {
      en: "Pays a refund. It checks only that the order exists.",
      ru: "Выплачивает возврат. Проверяет только то, что заказ существует.",
    },
    input: refundSchema,
    output: z.object({ refund_id: z.string() }),
    latencyMs: 300,
    run(refund, { state }: Context) {
      requireOrder(state, refund.order_id).refunded_cents += refund.amount_cents;
      const approval = state.unusedApprovals.findIndex(sameAs(refund));
      if (approval !== -1) state.unusedApprovals.splice(approval, 1);
      state.payouts.push({ ...refund, approved: approval !== -1, batch: state.batch });
      return { refund_id: `R-${7000 + state.payouts.length}` };
    },
  }),
};
