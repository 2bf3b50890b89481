// Late-order tickets that take three side effects, and a model that never answers the same way twice.

import {
  type Fault,
  SMALL_PRINT,
  type StoreWorld,
  storeTable,
  storeTools,
  type WorldOptions,
} from "@/lib/exercise";
import { callTools, type DraftCall, say, scriptedModel } from "@/lib/world/model";
import {
  createSupportWorld,
  createTask,
  emailsTable,
  issueRefund,
  ordersIn,
  refundsTable,
  type SupportWorld,
  sendEmail,
  tasksTable,
  trackShipment,
} from "@/lib/world/northwind";

export interface Desk extends SupportWorld, StoreWorld {
  /** How often the model has been asked each question. It stands in for sampling. */
  asked: Record<string, number>;
  /** What the model does about an order, where that is not the usual plan. */
  plans: Record<string, Plan>;
}

export const createDesk = (options: WorldOptions): Desk => ({
  ...createSupportWorld(options, { orders: 6 }),
  store: {},
  asked: {},
  plans: {},
});

export const trackingIdOf = (order: string) => order.replace("NW-1", "TRK-7");
export const ticketFor = (order: string, email: string) =>
  `${order} is late. Make it right and write to ${email}.`;

/** The model's calls. `take` counts the earlier times that it was asked for the same turn. */
const steps = {
  refund: (order_id, take) => ["issue_refund", { order_id, amount_cents: 1000 + 500 * take }],
  postage: (order_id, take) => ["issue_refund", { order_id, amount_cents: 390 + 100 * take }],
  task: (order_id, take) => [
    "create_task",
    { order_id, note: take % 2 ? "Find the parcel" : "Call the carrier" },
  ],
  track: (order_id) => ["track_shipment", { tracking_id: trackingIdOf(order_id) }],
  email: (order_id, take, to, news) => [
    "send_email",
    {
      to,
      subject: `Your order ${order_id}`,
      body: `${take % 2 ? "Our apologies" : "Sorry for the wait"}. ${news}`,
    },
  ],
} satisfies Record<string, (order: string, take: number, to: string, news: string) => DraftCall>;

export type Step = keyof typeof steps;

export interface Plan {
  /** The calls of each reply. The final answer comes after the last. */
  turns: Step[][];
  /** How many text blocks the final answer has. Default: 1. */
  blocks?: 0 | 1 | 2;
}

export const usualPlan: Plan = { turns: [["refund", "task"], ["email"]] };

const model = scriptedModel<Desk>({
  thinking: true,
  description: {
    en: "Asked the same thing again, it picks another amount or wording, as a real model may.",
    ru: "На повторный запрос она выбирает другую сумму или формулировку, как бывает и с настоящей моделью.",
  },
  reply({ firstText, turn, succeeded }, { state }) {
    const [order] = ordersIn(firstText);
    const to = /[\w.]+@example\.com/.exec(firstText)?.[0];
    if (!order || !to) return say("Which order is it, and where should I write?");
    const question = `${order} ${turn}`;
    const take = state.asked[question] ?? 0;
    state.asked[question] = take + 1;

    const { turns, blocks = 1 } = state.plans[order] ?? usualPlan;
    const refund = succeeded("issue_refund");
    const news = refund ? `We have refunded $${refund.input.amount_cents / 100}.` : "We are looking into it.";
    const calls = turns[turn - 1]?.map((step) => steps[step](order, take, to, news));
    if (calls) return callTools(...calls);
    const text = [`${take % 2 ? "Finished" : "Done"} with ${order}. ${news}`, SMALL_PRINT].slice(0, blocks);
    // A real model may skip thinking before a short answer.
    return { text, thinking: blocks > 1 };
  },
});

export const effects = {
  issue_refund: issueRefund<Desk>({ keyed: true }),
  create_task: createTask<Desk>({ keyed: true }),
  send_email: sendEmail<Desk>({ keyed: true }),
};

export const agentTools = { ...effects, track_shipment: trackShipment<Desk>() };

const { store_get, store_put } = storeTools<Desk>();
export const tools = { model, store_get, store_put, ...agentTools };

export const tables = [refundsTable<Desk>(), tasksTable<Desk>(), emailsTable<Desk>(), storeTable<Desk>()];

/** Kills the script at one call to a tool, after letting `skip` of them through. */
export const crash = (at: "before" | "after", tool: string, skip = 0): Fault => ({
  kind: "kill",
  at,
  tool,
  skip,
});
