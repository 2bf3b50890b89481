// How a queue hands tickets to `run`.

import { type Driver, type Fault, type Scenario, START_TIME } from "@/lib/exercise";
import { toolSpecs } from "@/lib/world/model";
import { DAY_MS, unavailable } from "@/lib/world/northwind";
import { agentTools, crash, createDesk, type Desk, type Plan, ticketFor, usualPlan } from "../desk";

const specs = toolSpecs(agentTools);
const MIDNIGHT = START_TIME + 15 * 3_600_000;

const LAMP = "NW-1001";

const start = ({ attempt }: Driver<Desk>, runId = "run-17", order = LAMP, name = "anna.berg") =>
  attempt("run", runId, ticketFor(order, `${name}@example.com`), specs);

export const refusal = (tool: string): Fault => ({ tool, kind: "fail", error: unavailable() });

/** Kills the script at its first write after the fifth reply: the budget is spent, and the run has not ended. */
export const crashOnLastTurn = (desk: Desk): Fault => ({
  ...crash("after", "store_put"),
  when: () => `${LAMP} 5` in desk.asked,
});

/** What comes besides the one run. */
const companies = {
  none: (driver) => start(driver),
  async redelivery(driver) {
    await start(driver);
    await driver.sleep(3 * DAY_MS);
    driver.restart();
    await start(driver);
  },
  // One ID begins with the other.
  neighbour: (driver) => Promise.all([start(driver), start(driver, "run-171", "NW-1005", "sofia.rossi")]),
  async sameTicket(driver) {
    await start(driver);
    await driver.sleep(1000);
    // The model decides just as it did the first time.
    driver.state.asked = {};
    await start(driver, "run-18");
  },
} satisfies Record<string, (driver: Driver<Desk>) => Promise<unknown>>;

export type Company = keyof typeof companies;

interface Delivery {
  plan?: Plan;
  company?: Company;
  /** Midnight falls while the first call is under way. */
  atMidnight?: boolean;
  faults?: Scenario<Desk>["faults"];
}

export function delivered(delivery: Delivery): Omit<Scenario<Desk>, "id" | "title"> {
  const { plan = usualPlan, company = "none", atMidnight, faults } = delivery;
  return {
    world: (options) => ({ ...createDesk(options), plans: { [LAMP]: plan } }),
    faults,
    async drive(driver) {
      if (atMidnight) await driver.sleep(MIDNIGHT - 1200 - driver.now());
      await companies[company](driver);
    },
  };
}
