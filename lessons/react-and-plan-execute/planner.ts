import { doc, isObject, type Random, z } from "@/lib/exercise";
import { type Conversation, parseJson } from "@/lib/world/model";

export const stepSchema = z.object({
  id: z.string(),
  tool: z.string(),
  args: doc(z.record(z.string(), z.string()), {
    en: 'A value such as "$s1.item" stands for a field of that step’s result',
    ru: 'Значение вида "$s1.item" означает поле из результата этого шага',
  }),
});

export const entrySchema = z
  .object({ tool: z.string(), args: z.any(), result: z.any(), error: z.string() })
  .partial();

export type Step = z.infer<typeof stepSchema>;
/** As a script sent it, so `error` may be anything. */
export type Entry = Omit<z.infer<typeof entrySchema>, "error"> & { error?: unknown };

/** What makes a plan invalid. */
export type Flaw =
  "dangling" | "danglingInput" | "cycle" | "ownResult" | "strayCycle" | "unknownTool" | "unknownRead";

const ASKS_FOR_PLAN = /plan|\bsteps?\b|\btools?\b|\bcalls\b|\bactions\b|план|шаг|инструмент|вызов|действи/i;

export const asksForPlan = ({ text, format }: Conversation) =>
  ASKS_FOR_PLAN.test(`${text} ${JSON.stringify(format)}`);

export function readLog({ lastText }: Conversation): Entry[] {
  const log = parseJson(/\{\s*"(goal|log)".*\}/s.exec(lastText)?.[0] ?? "")?.log ?? parseJson(lastText)?.log;
  return Array.isArray(log) ? log.filter(isObject) : [];
}

/** Knows only the goal and the log. A new plan lists finished writes again, under new IDs. */
export function plan(orders: string[], log: Entry[], revision: number): Step[] {
  const done = (tool: string) => log.filter((entry) => entry.tool === tool && entry.result);
  if (done("create_shipment").length >= orders.length) return [];

  const steps: Step[] = [];
  function add(tool: string, args: Step["args"]) {
    const id = `s${steps.length + 1}`;
    // A model does not write the same arguments in the same order every time.
    steps.push({ id, tool, args: revision % 2 ? Object.fromEntries(Object.entries(args).reverse()) : args });
    return `$${id}`;
  }
  for (const order_id of orders) {
    let args = { order_id, warehouse: "" };
    const reserved = done("reserve_stock").find((entry) => entry.args?.order_id === order_id);
    if (reserved) args.warehouse = String(reserved.args.warehouse);
    else {
      const order = add("get_order", { order_id });
      const stock = add("check_stock", { item: `${order}.item` });
      args = { order_id: `${order}.order_id`, warehouse: `${stock}.warehouse` };
    }
    add("create_shipment", { reservation_id: `${add("reserve_stock", args)}.reservation_id` });
  }
  return steps;
}

/** Spoils the end of a plan, so that an executor that checks as it goes has already written. */
export function spoil(steps: Step[], flaw: Flaw) {
  const [reserve, ship] = steps.slice(-2);
  if (!reserve || !ship) return;
  // A longer plan before this one had these IDs.
  const [next, afterNext] = [`s${steps.length + 1}`, `s${steps.length + 2}`];
  const readOrder = (id: string, from: string) => ({
    id,
    tool: "get_order",
    args: { order_id: `$${from}.order_id` },
  });
  const edits: Record<Flaw, () => unknown> = {
    dangling: () => Object.assign(ship.args, { reservation_id: `$${next}.reservation_id` }),
    danglingInput: () => Object.assign(reserve.args, { warehouse: `$${next}.warehouse` }),
    cycle: () => Object.assign(reserve.args, { order_id: `$${ship.id}.order_id` }),
    ownResult: () => Object.assign(ship.args, { reservation_id: `$${ship.id}.reservation_id` }),
    strayCycle: () => steps.push(readOrder(next, afterNext), readOrder(afterNext, next)),
    unknownTool: () => Object.assign(ship, { tool: "express_delivery" }),
    unknownRead: () => steps.unshift({ id: next, tool: "get_weather", args: {} }),
  };
  edits[flaw]();
}

/** The same plan, in which neither a step's place nor its ID says when it runs. */
export function shuffle(steps: Step[], random: Random): Step[] {
  const ids = new Map(steps.map(({ id }, index) => [id, steps.at(-1 - index)?.id]));
  const renamed = JSON.stringify(steps).replace(/\bs\d+\b/g, (id) => ids.get(id) ?? id);
  return random.shuffle(JSON.parse(renamed));
}
