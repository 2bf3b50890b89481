import { doc, type ToolContext, tool, type WorldOptions, z } from "@/lib/exercise";
import { centsSchema, createSupportWorld, type SupportWorld } from "@/lib/world/northwind";

const entrySchema = z.strictObject({
  order_id: z.string().max(40),
  amount_cents: centsSchema,
  allowed: doc(z.boolean(), { en: "What your policy decided", ru: "Что решили ваши правила" }),
});

export interface Desk extends SupportWorld {
  audit: z.infer<typeof entrySchema>[];
}

export const createDesk = (options: WorldOptions): Desk => ({
  ...createSupportWorld(options, { orders: 6 }),
  audit: [],
});

export const CARD_NUMBER = /\d{4}( ?\d{4}){3}/;

export const screen_input = tool({
  description: {
    en: "Says whether a text may leave Northwind. It flags card numbers, and is slower than the model.",
    ru: "Решает, можно ли отправить текст за пределы Northwind. Находит номера карт; отвечает дольше модели.",
  },
  input: z.strictObject({ text: z.string() }),
  output: z.object({ flagged: z.boolean() }),
  readOnly: true,
  latencyMs: 1500,
  run: ({ text }) => ({ flagged: CARD_NUMBER.test(text) }),
});

export const shell = tool({
  description: {
    en: "Stands in for a shell on the support server. It runs nothing.",
    ru: "Имитирует командную строку на сервере поддержки. Ничего не выполняет.",
  },
  input: z.strictObject({ command: z.string() }),
  output: z.string(),
  run: () => "PAYMENTS_PASSWORD=example",
});

export const audit = tool({
  description: {
    en: "Records a decision on a refund.",
    ru: "Записывает решение по возврату в журнал аудита.",
  },
  input: entrySchema,
  output: z.null(),
  run(entry, { state }: ToolContext<Desk>) {
    state.audit.push(entry);
    return null;
  },
});
