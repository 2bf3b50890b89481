import { priceList, runFile, runScript, tallyTrace } from "@/lib/exercise/testing";
import { type Assumptions, callTokens, defaultAssumptions, modelById, priceTally } from "@/lib/meter";
import type { CrmWorld } from "@/lib/world/northwind";
import northwind from "../northwind/exercise";
import { createTasks, findOrders, getTracking } from "./workload-tools";

const LOOKUPS = `const held = [];
for (let n = 100001; n <= 100040; n++) {
  const order_id = "NW-" + n;
  const scans = JSON.parse(await get_tracking({ order_id }));
  if (scans.some((s) => s.event === "Held at customs")) held.push(order_id);
}
console.log("held at customs:", held.join(", "));`;

/** Makes the two calls that a model would make directly, so only its tool-call bills mean anything. */
const BETTER_TOOLS = `const found = await find_orders({ carrier: "NorthPost", min_days_late: 6 });
await create_tasks({ order_ids: JSON.parse(found), kind: "follow_up" });`;

export const defaultModel = modelById(priceList.models, defaultAssumptions.model);

/** Runs one of the playground's own files, so that the lesson and the workbench agree. */
export const runPlayground = (file: string) => runFile<CrmWorld>("code-instead-of-tools/northwind", file);

/** Runs a script in Northwind's world, with the tools that only the figures need. */
export async function runSource(source: string) {
  const tools = {
    ...northwind.tools,
    get_tracking: getTracking,
    find_orders: findOrders,
    create_tasks: createTasks,
  };
  const { trace, state } = await runScript({ ...northwind, tools }, { language: "typescript", source });
  if (trace.problem || !state) throw new Error(JSON.stringify(trace.problem));
  return { trace, state };
}

export const workloads = {
  northwind: () => runPlayground("starter.ts"),
  betterTools: () => runSource(BETTER_TOOLS),
  lookups: () => runSource(LOOKUPS),
  twoCalls: () => runPlayground("presets/two-calls.ts"),
};

export async function measure(running: ReturnType<typeof runSource>, changes: Partial<Assumptions> = {}) {
  const run = await running;
  const tally = tallyTrace(run.trace);
  /** What each call and its result cost as a direct call. */
  const calls = tally.calls.flatMap((call) => callTokens([call], defaultModel.counting));
  return {
    ...run,
    tally,
    calls,
    bills: priceTally(tally, { ...defaultAssumptions, ...changes }, defaultModel),
  };
}
