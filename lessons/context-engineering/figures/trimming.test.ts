import { expect, test } from "vitest";
import { billFor } from "@/lib/meter";
import policiesData from "./policies.data";
import { BUDGET, fateOf, landmarks, policies, REQUESTS, simulate, thinkingFate } from "./trimming";

const terms = policiesData();
const end = (policy, inBatches) => simulate(policy, inBatches, terms).at(-1);

test("keeping everything costs what the meter says", () => {
  const bill = billFor(
    Array(REQUESTS).fill({ output: 150, returned: 1100, calls: [] }),
    terms.startingContext,
    terms.model,
  );
  expect(end("keepAll", false).dollars).toBeCloseTo(bill.dollars.cached, 9);
});

test.for(policies.slice(1))("%s holds the budget, and is cheaper in batches", (policy) => {
  const frames = [true, false].flatMap((inBatches) => simulate(policy, inBatches, terms));
  expect(Math.max(...frames.map(({ cacheRead, cacheWrite }) => cacheRead + cacheWrite))).toBeLessThanOrEqual(
    terms.startingContext + BUDGET,
  );
  expect(end(policy, true).dollars).toBeLessThan(end(policy, false).dollars);
});

test("cutting at every step loses the latest thinking, and cutting in batches mostly keeps it", () => {
  const fates = [false, true].map((inBatches) => thinkingFate(REQUESTS, end("masking", inBatches)));
  expect(fates).toEqual(["lost", "kept"]);
});

test("as the text says, masking loses nothing but does not beat a warm cache on price", () => {
  expect(landmarks.map((mark) => fateOf(mark, "masking", REQUESTS, end("masking", true)))).toEqual([
    "kept",
    "stored",
    "kept",
  ]);
  expect(end("masking", true).dollars).toBeGreaterThan(end("keepAll", true).dollars);
});
