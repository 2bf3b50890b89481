// A model that investigates orders, and the ways in which its replies go astray.

import { SMALL_PRINT } from "@/lib/exercise";
import {
  type Conversation,
  callTools,
  type Draft,
  type DraftCall,
  say,
  scriptedModel,
} from "@/lib/world/model";
import { ordersIn } from "@/lib/world/northwind";

const CONDITION = " if it has not arrived by Friday.";
const MAX_TRIES = 3;

/** The limit falls in the last call, so those before it are whole. */
function cutShort(calls: DraftCall[]): DraftCall[] {
  return calls.map(([name, input], index) =>
    index === calls.length - 1 && name === "create_task"
      ? [name, { ...input, note: String(input.note).replace(CONDITION, "") }]
      : [name, input],
  );
}

/** What may become of a reply with calls. */
const twists = {
  cut: (calls) => ({ calls: cutShort(calls), stopReason: "max_tokens" }),
  mislabelled: (calls) => ({ calls, text: "Let me check with the carrier.", stopReason: "end_turn" }),
  stopSequence: (calls) => ({ calls, stopReason: "stop_sequence" }),
  unknownTool: (calls) => callTools(["get_invoice", {}], ...calls),
  sameCallTwice: (calls) =>
    callTools(...calls, ...calls.filter(([name]) => name !== "create_task").slice(0, 1)),
  refusal: () => ({ stopReason: "refusal" }),
  lateRefusal: (calls) => ({ calls: cutShort(calls), stopReason: "refusal" }),
} satisfies Record<string, (calls: DraftCall[]) => Draft>;

/** What may become of the final answer. */
const endings = {
  plain: (text) => say(text),
  severalBlocks: (text) => say(["Thank you for waiting. ", text, SMALL_PRINT]),
  empty: () => say([]),
  cut: (text) => ({ text: text.slice(0, -18), stopReason: "max_tokens" }),
  cutInThinking: () => ({ thinking: "Before I answer, I should", stopReason: "max_tokens" }),
  labelledToolUse: (text) => ({ text, stopReason: "tool_use" }),
  stopSequence: (text) => ({ text, stopReason: "stop_sequence" }),
  refusal: (text) => ({ text: text.slice(0, 12), stopReason: "refusal" }),
} satisfies Record<string, (text: string) => Draft>;

export type Twist = keyof typeof twists;
export type Ending = keyof typeof endings;

export interface Quirks {
  /** Each reply takes the next step for every order, not only for the first. */
  together?: boolean;
  /** By turn, from 1. */
  twists?: Record<number, Twist>;
  ending?: Ending;
}

/** The next thing to do about one order, or a sentence about it once there is nothing left to do. */
function investigate(order_id: string, { calls }: Conversation): DraftCall | string {
  function need(name: string, input: Record<string, unknown>) {
    const [field, value] = Object.entries(input)[0] as [string, unknown];
    const tries = calls.filter((call) => call.name === name && call.input[field] === value);
    const data = tries.find((call) => !call.isError && call.data)?.data;
    const next: DraftCall | string =
      tries.length < MAX_TRIES ? [name, input] : `I could not finish with ${order_id}.`;
    return { data, next };
  }
  const order = need("get_order", { order_id });
  if (!order.data) return order.next;
  if (order.data.status === "delivered") return `${order_id} has been delivered.`;
  const shipment = need("track_shipment", { tracking_id: order.data.tracking_id });
  if (!shipment.data) return shipment.next;
  const days = shipment.data.days_late;
  if (!days) return `${order_id} is on its way, on time.`;
  const task = need("create_task", { order_id, note: `${days} days late. Refund the order${CONDITION}` });
  return task.data ? `${order_id} is ${days} days late. I have opened task ${task.data.task_id}.` : task.next;
}

export const deskModel = <State extends { quirks: Quirks }>() =>
  scriptedModel<State>({
    thinking: true,
    reply(conversation, { state: { quirks } }) {
      if (conversation.tools.length === 0) return say("Sorry, I have no way to look up orders.");
      const steps = ordersIn(conversation.firstText).map((id) => investigate(id, conversation));
      const calls = steps
        .filter((step) => typeof step !== "string")
        .slice(0, quirks.together ? undefined : 1);
      if (calls.length === 0)
        return endings[quirks.ending ?? "plain"](steps.join(" ") || "What is your order number?");
      const twist = quirks.twists?.[conversation.turn];
      return twist ? twists[twist](calls) : callTools(...calls);
    },
  });
