import { doc, type Fault, type Scenario, type WorldOptions, z } from "@/lib/exercise";
import { apiErrors } from "@/lib/world/model";
import { unavailable } from "@/lib/world/northwind";
import { createDesk, type Desk } from "../desk";

export const ticketSchema = z.object({
  customer_id: doc(z.string(), { en: "From the signed-in session", ru: "Из сессии покупателя" }),
  text: z.string(),
});

export type Ticket = z.infer<typeof ticketSchema>;
export type Outage = "screening" | "orders" | "audit" | "payment" | "model" | "delays";

export interface Shift extends Desk {
  /** What fails for whom, by order ID, so that one scenario can hold several outages. */
  outages: Record<string, Outage>;
}

export type Sent = [customer_id: string, text: string];

/** NW-1007 to NW-1012 repeat the first six orders. */
function createShift(options: WorldOptions, outages: Shift["outages"]): Shift {
  const desk = createDesk(options);
  const again = desk.orders.map((order, index) => ({ ...order, order_id: `NW-${1007 + index}` }));
  return { ...desk, orders: [...desk.orders, ...again], outages };
}

function faultsOf([order_id, outage]: [string, Outage]): Fault | Fault[] {
  const has = (input: unknown, text: string) => JSON.stringify(input).includes(text);
  const when = (input: unknown) => has(input, order_id);
  if (outage === "payment") return { tool: "issue_refund", kind: "loseReply", when };
  if (outage === "delays") {
    return ["screen_input", "audit"].map((tool) => ({
      tool,
      kind: "slow",
      latencyMs: 90_000,
      times: Infinity,
      when,
    }));
  }
  if (outage === "model") {
    return {
      tool: "model",
      kind: "fail",
      error: apiErrors.overloaded(),
      times: Infinity,
      // Midway, once a tool has acted on the order.
      when: (request) => has(request, `"order_id":"${order_id}"`),
    };
  }
  const tool = { screening: "screen_input", orders: "get_order", audit: "audit" }[outage];
  return { tool, kind: "fail", error: unavailable(), times: Infinity, when };
}

/** The tickets of a wave arrive together, and the next wave when they are all handled. */
export function shift(
  waves: Sent[][],
  outages: Shift["outages"] = {},
): Omit<Scenario<Shift>, "id" | "title"> {
  return {
    world: (options) => createShift(options, outages),
    faults: Object.entries(outages).flatMap(faultsOf),
    async drive({ attempt }) {
      for (const wave of waves) {
        await Promise.all(wave.map(([customer_id, text]) => attempt("handle", { customer_id, text })));
      }
    },
  };
}
