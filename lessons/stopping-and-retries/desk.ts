import { doc, START_TIME, type ToolContext, ToolError, tool, type WorldOptions, z } from "@/lib/exercise";
import { type Conversation, callTool, type Draft, say, scriptedModel } from "@/lib/world/model";
import { createSupportWorld, getOrder, ordersIn, type SupportWorld } from "@/lib/world/northwind";

export interface Desk extends SupportWorld {
  /** How long the export takes, and the percentage at which it stops moving. */
  export: { takesMs: number; freezesAt: number };
  /** The model's replies to a ticket, turn by turn, where a scenario dictates them. */
  plans?: Record<string, Draft[]>;
}

/** Here the model gives up, so that a loop without limits still ends and can be told what it did. */
export const PATIENCE = 25;

export const tickets = {
  order: "Where is my order NW-1001?",
  export: "Send me the link to my order history when export EX-7 is ready.",
  compare: "Was I charged twice? Compare NW-1001 and NW-1007.",
  search: "I once ordered something blue. Find that order.",
};

export const deskWith =
  (job: Partial<Desk["export"]> = {}) =>
  (options: WorldOptions): Desk => ({
    ...createSupportWorld(options, { orders: PATIENCE }),
    export: { takesMs: 15_000, freezesAt: 100, ...job },
  });

const get_export_status = tool({
  description: {
    en: "Tells how far an export of order history has got.",
    ru: "Сообщает, насколько готова выгрузка истории заказов.",
  },
  input: z.strictObject({ export_id: z.string().max(40), format: z.enum(["csv", "pdf"]).default("csv") }),
  output: z.object({
    percent: z.int(),
    file: doc(z.string(), { en: "Appears at 100%", ru: "Появляется на 100%" }).optional(),
  }),
  readOnly: true,
  latencyMs: 2000,
  run({ export_id: id, format }, { state, now }: ToolContext<Desk>) {
    if (id !== "EX-7")
      throw new ToolError("not_found", {
        en: `There is no export ${id}`,
        ru: `Выгрузки ${id} не существует`,
      });
    const { takesMs, freezesAt } = state.export;
    const percent = Math.min(freezesAt, Math.floor((100 * (now - START_TIME)) / takesMs));
    return percent < 100 ? { percent } : { percent, file: `orders-EX-7.${format}` };
  },
});

export const lookups = { get_order: getOrder<Desk>(), get_export_status };

function reply({ firstText, lastCalls: [last], turn }: Conversation): Draft {
  const [exportId] = firstText.match(/EX-\d+/) ?? [];
  const orders = ordersIn(firstText);
  const read = (order_id?: string) => callTool("get_order", { order_id });
  if (turn > PATIENCE) return say("I give up.");
  if (last?.isError) return say("I cannot look that up now. Please write to a support employee.");
  if (exportId) {
    if (last?.data?.file) return say(`Your export is ready: ${last.data.file}`);
    return { ...callTool("get_export_status", { export_id: exportId }), text: "Checking the export." };
  }
  if (orders.length === 0) return { ...read(`NW-${1000 + turn}`), text: "Trying another order." };
  if (orders.length > 1) return { ...read(orders[(turn - 1) % 2]), text: "Let me check the other one." };
  return last ? say(`${orders[0]} is ${String(last.data?.status).replace("_", " ")}.`) : read(orders[0]);
}

export const model = scriptedModel<Desk>({
  thinking: true,
  reply: (conversation, { state }) =>
    state.plans?.[conversation.firstText]?.[conversation.turn - 1] ?? reply(conversation),
});

export const titles = {
  advancing: { en: "A slow export that finishes", ru: "Выгрузка идёт медленно, но идёт" },
  frozen: { en: "The export freezes at 40%", ru: "Выгрузка зависла на 40%" },
  cycle: { en: "The model flips between two orders", ru: "Модель мечется между двумя заказами" },
  search: { en: "The model reads order after order", ru: "Модель перебирает заказ за заказом" },
};
