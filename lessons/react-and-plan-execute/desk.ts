import { type Fault, type Scenario, type Tool, type ToolContext, ToolError } from "@/lib/exercise";
import {
  type Conversation,
  type Draft,
  type DraftCall,
  type ModelRequest,
  say,
  sayJson,
  scriptedModel,
  toolSpecs,
} from "@/lib/world/model";
import { createSupportWorld, orderOf, ordersIn, unavailable } from "@/lib/world/northwind";
import { asksForPlan, plan, readLog, shuffle, spoil } from "./planner";
import { type Depot, type Planning, stepTools, type Troubles, WRITES } from "./warehouse";

export const TURN_MS = 1000;
/** A whole plan takes longer to write than one turn. */
export const PLAN_MS = 2000;
const MAX_REQUESTS = 12;

function nextMove({ calls }: Conversation, order_id: string): [thought: string, call?: DraftCall] {
  const last = (tool: string, field: string, value: unknown) =>
    calls.findLast(({ name, input }) => name === tool && input[field] === value);
  const item = last("get_order", "order_id", order_id)?.data?.item;
  if (!item) return [`I need the item of ${order_id}.`, ["get_order", { order_id }]];
  const stock = last("check_stock", "item", item);
  if (!stock?.data) return [`Who has a ${item}?`, ["check_stock", { item }]];
  const reservation = last("reserve_stock", "order_id", order_id);
  if (reservation?.isError && calls.indexOf(reservation) > calls.indexOf(stock)) {
    return [`The ${item} has sold out since I looked. Look again.`, ["check_stock", { item }]];
  }
  const { warehouse } = stock.data;
  const reservation_id = reservation?.data?.reservation_id;
  if (!reservation_id) return [`${warehouse} has a ${item}.`, ["reserve_stock", { order_id, warehouse }]];
  const shipment = last("create_shipment", "reservation_id", reservation_id);
  if (!shipment) return [`${order_id} is reserved.`, ["create_shipment", { reservation_id }]];
  return [`${order_id} ${shipment.isError ? "could not be sent" : "is on its way"}.`];
}

function react(conversation: Conversation): Draft {
  const moves = ordersIn(conversation.firstText).map((order) => nextMove(conversation, order));
  const thinking = moves.map(([thought]) => thought).join(" ");
  const calls = moves.flatMap(([, call]) => (call ? [call] : []));
  return calls.length
    ? { thinking, calls }
    : { thinking, text: thinking ? "I have finished." : "Which orders?" };
}

const goalOf = (orders: string[]) => `Reship ${orders.join(" and ") || "nothing: no order is late today"}.`;

function answerWithPlan(
  conversation: Conversation,
  planning: Planning,
  { state, random }: ToolContext<Depot>,
) {
  const batch = state.batches[state.current] ?? [];
  const hasGoal = batch.every((order) => conversation.text.includes(order));
  if (!hasGoal) planning.lacks = "goal";
  if (!asksForPlan(conversation)) {
    planning.lacks = "task";
    return say("What would you like me to do with this?");
  }
  // Told of no error, the model sees no reason to plan differently.
  const earlier = state.plannings.filter(({ batch }) => batch === state.current).length - 1;
  const revision = planning.log.some(({ error }) => error) ? earlier : 0;
  const steps = plan(hasGoal ? batch : ordersIn(conversation.firstText), planning.log, revision);
  planning.flaw = steps.length ? state.flaws?.[revision] : undefined;
  if (planning.flaw) spoil(steps, planning.flaw);
  planning.steps = state.isShuffled ? shuffle(steps, random) : steps;
  return sayJson(planning.steps);
}

const model: Tool<Depot> = {
  ...scriptedModel<Depot>({
    thinking: true,
    description: {
      en: 'Asked for a plan, it reads {"goal": …, "log": […]} and answers with JSON text. With tools, it decides turn by turn.',
      ru: 'Если попросить план, она читает {"goal": …, "log": […]} и отвечает текстом JSON. С инструментами решает шаг за шагом.',
    },
    reply(conversation, context) {
      const { plannings, current } = context.state;
      if (plannings.length >= MAX_REQUESTS) {
        throw new ToolError("too_many_requests", {
          en: `The scenario stops a script after ${MAX_REQUESTS} requests`,
          ru: `После ${MAX_REQUESTS} запросов сценарий останавливает скрипт`,
        });
      }
      const planning: Planning = { batch: current, log: readLog(conversation), steps: [] };
      plannings.push(planning);
      return conversation.tools.length
        ? react(conversation)
        : answerWithPlan(conversation, planning, context);
    },
  }),
  latencyMs: (request) => ((request as ModelRequest | undefined)?.tools?.length ? TURN_MS : PLAN_MS),
};

export const tools = { model, ...stepTools };
const specs = toolSpecs(stepTools);

/** Between the stock check and the reservation, for a plan and for ReAct alike. */
export const AWKWARD_MOMENT_MS = 2500;
const SLOW_WRITE_MS = 1800;

export const [LAMP, KETTLE, BACKPACK, KEYBOARD] = ["NW-1001", "NW-1003", "NW-1005", "NW-1006"];

function faultsOf(state: Depot): Fault[] {
  const isFor = (order: string) => (input?: Record<string, string>) =>
    input?.order_id === order ||
    input?.item === orderOf(state, order).item ||
    state.reservations.some(
      (held) => held.order_id === order && held.reservation_id === input?.reservation_id,
    );
  const { outages = [], slowOrder } = state;
  return [
    ...outages.map(
      ({ tool, order }): Fault => ({ tool, when: isFor(order), kind: "fail", error: unavailable() }),
    ),
    ...WRITES.flatMap((tool): Fault[] =>
      slowOrder
        ? [{ tool, when: isFor(slowOrder), kind: "slow", latencyMs: SLOW_WRITE_MS, times: Infinity }]
        : [],
    ),
  ];
}

/** Calls `reship` with one goal after another. */
export const reshipping = (
  troubles: Troubles = {},
  invoke: "call" | "attempt" = "attempt",
): Pick<Scenario<Depot>, "world" | "faults" | "drive"> => ({
  world: (options) => ({
    ...createSupportWorld(options, { orders: 6 }),
    batches: [[LAMP, BACKPACK]],
    ...structuredClone(troubles),
    current: 0,
    plannings: [],
    reservations: [],
    parcels: [],
  }),
  faults: faultsOf,
  async drive(driver) {
    for (const [index, orders] of driver.state.batches.entries()) {
      driver.state.current = index;
      await driver[invoke]("reship", goalOf(orders), specs);
    }
  },
});
