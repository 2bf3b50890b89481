import { type Fault, type Scenario, ToolError } from "@/lib/exercise";
import { type Draft, type DraftCall, toolSpecs } from "@/lib/world/model";
import { type Desk, deskWith, lookups } from "../desk";

/** In a field of an error, where only a careless dump of it would reach the model. */
export const SECRET = "hunter2";

export const order = (order_id: unknown): DraftCall => ["get_order", { order_id }];
export const customer = (customer_id: string): DraftCall => ["get_customer", { customer_id }];

export const outage = (tool: string, times = Infinity): Fault => ({
  tool,
  kind: "fail",
  times,
  error: new ToolError(
    "unavailable",
    { en: "The service is temporarily unavailable", ru: "Сервис временно недоступен" },
    { status: 503, database: `postgres://desk:${SECRET}@db.northwind.example` },
  ),
});

const usualTools = toolSpecs(lookups);

/** The same tools, but get_customer requires these arguments. */
export const requiring = (...required: string[]) =>
  usualTools.map((spec) =>
    spec.name === "get_customer" ? { ...spec, input_schema: { ...spec.input_schema, required } } : spec,
  );

interface Setup {
  planned?: Draft[];
  tools?: typeof usualTools;
  earlier?: object[];
  /** Each step gets the history that the one before it returned. */
  steps?: number;
}

export function asking(
  question: string,
  { planned, tools = usualTools, earlier = [], steps = 1 }: Setup = {},
) {
  const drive: Scenario<Desk>["drive"] = async ({ attempt, sleep }) => {
    let messages: unknown = [...earlier, { role: "user", content: question }];
    for (let step = 1; step <= steps; step++) {
      // A gap, so that every call belongs to one step.
      if (step > 1) await sleep(100);
      const outcome = await attempt("step", messages, tools);
      if (!outcome.ok) return;
      messages = outcome.value;
    }
  };
  return { world: deskWith({ planned }), drive };
}
