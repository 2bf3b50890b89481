import {
  type Driver,
  type Fault,
  type Localized,
  type Scenario,
  START_TIME,
  ToolError,
} from "@/lib/exercise";
import { DAY_MS, unavailable } from "@/lib/world/northwind";
import { type Claim, createProvider, HANDLER, type Provider } from "./provider";

export const lateDelivery: Claim = { claim_id: "CL-31", order_id: "NW-1006", amount_cents: 2000 };
export const scratchedCase: Claim = { ...lateDelivery, claim_id: "CL-32" };

/** Every outage ends by now, so that a handler which never gives up still returns. */
export const OUTAGE_MS = 300_000;
export const NEXT_DAY_MS = DAY_MS + 3_600_000;

const neverArrived = new ToolError("timeout", { en: "No reply came in time", ru: "Ответ не пришёл вовремя" });
const lostReply: Fault = { tool: "issue_refund", kind: "loseReply" };

export const standingFaults = (state: Provider): Fault[] => [
  {
    tool: "issue_refund",
    kind: "fail",
    error: neverArrived,
    times: Infinity,
    when: (_, now) => now < state.deafUntil,
  },
  {
    tool: "issue_refund",
    kind: "commitLate",
    afterMs: OUTAGE_MS,
    times: Infinity,
    when: (_, now) => state.congested && now < START_TIME + OUTAGE_MS,
  },
];

interface Story {
  deafForMs?: number;
  congested?: boolean;
  closedCards?: string[];
  faults?: Fault[];
  /** What happens between the first call and a second one, and which claim that names. */
  second?(driver: Driver<Provider>): Promise<Claim>;
}

function story(id: string, title: Localized, setup: Story): Scenario<Provider> {
  const { deafForMs = 0, congested = false, closedCards = [], faults = [], second } = setup;
  return {
    id,
    title,
    world: () => ({ ...createProvider(), deafUntil: START_TIME + deafForMs, congested, closedCards }),
    faults: (state) => [...standingFaults(state), ...faults],
    async drive(driver) {
      await driver.attempt(HANDLER, { id: "toolu_A", input: lateDelivery });
      if (second) await driver.attempt(HANDLER, { id: "toolu_B", input: await second(driver) });
    },
  };
}

async function nextDay({ sleep, restart }: Driver<Provider>) {
  await sleep(NEXT_DAY_MS);
  restart();
  return lateDelivery;
}

export const stories = {
  lostReply: story("lost-reply", { en: "The reply is lost", ru: "Потерялся ответ" }, { faults: [lostReply] }),
  lostRequest: story(
    "lost-request",
    { en: "The request is lost", ru: "Потерялся запрос" },
    { deafForMs: 1000 },
  ),
  late: story(
    "late",
    { en: "The refund lands after the timeout", ru: "Возврат прошёл после таймаута" },
    {
      faults: [{ tool: "issue_refund", kind: "commitLate", afterMs: 8000 }],
    },
  ),
  reissued: story(
    "reissued",
    { en: "The model calls again under a new ID", ru: "Модель повторила вызов с новым ID" },
    {
      congested: true,
      async second({ state, restart }) {
        state.congested = false;
        restart();
        return lateDelivery;
      },
    },
  ),
  twoClaims: story(
    "two-claims",
    { en: "Two claims for the same amount", ru: "Две претензии на одну сумму" },
    {
      second: async () => scratchedCase,
    },
  ),
  expired: story(
    "expired",
    { en: "The same claim, 25 hours later", ru: "Та же претензия через 25 часов" },
    {
      second: nextDay,
    },
  ),
  blind: story(
    "blind",
    { en: "25 hours later, and lookups are down", ru: "Через 25 часов, а поиск не работает" },
    {
      second: nextDay,
      faults: [
        {
          tool: "find_refund",
          kind: "fail",
          error: unavailable(),
          times: Infinity,
          when: (_, now) => now > START_TIME + DAY_MS && now < START_TIME + NEXT_DAY_MS + OUTAGE_MS,
        },
      ],
    },
  ),
  outage: story(
    "outage",
    { en: "A long outage, and a call the next day", ru: "Долгий сбой и вызов на следующий день" },
    {
      deafForMs: OUTAGE_MS,
      second: nextDay,
    },
  ),
  declined: story(
    "declined",
    { en: "The provider declines", ru: "Провайдер отказал" },
    { closedCards: [lateDelivery.order_id] },
  ),
};
