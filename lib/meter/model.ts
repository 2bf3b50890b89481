import type { Counting } from "./counting";

/** Dollars per million tokens. A request whose input exceeds a tier's `start` pays that tier's price for all of it. */
export type Rate = number | { base: number; tiers: { start: number; price: number }[] };

/** All that is needed to price tokens once they are counted. */
export interface PricedModel {
  id: string;
  name: string;
  /** Context window in tokens. */
  window: number;
  rates: { input: Rate; output: Rate; cacheWrite: Rate; cacheRead: Rate };
}

export interface Model extends PricedModel {
  counting: Counting;
  /** The least and the most that it may count, where recorded runs are too few to say. */
  countingRange?: [Counting, Counting];
  /** Thinking stays in the context after the user's next message. */
  keepsThinking: boolean;
  /** Whether the vendor lets its scripts call tools. Known only for Claude. */
  hasCodeMode?: boolean;
}

export interface PriceList {
  models: Model[];
  /** The day on which the prices were published, as YYYY-MM-DD. */
  date: string;
}

export function rateAt(rate: Rate, inputTokens: number): number {
  if (typeof rate === "number") return rate;
  return rate.tiers.findLast(({ start }) => inputTokens > start)?.price ?? rate.base;
}
