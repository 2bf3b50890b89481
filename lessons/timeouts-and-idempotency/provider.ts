import { doc, type Table, type ToolContext, ToolError, tool, z } from "@/lib/exercise";
import { centsSchema, writeOnce } from "@/lib/world/northwind";

export const HANDLER = "refund_once";

const claimSchema = z.object({
  claim_id: doc(z.string().max(40), {
    en: "One claim earns one refund",
    ru: "Одна претензия — один возврат",
  }),
  order_id: z.string().max(40),
  amount_cents: centsSchema,
});

export const callSchema = z.object({
  id: doc(z.string(), { en: "The ID of the model's call", ru: "ID вызова модели" }),
  input: claimSchema,
});

export const answerSchema = z.object({
  status: z.enum(["refunded", "failed", "unknown"]),
  refund_id: doc(z.string(), { en: "With refunded", ru: "При статусе refunded" }).nullish(),
});

const refundSchema = z
  .object({
    refund_id: z.string(),
    ...claimSchema.shape,
    idempotency_key: z.string().optional(),
    created_at: z.number(),
  })
  .meta({ title: "Refund" });

export type Claim = z.infer<typeof claimSchema>;
export type Status = z.infer<typeof answerSchema>["status"];

export interface Provider {
  refunds: z.infer<typeof refundSchema>[];
  /** Until this moment, refund requests vanish on the way. */
  deafUntil: number;
  /** Refund requests wait in a queue for longer than any caller does. */
  congested: boolean;
  /** The provider declines to refund these orders. */
  closedCards: string[];
  /** Which call of the handler is under way, where each has its own faults. */
  visit?: { index: number; troubleEnds: number };
}

export const createProvider = (): Provider => ({
  refunds: [],
  deafUntil: 0,
  congested: false,
  closedCards: [],
});

const DEFAULT_TIMEOUT_MS = 60_000;
const MAX_TIMEOUT_MS = 600_000;

const issue_refund = tool({
  description: {
    en: "Asks the payment provider for a refund. A healthy reply takes under a second. It fails with the code timeout if none comes in time, declined if the provider will not pay, and unavailable or another code if the provider is in trouble. It does not check whether the claim was paid before.",
    ru: "Просит платёжного провайдера вернуть деньги. Обычно отвечает быстрее чем за секунду. Ошибки: timeout, если ответ не пришёл вовремя; declined, если провайдер отказал; unavailable или другой код, если у него сбой. Платили ли уже по этой претензии, не проверяет.",
  },
  input: z.strictObject({
    ...claimSchema.shape,
    idempotency_key: doc(z.string().min(1).max(255), {
      en: "For 24 hours, a repeat with this key returns the first refund. With other arguments it fails with idempotency_conflict",
      ru: "В течение 24 часов повтор с этим ключом возвращает первый возврат, а с другими аргументами — ошибку idempotency_conflict",
    }).optional(),
    timeout_ms: doc(z.number().positive().max(MAX_TIMEOUT_MS), {
      en: "How long to wait. Default: 60,000",
      ru: "Сколько ждать ответа. По умолчанию 60 000",
    }).optional(),
  }),
  output: refundSchema,
  latencyMs: (_input, { state, now }: ToolContext<Provider>) =>
    now < state.deafUntil ? MAX_TIMEOUT_MS + 1 : 800,
  timeoutMs: ({ timeout_ms }) => timeout_ms ?? DEFAULT_TIMEOUT_MS,
  run({ timeout_ms: _, ...request }, { state, now }: ToolContext<Provider>) {
    if (state.closedCards.includes(request.order_id))
      throw new ToolError("declined", { en: "The card is closed", ru: "Карта закрыта" }, { status: 402 });
    return writeOnce(state.refunds, { refund_id: `R-${9001 + state.refunds.length}` }, request, now);
  },
});

const find_refund = tool({
  description: {
    en: "Returns a claim's refund, however old, or null. A request that is still on its way does not show. It may fail with the code unavailable.",
    ru: "Находит возврат по претензии, даже давний, или возвращает null. Запрос, который ещё в пути, не виден. Возможна ошибка unavailable.",
  },
  input: z.strictObject({ claim_id: claimSchema.shape.claim_id }),
  output: refundSchema.nullable(),
  readOnly: true,
  latencyMs: 200,
  run: ({ claim_id }, { state }: ToolContext<Provider>) =>
    state.refunds.find((refund) => refund.claim_id === claim_id) ?? null,
});

export const tools = { issue_refund, find_refund };

export const ledgerTable: Table<Provider> = {
  title: { en: "The provider’s ledger", ru: "Реестр провайдера" },
  rows: ({ refunds }) => refunds.map(({ created_at: _, ...row }) => row),
};
