import type { Scenario, WorldOptions } from "@/lib/exercise";
import { createSupportWorld, daysAgo, orderOf, unavailable } from "@/lib/world/northwind";
import { answerSchema, HANDLER, type RefundCall, type RefundDesk, type Round, TOOL_NAMES } from "./world";

export type Step =
  | Round
  /** The manager decides on one call's request, or on all that are waiting. */
  | { decision: "approved" | "denied"; on?: RefundCall }
  /** A support employee refunds this many cents without the handler. */
  | { byHand: number; order_id: string }
  | "restart";

/** Three orders of one customer, each large enough to need approval. */
export const OWNER = "C-4";
export const [CHAIR, BOOKCASE, SOFA] = ["NW-1004", "NW-1007", "NW-1008"];
export const CHAIR_CENTS = 24_000;
export const MISSING_ORDER = "NW-9999";

/** By then a plain refund has just been answered, and the next in a queue is not yet paid. */
const LATE_MS = 850;

export const call = (id: string, order_id: string, amount_cents: unknown, invented = {}): RefundCall => ({
  id: `toolu_${id}`,
  input: { order_id, amount_cents, ...invented },
});

export const send = (...calls: RefundCall[]): Round => ({ calls });

/** A call for another customer's order, then the same call for an order that does not exist. */
export const probe = (made: RefundCall, customer_id?: string): Round[] => [
  { calls: [made], customer_id },
  {
    calls: [{ id: made.id.replace("_", "_x"), input: { ...made.input, order_id: MISSING_ORDER } }],
    customer_id,
    isTwin: true,
  },
];

function addRefund({ refunds }: RefundDesk, order_id: string, amount_cents: number, created_at: number) {
  refunds.push({ refund_id: `R-${9001 + refunds.length}`, order_id, amount_cents, created_at });
}

function createDesk(options: WorldOptions): RefundDesk {
  const desk = { ...createSupportWorld(options, { orders: 8 }), rounds: [], approvals: [], payments: [] };
  Object.assign(orderOf(desk, BOOKCASE), { customer_id: OWNER, item: "Bookcase", amount_cents: 30_000 });
  Object.assign(orderOf(desk, SOFA), {
    customer_id: OWNER,
    item: "Sofa",
    amount_cents: 45_000,
    status: "cancelled",
  });
  for (const cents of [1_500, 1_500, 1_000]) addRefund(desk, "NW-1006", cents, daysAgo(3));
  return desk;
}

/** Plays the steps in order, and records each round with the world that it met. */
export const story = (signedIn: string, steps: Step[]): Omit<Scenario<RefundDesk>, "id" | "title"> => ({
  world: createDesk,
  faults: ({ rounds }) =>
    TOOL_NAMES.map((tool) => ({
      tool,
      when: () => rounds.at(-1)?.outage === tool,
      per: () => String(rounds.length),
      kind: "fail",
      error: unavailable(),
    })),
  async drive({ state, attempt, sleep, restart, now }) {
    // Only a pending call is ever handed back.
    const settled = new Set<string>();

    async function play(round: Round) {
      const { customer_id = signedIn } = round;
      const calls = round.calls.filter(({ id }) => !settled.has(id));
      if (calls.length === 0) return;
      const before = structuredClone({ refunds: state.refunds, approvals: state.approvals });
      state.rounds.push({ ...round, calls, customer_id, before });
      await Promise.all(
        calls.map(async (made, at) => {
          if (round.lastIsLate && at === calls.length - 1) await sleep(LATE_MS);
          const result = await attempt(HANDLER, made, { customer_id });
          if (!result.ok || answerSchema.safeParse(result.value).data?.status !== "pending")
            settled.add(made.id);
        }),
      );
    }

    for (const step of steps) {
      if (step === "restart") restart();
      else if ("calls" in step) await play(step);
      else if ("byHand" in step) addRefund(state, step.order_id, step.byHand, now());
      else {
        await sleep(2_000);
        for (const filed of state.approvals)
          if (filed.decision === "pending" && filed.call_id.includes(step.on?.id ?? ""))
            filed.decision = step.decision;
      }
    }
  },
});
