import { type Driver, type Scenario, START_TIME, type WorldOptions } from "@/lib/exercise";
import { orderOf } from "@/lib/world/northwind";
import { createDesk, type Desk } from "../desk";

export interface Office extends Desk {
  /** When the checkpoints were deleted from the store, in the trace's time. */
  erasedAt?: number;
}

export const MINUTE_MS = 60_000;

/** A checkpoint's own field, or its ID (a version 6 UUID), so that a home-made checkpointer counts too. */
const CHECKPOINT = /versions_seen|[\da-f]{8}-[\da-f]{4}-6[\da-f]{3}-[\da-f]{4}-[\da-f]{12}/;

export const isCheckpoint = (entry: unknown) => CHECKPOINT.test(JSON.stringify(entry));

/** NW-1007 is NW-1005 bought again, and NW-1008 is risky and costs no whole number of dollars. */
function createOffice(options: WorldOptions): Office {
  const desk = createDesk(options);
  desk.orders.push(
    { ...orderOf(desk, "NW-1005"), order_id: "NW-1007" },
    { ...orderOf(desk, "NW-1004"), order_id: "NW-1008", amount_cents: 129_999 },
  );
  return desk;
}

export type Step = (driver: Driver<Office>) => unknown;

export const submit =
  (...orderIds: string[]): Step =>
  ({ attempt }) =>
    Promise.all(orderIds.map((id) => attempt("submit", id)));

export const decide =
  (orderId: string, approved: boolean): Step =>
  ({ attempt }) =>
    attempt("decide", orderId, approved);

export const wait =
  (minutes: number): Step =>
  ({ sleep }) =>
    sleep(minutes * MINUTE_MS);

const MIDNIGHT = new Date(START_TIME).setUTCHours(24, 0, 0, 0);

export const untilMidnightIsIn =
  (ms: number): Step =>
  ({ sleep, now }) =>
    sleep(Math.max(0, MIDNIGHT - ms - now()));

export const restart: Step = (driver) => driver.restart();

/** Leaves all else in the store, so that only a script that can do without its graph still knows the claim. */
export const eraseCheckpoints: Step = ({ state, now }) => {
  state.store = Object.fromEntries(Object.entries(state.store).filter((entry) => !isCheckpoint(entry)));
  state.erasedAt = now() - START_TIME;
};

export const day = (...steps: Step[]): Pick<Scenario<Office>, "world" | "drive"> => ({
  world: createOffice,
  async drive(driver) {
    for (const step of steps) await step(driver);
  },
});
