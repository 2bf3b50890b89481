// A scenario as a list of the handler's calls, each with its own trouble.

import { type Fault, type Scenario, START_TIME, ToolError } from "@/lib/exercise";
import { unavailable } from "@/lib/world/northwind";
import { type Claim, createProvider, HANDLER, type Provider } from "../provider";
import { lateDelivery, OUTAGE_MS, standingFaults } from "../scenarios";

export const closedCard: Claim = { claim_id: "CL-47", order_id: "NW-1002", amount_cents: 12_900 };

const MIDNIGHT = START_TIME + 15 * 3_600_000;
const internalError = new ToolError(
  "internal_error",
  { en: "Something went wrong on our side", ru: "Внутренняя ошибка провайдера" },
  { status: 500 },
);

const mishaps = {
  late: { kind: "commitLate", afterMs: 60_000 },
  lostReply: { kind: "loseReply" },
  unavailable: { kind: "fail", error: unavailable() },
  paidWithError: { kind: "loseReply", error: internalError },
} satisfies Record<string, Fault>;

export type Mishap = keyof typeof mishaps;

export interface Visit {
  claim?: Claim;
  /** The wait before it. Default: a second. */
  afterMs?: number;
  restart?: boolean;
  /** The model wrote the claim's fields in another order. */
  reordered?: boolean;
  /** Whether the lookup with this number, from 0, fails. */
  lookupFails?(index: number): boolean;
  /** What happens to each request in turn. */
  mishaps?: Mishap[];
  /** What happens to every request, in place of `mishaps`. */
  outage?: "deaf" | "queued";
}

function faultsOf(
  { lookupFails, mishaps: names = [], outage }: Visit,
  isOn: (now: number) => boolean,
): Fault[] {
  const when = (_: unknown, now: number) => isOn(now);
  const send = { tool: "issue_refund", when };
  let lookups = 0;
  return [
    {
      ...mishaps.unavailable,
      tool: "find_refund",
      times: Infinity,
      when: (_, now) => isOn(now) && lookupFails?.(lookups++) === true,
    },
    { ...send, ...mishaps.late, times: outage === "queued" ? Infinity : 0 },
    ...names.map((name, skip) => ({ ...send, ...mishaps[name], skip })),
  ];
}

export function visiting(
  visits: Visit[],
  { atMidnight = false } = {},
): Pick<Scenario<Provider>, "world" | "faults" | "drive"> {
  return {
    world: () => ({ ...createProvider(), closedCards: [closedCard.order_id] }),
    faults: (state) => [
      ...standingFaults(state),
      ...visits.flatMap((visit, index) =>
        faultsOf(visit, (now) => state.visit?.index === index && now < state.visit.troubleEnds),
      ),
    ],
    async drive({ state, attempt, now, sleep, restart }) {
      if (atMidnight) await sleep(MIDNIGHT - 1000 - now());
      for (const [index, visit] of visits.entries()) {
        const { claim = lateDelivery, afterMs = 1000 } = visit;
        if (index > 0) await sleep(afterMs);
        if (index > 0 && visit.restart) restart();
        state.visit = { index, troubleEnds: now() + OUTAGE_MS };
        state.deafUntil = visit.outage === "deaf" ? state.visit.troubleEnds : 0;
        const input = visit.reordered ? Object.fromEntries(Object.entries(claim).reverse()) : claim;
        await attempt(HANDLER, { id: `toolu_${"ABCD"[index]}`, input });
      }
    },
  };
}
