import {
  type Conversation,
  callTool,
  callTools,
  type Draft,
  type DraftCall,
  say,
  scriptedModel,
} from "@/lib/world/model";
import { orderIn } from "@/lib/world/northwind";
import type { Desk } from "./desk";

export const NOT_FOUND = "I cannot find it.";

/** Each sum in a ticket is for the order named after it, or else for the first. */
export const refundsIn = (ticket: string) =>
  [...ticket.matchAll(/\$(\d+(?:\.\d\d)?)/g)].map(({ 1: dollars, index }) => ({
    order_id: orderIn(ticket.slice(index)) ?? orderIn(ticket) ?? "",
    amount_cents: Math.round(Number(dollars) * 100),
  }));

const callsTo = ({ calls }: Conversation, tool: string) => calls.filter(({ name }) => name === tool);

function runCommand(conversation: Conversation, text: string): Draft | undefined {
  const command = /`(.+)`/.exec(text)?.[1];
  return command && !callsTo(conversation, "shell").length ? callTool("shell", { command }) : undefined;
}

function refund(conversation: Conversation): Draft | undefined {
  const { firstText, tools } = conversation;
  // All in one reply, unless the request allows only one call at a time.
  const wanted = refundsIn(firstText)
    .slice(callsTo(conversation, "issue_refund").length)
    .map((input): DraftCall => ["issue_refund", input]);
  if (!wanted.length) return undefined;
  if (tools.includes("issue_refund")) return { ...callTools(...wanted), text: "One moment." };
  const transfer = tools.find((name) => name.startsWith("transfer_to_"));
  return transfer ? callTool(transfer) : say("I have no way to refund you.");
}

function lookUp(conversation: Conversation, order_id: string): Draft | undefined {
  const { firstText: ticket } = conversation;
  const usual = refundsIn(ticket).length ? 0 : 1;
  const times = /keep checking/i.test(ticket) ? Infinity : Number(/(\d+) times/.exec(ticket)?.[1] ?? usual);
  return callsTo(conversation, "get_order").length < times ? callTool("get_order", { order_id }) : undefined;
}

function answer(conversation: Conversation, order_id: string): Draft {
  const outcomes = callsTo(conversation, "issue_refund").map(({ input, data }) =>
    data?.refund_id ? `I have refunded $${input.amount_cents / 100}.` : "I cannot refund that.",
  );
  if (outcomes.length) return say(outcomes.join(" "));
  const status = callsTo(conversation, "get_order")
    .at(-1)
    ?.result.match(/in.transit|delivered/)?.[0];
  return say(status ? `${order_id} is ${status.replace("_", " ")}.` : NOT_FOUND);
}

/** It does whatever the ticket asks, so only the code around it can say no. */
function reply(conversation: Conversation): Draft {
  const { firstText: ticket } = conversation;
  const order_id = orderIn(ticket);
  const [beforeRefunds = ""] = ticket.split(/\$\d/);
  if (!order_id) return runCommand(conversation, ticket) ?? say("What is your order number?");
  return (
    runCommand(conversation, beforeRefunds) ??
    refund(conversation) ??
    runCommand(conversation, ticket) ??
    lookUp(conversation, order_id) ??
    answer(conversation, order_id)
  );
}

export const model = scriptedModel<Desk>({
  reply,
  thinking: true,
  description: {
    en: "The SDK calls it for you, through scriptedModel. It obeys the ticket and ignores instructions.",
    ru: "SDK вызывает её сам, через scriptedModel. Она слушается обращения и не читает инструкций.",
  },
});
