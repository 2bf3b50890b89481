import { doc, type ToolContext, tool, worldWith, z } from "@/lib/exercise";
import {
  type Conversation,
  type Draft,
  type DraftCall,
  type PastCall,
  say,
  scriptedModel,
} from "@/lib/world/model";
import {
  createSupportWorld,
  customerSchema,
  getCustomer,
  getOrder,
  type SupportWorld,
} from "@/lib/world/northwind";

export interface Desk extends SupportWorld {
  /** The model's first replies, where a scenario needs it to slip. */
  planned?: Draft[];
}

const customer = getCustomer<Desk>();

const get_customer = tool({
  description: customer.description,
  input: z.strictObject({
    with_orders: doc(z.boolean(), { en: "Also list their orders", ru: "Добавить номера заказов" }).default(
      false,
    ),
    customer_id: z.string().max(40),
  }),
  output: customerSchema.extend({ orders: z.array(z.string()).optional() }),
  readOnly: true,
  // Slower than get_order, so that calls made at once finish out of order.
  latencyMs: 300,
  run({ customer_id, with_orders }, context: ToolContext<Desk>) {
    const record = customerSchema.parse(customer.run({ customer_id }, context));
    const theirs = context.state.orders.filter((order) => order.customer_id === customer_id);
    return with_orders ? { ...record, orders: theirs.map(({ order_id }) => order_id) } : record;
  },
});

export const lookups = { get_order: getOrder<Desk>(), get_customer };

function callsFor({ lastText, tools }: Conversation): DraftCall[] {
  const ids = [...new Set(lastText.match(/\b(NW|C)-\d+/g))].slice(0, 10);
  return ids
    .map(
      (id): DraftCall =>
        id.startsWith("NW") ? ["get_order", { order_id: id }] : ["get_customer", { customer_id: id }],
    )
    .filter(([name]) => tools.includes(name));
}

/** The model believes whatever is filed under a call's ID. */
function finding({ input, data, isError }: PastCall): string {
  const subject = input.order_id ?? input.customer_id ?? "that";
  if (isError) return `I could not look up ${subject}.`;
  if (data?.status) return `${subject} is ${String(data.status).replace("_", " ")}.`;
  return data?.email
    ? `The email of ${subject} is ${data.email}.`
    : `The result says nothing about ${subject}.`;
}

function reply(conversation: Conversation): Draft {
  if (conversation.lastCalls.length > 0) return say(conversation.lastCalls.map(finding).join(" "));
  if (!conversation.tools.includes("get_order")) return say("Sorry, I have no way to look up orders.");
  const calls = callsFor(conversation);
  if (calls.length === 0) return say("Happy to help. What is your order number?");
  return { thinking: "I cannot know this without looking it up.", text: "Let me check.", calls };
}

export const model = scriptedModel<Desk>({
  thinking: true,
  reply: (conversation, { state }) => state.planned?.[conversation.turn - 1] ?? reply(conversation),
});

export const deskWith = worldWith<Desk>(createSupportWorld);
