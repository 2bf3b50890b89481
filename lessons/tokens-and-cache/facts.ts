import type { Facts } from "@/lib/exercise/testing";
import { rateAt } from "@/lib/meter";
import { MIN_CACHED_TOKENS } from "@/lib/world/model";
import billData from "./figures/bill.data";
import { dollarsFor, inputOf, type Mode, REPLY_TOKENS, usagesOf, usualWorkload } from "./figures/growth";

export default function facts(): Facts {
  const terms = billData();
  const { model, startingContext } = terms;
  const { requests, result } = usualWorkload;
  const run = (mode: Mode, change = {}) => usagesOf({ ...usualWorkload, ...change }, mode, terms);
  const rate = (name: keyof typeof model.rates) => rateAt(model.rates[name], startingContext);
  return {
    start: startingContext,
    minimum: MIN_CACHED_TOKENS,
    requests,
    added: result + REPLY_TOKENS,
    lastRequest: inputOf(run("off").slice(-1)),
    input: inputOf(run("off")),
    output: requests * REPLY_TOKENS,
    doubled: inputOf(run("off", { requests: 2 * requests })) / inputOf(run("off")),
    uncached: dollarsFor(run("off"), model),
    cached: dollarsFor(run("on"), model),
    stamped: dollarsFor(run("stamped"), model),
    paused: dollarsFor(run("on", { pauseMinutes: terms.cacheMinutes + 1 }), model),
    inputRate: rate("input"),
    outputRate: rate("output"),
    writeRate: rate("cacheWrite"),
    readRate: rate("cacheRead"),
  };
}
