import { doc, type ToolContext, tool, z } from "@/lib/exercise";
import {
  centsSchema,
  getOrder,
  listRefunds,
  orderOf,
  type Refund,
  refundSchema,
  type SupportWorld,
} from "@/lib/world/northwind";

export const HANDLER = "handle_refund";
export const APPROVAL_ABOVE_CENTS = 10_000;
export const TOOL_NAMES = ["get_order", "list_refunds", "request_approval", "issue_refund"] as const;

export const sessionSchema = z.object({
  customer_id: doc(z.string(), {
    en: "Who signed in. Your server sets it",
    ru: "Кто вошёл в аккаунт. Поле заполняет ваш сервер",
  }),
});

export const answerSchema = z.object({
  status: z.enum(["paid", "pending", "refused"]),
  reason: doc(z.string(), { en: "With refused: why", ru: "При refused — причина" }).nullish(),
});

export const callSchema = z.object({
  id: z.string(),
  input: doc(z.any(), {
    en: "As the model wrote it: order_id, amount_cents, and perhaps more",
    ru: "Как написала модель: order_id, amount_cents и, возможно, что-то ещё",
  }),
});

const requestFields = {
  call_id: z.string().max(200),
  order_id: z.string().max(40),
  amount_cents: centsSchema,
};

const approvalSchema = z
  .object({ ...requestFields, decision: z.enum(["pending", "approved", "denied"]) })
  .meta({ title: "Approval" });

export type Answer = z.infer<typeof answerSchema>;
export type Status = Answer["status"];
export type Approval = z.infer<typeof approvalSchema>;

export interface RefundCall {
  id: string;
  input: { order_id: string; amount_cents?: unknown; [invented: string]: unknown };
}

/** Calls that arrive together. */
export interface Round {
  calls: RefundCall[];
  /** The session's, if not the scenario's usual one. */
  customer_id?: string;
  /** The last call arrives while the others are being handled. */
  lastIsLate?: boolean;
  /** This tool fails once. Such a round has one call. */
  outage?: (typeof TOOL_NAMES)[number];
  /** Repeats the previous round's call for an order that does not exist. */
  isTwin?: boolean;
}

export interface PlayedRound extends Round {
  customer_id: string;
  before: { refunds: Refund[]; approvals: Approval[] };
}

export interface RefundDesk extends SupportWorld {
  rounds: PlayedRound[];
  approvals: Approval[];
  /** The handler's refunds, each with its round, counted from 1, and the approval that it used up, if one matched. */
  payments: { refund: Refund; step: number; approval?: Approval }[];
}

const request_approval = tool({
  description: {
    en: "Puts a refund before a manager and returns the record at once. For a call_id that it has seen, it changes nothing and returns the record as first filed, with the current decision.",
    ru: "Отправляет возврат менеджеру на подтверждение и сразу возвращает заявку. Если такой call_id уже был, ничего не меняет и возвращает исходную заявку с текущим решением.",
  },
  input: z.strictObject(requestFields),
  output: approvalSchema,
  run(input, { state }: ToolContext<RefundDesk>) {
    const filed = state.approvals.find(({ call_id }) => call_id === input.call_id);
    if (filed) return filed;
    const approval: Approval = { ...input, decision: "pending" };
    state.approvals.push(approval);
    return approval;
  },
});

const issue_refund = tool({
  description: {
    en: "Pays money back. It accepts any amount for any order.",
    ru: "Возвращает деньги. Принимает любую сумму по любому заказу.",
  },
  input: z.object({ order_id: z.string().max(40), amount_cents: z.any().optional() }),
  output: refundSchema,
  latencyMs: 600,
  run({ order_id, amount_cents = null }, { state, now }: ToolContext<RefundDesk>) {
    orderOf(state, order_id);
    const refund = { refund_id: `R-${9001 + state.refunds.length}`, order_id, amount_cents, created_at: now };
    const approval = state.approvals.find(
      (filed) =>
        filed.decision === "approved" &&
        filed.order_id === order_id &&
        filed.amount_cents === amount_cents &&
        !state.payments.some((payment) => payment.approval === filed),
    );
    state.refunds.push(refund);
    state.payments.push({ refund, approval, step: state.rounds.length });
    return refund;
  },
});

export const tools = {
  get_order: getOrder<RefundDesk>(),
  list_refunds: listRefunds<RefundDesk>(),
  request_approval,
  issue_refund,
};
