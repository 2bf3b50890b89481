import { calcPrice } from "@pydantic/genai-prices";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import packageJson from "@/package.json";
import { defaultAssumptions } from "./assumptions";
import { priceUsage } from "./bill";
import { headlineOf, priceTally, totalsOf } from "./meter";
import { PRICES_RELEASE, priceList } from "./price-list";
import { transcriptRows } from "./transcript";

/** Counts text as it is, with no framing. */
const bare = {
  ...Object.fromEntries(Object.keys(priceList.models[0].counting).map((figure) => [figure, 0])),
  text: 1,
  callForm: "json",
};
const call = (json, result, wave) => ({ json, plain: json - 4, fields: 2, result, wave });
const model = {
  id: "m",
  name: "M",
  window: 1e9,
  rates: { input: 2, output: 10, cacheWrite: 2.5, cacheRead: 0.1 },
  counting: bare,
};
const assumptions = { ...defaultAssumptions, startingContext: 1000, codeOverhead: 200, closingReply: 5 };
// One read, then two writes that need it.
const tally = {
  calls: [call(10, 500, 0), call(20, 3, 1), call(20, 3, 1)],
  causes: [],
  scriptTokens: 61,
  plainScriptTokens: 50,
  stdoutTokens: 7,
  ownStdoutTokens: 7,
};
const price = (changes = {}, onModel = model, counted = tally) =>
  priceTally(counted, { ...assumptions, ...changes }, onModel);

describe("worked by arithmetic", () => {
  test("each strategy rereads everything said before", () => {
    const { sequential, parallel, code } = price();
    expect(totalsOf(sequential)).toEqual({
      requests: 4,
      input: 1000 + 1510 + 1533 + 1556,
      output: 10 + 20 + 20 + 5,
    });
    expect(totalsOf(parallel)).toEqual({ requests: 3, input: 1000 + 1510 + 1556, output: 55 });
    expect(totalsOf(code)).toEqual({ requests: 2, input: 1200 + (1200 + 61 + 7), output: 61 + 5 });
  });

  test("the cache writes new tokens and reads the rest", () => {
    const { dollars } = price().parallel;
    expect(dollars.uncached * 1e6).toBeCloseTo(4066 * 2 + 55 * 10);
    expect(dollars.cached * 1e6).toBeCloseTo(1556 * 2.5 + (1000 + 1510) * 0.1 + 55 * 10);
  });

  test("judging each wave makes a script of each, and prints its results", () => {
    const inputs = price({ judgeEachWave: true }).code.requests.map((request) => request.input);
    expect(inputs).toEqual([1200, 1200 + 31 + 500, 1200 + 61 + 506 + 7]);
  });

  test("each further script is written in full, is a request, and prints its share", () => {
    const { requests } = price({ scripts: 2 }).code;
    expect(requests.map(({ input }) => input)).toEqual([1200, 1200 + 61 + 4, 1200 + 122 + 7]);
    expect(requests.map(({ calls }) => calls)).toEqual([[0], [1, 2], []]);
    expect(price({ scripts: 5, judgeEachWave: true }).code.requests).toHaveLength(6);
  });

  test("framing is paid for each call, argument and batched result, and once for each reply", () => {
    const framing = { reply: 1, calls: 2, batch: 4, call: 8, argument: 16, results: 100, batchedResult: 200 };
    const counting = { ...bare, ...framing, text: 2, callForm: "plain" };
    const bills = price({}, { ...model, counting });
    expect(bills.parallel.requests.map(({ output, returned }) => [output, returned])).toEqual([
      [2 * 6 + 8 + 32 + 3, 2 * 500 + 100],
      [2 * (2 * 16 + 8 + 32) + 3 + 4, 2 * (2 * 3 + 200) + 100],
      [5, 0],
    ]);
    expect(bills.code.requests[0]).toMatchObject({ output: 2 * 50 + 8 + 16 + 3, returned: 2 * 7 + 100 });
    const blocks = transcriptRows(bills.parallel, "parallel", tally, counting).filter((row) => "call" in row);
    expect(blocks.reduce((sum, { tokens }) => sum + tokens, 1000)).toBe(bills.parallel.requests[2].input);
  });

  test("a range prices the text both ways, and leaves the starting context alone", () => {
    const { inputRange } = price({}, { ...model, countingRange: [bare, { ...bare, text: 2 }] }).code;
    expect(inputRange).toEqual([2400 + 68, 2400 + 136]);
  });

  test("a model with no code mode gets no bill for code, and no ratio", () => {
    const bills = price({}, { ...model, hasCodeMode: false });
    expect(bills.code).toMatchObject({ isUnavailable: true, requests: [] });
    expect(headlineOf(bills, true)).toEqual({ kind: "noCodeMode" });
  });

  test("a repeated read costs the rivals nothing", () => {
    const wasteful = { ...tally, calls: [...tally.calls, call(10, 500, null)] };
    expect(totalsOf(price({}, model, wasteful).sequential)).toEqual(totalsOf(price().sequential));
    expect(totalsOf(price({}, model, wasteful).parallel)).toEqual(totalsOf(price().parallel));
  });

  test("overflow names the first request that does not fit, and replaces the ratio", () => {
    const bills = price({}, { ...model, window: 1540 });
    expect([bills.sequential.overflowAt, bills.parallel.overflowAt, bills.code.overflowAt]).toEqual([
      3,
      2,
      undefined,
    ]);
    expect(headlineOf(bills, true)).toEqual({ kind: "parallelOverflows", request: 2 });
  });

  test("the headline compares code with parallel calls, and only for a finished run", () => {
    expect(headlineOf(price(), true)).toEqual({ kind: "codeWins", ratio: 4066 / 2468 });
    expect(headlineOf(price({ codeOverhead: 2000 }), true)).toEqual({
      kind: "codeLoses",
      ratio: 6068 / 4066,
    });
    expect(headlineOf(price(), false)).toEqual({ kind: "incomplete" });
    expect(headlineOf(price({}, model, { ...tally, calls: [] }), true)).toEqual({ kind: "noCalls" });
  });
});

