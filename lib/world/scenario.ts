import type { AuthoredText } from "@/lib/i18n/text";
import type { Fault } from "./faults";
import type { Random } from "./random";
import type { Problem } from "./trace";

export interface WorldOptions {
  /** The same in every run of the scenario. */
  random: Random;
  /** The reader's choice of size, in a playground that offers one. */
  rows?: number;
}

export type Attempt = { ok: true; value: unknown } | { ok: false; problem: Problem };

/** How an exercise calls the functions that the learner wrote. */
export interface Driver<State> {
  state: State;
  now(): number;
  /** If the function throws, the run ends with that error. After a kill, it is called again. */
  call(name: string, ...args: unknown[]): Promise<unknown>;
  /** Like `call`, but an exception comes back as a value. */
  attempt(name: string, ...args: unknown[]): Promise<Attempt>;
  sleep(ms: number): Promise<void>;
  /** Starts the script again with empty memory. */
  restart(): void;
}

export interface Scenario<State = unknown> {
  id: string;
  title: AuthoredText;
  /** Of all that is random in a run. Default: the ID. */
  seed?: string;
  /** Plain data, so that faults can copy it. */
  world(options: WorldOptions): State;
  faults?: Fault[] | ((state: State) => Fault[]);
  drive?(driver: Driver<State>): Promise<unknown>;
  /** Check also repeats the scenario with a kill before and after each of the script's calls. */
  killEverywhere?: boolean;
}

export const randomnessOf = ({ seed, id }: Pick<Scenario, "seed" | "id">): string => seed ?? id;

/** A kill at the boundary of the script's call with this number, counted from 0. */
export interface KillPoint {
  call: number;
  at: "before" | "after";
}

/** Variations on one world: after `const deskWith = worldWith(createDesk)`, a scenario has `world: deskWith({ … })`. */
export const worldWith =
  <State, Options extends [] | [WorldOptions] = [WorldOptions]>(create: (...options: Options) => State) =>
  (changes: Partial<State> = {}) =>
  (...options: Options): State => ({ ...create(...options), ...structuredClone(changes) });
