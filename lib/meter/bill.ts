import type { Counting } from "./counting";
import { type Model, type PricedModel, rateAt } from "./model";
import type { Turn } from "./turns";

interface Request extends Turn {
  input: number;
  /** Input tokens of this request and all before it. */
  cumulativeInput: number;
}

export interface Bill {
  requests: Request[];
  input: number;
  output: number;
  dollars: { uncached: number; cached: number };
  /** The first request, counted from 1, that outgrows the model's window. */
  overflowAt?: number;
  /** The least and the most that `input` may be, for a model with a `countingRange`. */
  inputRange?: [number, number];
  /** The model has no code mode, so the bill is empty. */
  isUnavailable?: boolean;
}

export interface Usage {
  /** Input tokens that neither came from the cache nor went into it. */
  input: number;
  cacheWrite: number;
  cacheRead: number;
  output: number;
}

/** Dollars for one request. */
export function priceUsage({ rates }: PricedModel, { input, cacheWrite, cacheRead, output }: Usage): number {
  const size = input + cacheWrite + cacheRead;
  const microdollars =
    input * rateAt(rates.input, size) +
    cacheWrite * rateAt(rates.cacheWrite, size) +
    cacheRead * rateAt(rates.cacheRead, size) +
    output * rateAt(rates.output, size);
  return microdollars / 1e6;
}

/** Each request reads `startingContext` and everything said before it. */
export function billFor(turns: Turn[], startingContext: number, model: PricedModel): Bill {
  const bill: Bill = { requests: [], input: 0, output: 0, dollars: { uncached: 0, cached: 0 } };
  let input = startingContext;
  let cacheRead = 0;
  for (const { output, returned, calls } of turns) {
    bill.input += input;
    bill.output += output;
    bill.dollars.uncached += priceUsage(model, { input, cacheWrite: 0, cacheRead: 0, output });
    bill.dollars.cached += priceUsage(model, { input: 0, cacheWrite: input - cacheRead, cacheRead, output });
    bill.requests.push({ output, returned, calls, input, cumulativeInput: bill.input });
    if (input + output > model.window) bill.overflowAt ??= bill.requests.length;
    // The context shrinks where old thinking leaves it.
    cacheRead = input + Math.min(0, output + returned);
    input += output + returned;
  }
  return bill;
}

/** The bill as the model is thought to count, with its range if it has one. */
export function withRange(model: Model, billBy: (counting: Counting) => Bill): Bill {
  const bill = billBy(model.counting);
  if (!model.countingRange) return bill;
  const [least, most] = model.countingRange;
  return { ...bill, inputRange: [billBy(least).input, billBy(most).input] };
}
