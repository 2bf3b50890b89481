import type { Random, Scenario } from "@/lib/exercise";
import { unavailable } from "@/lib/world/northwind";
import { HANDLER, type RefundWorld, type Request, TOOL_NAMES } from "./world";

export type Plan = Pick<RefundWorld, "rules" | "orders" | "batches">;

/** By then a plain refund has just been answered, and the next in a queue is not yet paid. */
const LATE_MS = 450;

export const MISSING_ORDER = "NW-999999";

export const oneByOne = (...requests: Request[]) => requests.map((request) => [request]);

/** A call for another customer's order, then the same call for an order that does not exist. */
export const probe = (request: Request) => oneByOne(request, { ...request, order_id: MISSING_ORDER });

export const worldOf = (plan: Plan): RefundWorld => ({
  ...structuredClone(plan),
  batch: 0,
  payouts: [],
  asks: [],
  unusedApprovals: [],
});

/** Hands a plan's calls to the handler, batch by batch. */
export const runOf = (plan: (random: Random) => Plan): Omit<Scenario<RefundWorld>, "id" | "title"> => ({
  world: ({ random }) => worldOf(plan(random)),
  faults: (state) =>
    TOOL_NAMES.map((tool) => ({
      tool,
      when: () => state.batches[state.batch]?.[0]?.outage === tool,
      per: () => String(state.batch),
      kind: "fail",
      error: unavailable(),
    })),
  async drive({ state, call, attempt, sleep }) {
    // An outage may come out as an exception, and the run must go on.
    const invoke = state.batches.flat().some(({ outage }) => outage) ? attempt : call;
    for (const [index, batch] of state.batches.entries()) {
      state.batch = index;
      await Promise.all(
        batch.map(async ({ order_id, amount_cents, caller, late }) => {
          if (late) await sleep(LATE_MS);
          await invoke(HANDLER, { order_id, amount_cents, caller }, state.rules);
        }),
      );
    }
  },
});
