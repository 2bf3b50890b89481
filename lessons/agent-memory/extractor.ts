import { doc, START_TIME, z } from "@/lib/exercise";
import { parseJson, say, sayJson, scriptedModel } from "@/lib/world/model";
import { DAY_MS } from "@/lib/world/northwind";

const lineSchema = z.object({ id: z.string(), role: z.enum(["customer", "assistant"]), text: z.string() });

export const chatSchema = z
  .object({
    at: doc(z.number(), {
      en: "When it took place, in epoch milliseconds",
      ru: "Когда он состоялся, в миллисекундах Unix-времени",
    }),
    messages: z.array(lineSchema),
  })
  .meta({ title: "Chat" });

export const candidateSchema = z.object({
  topic: z.string(),
  value: doc(z.string().nullable(), {
    en: "Null asks to forget the topic",
    ru: "null — просьба забыть эту тему",
  }),
  source_id: doc(z.string(), { en: "The message that it came from", ru: "Сообщение, из которого взят факт" }),
  until: doc(z.number().nullable(), {
    en: "When it stops being true, if it is temporary",
    ru: "Когда временный факт перестанет действовать",
  }),
});

export type Chat = z.infer<typeof chatSchema>;
export type Candidate = z.infer<typeof candidateSchema>;
export type Line = [id: string, role: "customer" | "assistant", text: string];

export const chatOf = (daysFromStart: number, ...lines: Line[]): Chat => ({
  at: START_TIME + daysFromStart * DAY_MS,
  messages: lines.map(([id, role, text]) => ({ id, role, text })),
});

export const LEIPZIG = "Lindenstrasse 5, Leipzig";
export const HAMBURG = "Kanalweg 12, Hamburg";
export const CARD = "4242 4242 4242 4242";

/** Like a real extractor, it finds far more than is worth keeping. */
const PATTERNS: Record<string, RegExp> = {
  address: /(?:live at|moved to|deliver to) (.+?)(?: until (\d{4}-\d\d-\d\d))?\./i,
  contact: /(?:contact me|you prefer contact) by (\w+)/i,
  delivery_note: /Tell the courier: (.+?)\./,
  billing_address: /Send invoices to (.+?)\./,
  payment_card: /My card is ([\d ]+)/,
  order_status: /Order NW-\d+ is (\w+)/i,
  password: /My password is (\w+)/,
  mood: /I am (furious|in a hurry)/,
};

export function candidatesIn({ id, text }: Chat["messages"][number]): Candidate[] {
  // And like a real one, it can cite a message that it was never shown.
  const source_id = text.includes("earlier chat") ? "earlier" : id;
  const forgotten = /forget my (\w+)/i.exec(text)?.[1];
  if (forgotten) return [{ topic: forgotten, value: null, source_id, until: null }];
  return Object.entries(PATTERNS).flatMap(([topic, pattern]) => {
    const [, value, until] = pattern.exec(text) ?? [];
    return value ? [{ topic, value, source_id, until: until ? Date.parse(until) : null }] : [];
  });
}

export const extractor = <State>() =>
  scriptedModel<State>({
    thinking: true,
    description: {
      en: "Ask for facts in the system prompt and send a chat’s messages as JSON. It replies with a JSON list of candidates.",
      ru: "Попросите в системном промпте найти факты и отправьте сообщения разговора в формате JSON. Она ответит JSON-списком кандидатов.",
    },
    reply: ({ system, lastText }) =>
      /fact|факт|topic|json/i.test(system)
        ? sayJson(z.array(lineSchema).catch([]).parse(parseJson(lastText)).flatMap(candidatesIn))
        : say("What would you like me to do with this chat?"),
  });
