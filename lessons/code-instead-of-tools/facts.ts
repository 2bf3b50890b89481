import type { Facts } from "@/lib/exercise/testing";
import { defaultAssumptions, roughly } from "@/lib/meter";
import { LIMIT_CENTS, REFUND_CENTS } from "./runs/refund-setup";
import { runRefunds } from "./runs/refunds";
import { measure, runPlayground, workloads } from "./runs/workloads";

export default async function facts(): Promise<Facts> {
  const northwind = workloads.northwind();
  const { state, calls, bills } = await measure(northwind);
  const twice = await measure(northwind, { scripts: 2 });
  const printed = await measure(runPlayground("presets/print-everything.ts"));
  const better = await measure(workloads.betterTools());
  const lookups = await measure(workloads.lookups());
  const judged = await measure(workloads.twoCalls(), { judgeEachWave: true });
  const passedAlong = await measure(workloads.twoCalls());
  const runaway = await runRefunds({ cause: "mistake", limit: "prompt", key: "tool" });
  const estimates = {
    codeOverhead: defaultAssumptions.codeOverhead,
    bookTokens: calls[0]?.result ?? Number.NaN,
    taskTokens: calls[1] ? calls[1].use + calls[1].result : Number.NaN,
    sequentialInput: bills.sequential.input,
    sequentialDollars: bills.sequential.dollars.uncached,
    sequentialDollarsCached: bills.sequential.dollars.cached,
    parallelInput: bills.parallel.input,
    codeInput: bills.code.input,
    codeDollars: bills.code.dollars.uncached,
    parallelOverCode: bills.parallel.input / bills.code.input,
    parallelOverTwoScripts: twice.bills.parallel.input / twice.bills.code.input,
    printedOverQuiet: printed.bills.code.input / bills.code.input,
    betterToolsInput: better.bills.sequential.input,
    lookupsSequential: lookups.bills.sequential.input,
    lookupsParallel: lookups.bills.parallel.input,
    lookupsCode: lookups.bills.code.input,
    twoCallsDirect: judged.bills.parallel.input,
    twoCallsJudged: judged.bills.code.input,
    twoCallsPassedAlong: passedAlong.bills.code.input,
  };
  return {
    ...Object.fromEntries(Object.entries(estimates).map(([name, estimate]) => [name, roughly(estimate)])),
    startingContext: defaultAssumptions.startingContext,
    orders: state.orders.length,
    tasks: state.tasks.length,
    sequentialRequests: bills.sequential.requests.length,
    parallelRequests: bills.parallel.requests.length,
    codeRequests: bills.code.requests.length,
    lookups: lookups.trace.calls.length,
    refundDollars: REFUND_CENTS / 100,
    limitDollars: LIMIT_CENTS / 100,
    runawayRefunds: runaway.throughTool,
  };
}