describe("invariants", () => {
  const tallies = fc
    .array(fc.tuple(fc.nat(100), fc.nat(5000), fc.boolean()), { maxLength: 40 })
    .map((calls) => {
      let wave = 0;
      return {
        ...tally,
        calls: calls.map(([use, result, opens], i) => call(use, result, opens && i ? ++wave : wave)),
      };
    });
  const check = (predicate) =>
    fc.assert(
      fc.property(tallies, fc.nat(10), (...args) => void predicate(...args)),
      { seed: 1, numRuns: 200 },
    );

  test("framing aside, parallel calls never need more input than sequential ones, and write the same", () =>
    check((counted, callsPerTurn) => {
      const { sequential, parallel } = price({ callsPerTurn }, model, counted);
      expect(parallel.input).toBeLessThanOrEqual(sequential.input);
      expect(parallel.output).toBe(sequential.output);
      expect(sequential.requests).toHaveLength(counted.calls.length + 1);
    }));

  test("one call per turn is the sequential transcript", () =>
    check((counted) => {
      const { sequential, parallel } = price({ callsPerTurn: 1 }, model, counted);
      expect(parallel).toEqual(sequential);
    }));

  test("results that are not printed never change code's bill", () =>
    check((counted) => expect(totalsOf(price({}, model, counted).code)).toEqual(totalsOf(price().code))));

  test("each token of starting context is paid once a request", () =>
    check((counted, extra) => {
      const [before, after] = [
        price({}, model, counted),
        price({ startingContext: 1000 + extra }, model, counted),
      ];
      for (const way of ["sequential", "parallel", "code"]) {
        expect(after[way].input - before[way].input).toBe(extra * before[way].requests.length);
      }
    }));
});

describe("prices", () => {
  test("their date belongs to the installed package", () => {
    expect(packageJson.dependencies["@pydantic/genai-prices"]).toBe(PRICES_RELEASE.version);
  });

  test.for(priceList.models)("$name costs what genai-prices says, across its tiers", (listed) => {
    for (const size of [50_000, 100_000, 100_001, 200_000, 200_001]) {
      const usage = {
        input_tokens: size,
        cache_write_tokens: 1000,
        cache_read_tokens: 9000,
        output_tokens: 70,
      };
      const options = { providerId: "anthropic", timestamp: new Date(priceList.date) };
      const ours = priceUsage(listed, {
        input: size - 10_000,
        cacheWrite: 1000,
        cacheRead: 9000,
        output: 70,
      });
      expect(ours).toBeCloseTo(calcPrice(usage, listed.id, options).total_price, 9);
    }
  });
});
