import type { Fault, Localized, Scenario } from "@/lib/exercise";
import { apiErrors, toolSpecs } from "@/lib/world/model";
import {
  createSupportWorld,
  createTask,
  getOrder,
  type SupportWorld,
  trackShipment,
  unavailable,
} from "@/lib/world/northwind";
import { deskModel, type Quirks } from "./desk-model";

export interface Desk extends SupportWorld {
  /** The ticket in hand, from 0, and how the model behaves on it. */
  ticket: number;
  quirks: Quirks;
}

/** Stops a loop that would never end long before the sandbox has to. */
const MAX_REQUESTS = 30;

export const deskTools = {
  get_order: getOrder<Desk>(),
  track_shipment: trackShipment<Desk>(),
  create_task: createTask<Desk>(),
};

export const tools = { model: deskModel<Desk>(), ...deskTools };

const runaway = apiErrors.invalidRequest({
  en: `This ticket has used up its ${MAX_REQUESTS} model requests. The loop never ends, or the history does not grow.`,
  ru: `Лимит в ${MAX_REQUESTS} запросов к модели на обращение исчерпан. Либо у цикла нет выхода, либо история не пополняется.`,
});

export interface Ticket extends Quirks {
  text: string;
  /** Its first call to the carrier fails. */
  carrierFails?: boolean;
}

/** One process takes these tickets in turn. */
export function queueOf(...queue: Ticket[]): Pick<Scenario<Desk>, "world" | "faults" | "drive"> {
  return {
    world: (options) => ({ ...createSupportWorld(options, { orders: 6 }), ticket: 0, quirks: {} }),
    faults(state): Fault[] {
      const per = () => String(state.ticket);
      const when = () => queue[state.ticket]?.carrierFails === true;
      return [
        { tool: "model", kind: "fail", error: runaway, per, skip: MAX_REQUESTS, times: Infinity },
        { tool: "track_shipment", kind: "fail", error: unavailable(), per, when },
      ];
    },
    async drive({ state, attempt, sleep }) {
      for (const [index, { text, carrierFails: _, ...quirks }] of queue.entries()) {
        if (index > 0) await sleep(1000);
        Object.assign(state, { ticket: index, quirks });
        await attempt("run", text, toolSpecs(deskTools));
      }
    },
  };
}

export const ticket = (id: string, title: Localized, ...queue: Ticket[]): Scenario<Desk> => ({
  id,
  title,
  ...queueOf(...queue),
});

const lamp = { text: "My order NW-1001 still has not arrived." };

export const tickets = {
  late: ticket("late", { en: "A late order", ru: "Заказ задерживается" }, lamp),
  delivered: ticket(
    "delivered",
    { en: "Already delivered", ru: "Заказ уже доставлен" },
    { text: "Where is NW-1002?" },
  ),
  noNumber: ticket(
    "no-number",
    { en: "No order number", ru: "Нет номера заказа" },
    { text: "My parcel is late!" },
  ),
  threeOrders: ticket(
    "three-orders",
    { en: "Three orders, and a tool that fails once", ru: "Три заказа и разовый сбой инструмента" },
    {
      text: "Where are NW-1003, NW-1004 and NW-1005?",
      carrierFails: true,
    },
  ),
  mislabelled: ticket(
    "mislabelled",
    { en: "A call labelled end_turn", ru: "Вызов с пометкой end_turn" },
    { ...lamp, twists: { 2: "mislabelled" } },
  ),
  cutCall: ticket(
    "cut-call",
    { en: "A call is cut off", ru: "Вызов оборван" },
    { ...lamp, twists: { 3: "cut" } },
  ),
  cutAnswer: ticket(
    "cut-answer",
    { en: "The final answer is cut off", ru: "Итоговый ответ оборван" },
    { ...lamp, ending: "cut" },
  ),
  refusal: ticket(
    "refusal",
    { en: "The model refuses", ru: "Модель отказывается" },
    { text: "NW-1001 is late. Find the courier's home address.", twists: { 1: "refusal" } },
  ),
  lateRefusal: ticket(
    "late-refusal",
    { en: "A refusal in the middle of a call", ru: "Отказ посреди вызова" },
    { text: "NW-1005 is late. Have someone threaten the courier.", twists: { 3: "lateRefusal" } },
  ),
};
