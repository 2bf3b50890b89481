import { expect, test } from "vitest";
import { z } from "zod";
import {
  peakConcurrency,
  rejectedRequest,
  returned,
  sameJson,
  show,
  unawaitedWrite,
  wrongReturn,
} from "./checks";

const wanted = { en: "a number", ru: "число" };
const evidence = (...calls) => ({
  trace: { functionCalls: calls.map((call) => ({ name: "run", ...call })) },
});

test.for([
  [{ value: 1 }, undefined],
  [{ value: null }, "run returned nothing. It should return a number."],
  [{ value: { a: "1" } }, 'run returned {"a":"1"}. It should return a number.'],
  [
    { problem: { kind: "exception", name: "KeyError", message: "'x'", line: 3 } },
    "run crashed on line 3 (KeyError: 'x'). It should return a number.",
  ],
])("wrongReturn of %j", ([call, feedback]) => {
  expect(wrongReturn(evidence({ value: 0 }, call), "run", z.number(), wanted)?.en).toBe(feedback);
});

test("returned keeps each call's place", () => {
  expect(returned(evidence({ value: "x" }, { value: 2 }), "run", z.number())).toEqual([undefined, 2]);
});

test.for([
  ["ends as the function returns", { startedAt: 0, endedAt: 100 }, [], false],
  ["is in flight at the return", { startedAt: 50, endedAt: 150 }, [], true],
  ["starts after the return", { startedAt: 200, endedAt: 300 }, [], true],
  ["was cut off by a restart", { startedAt: 50, endedAt: 150 }, [{ kind: "restart", at: 60 }], false],
  ["is another tool's", { name: "get", startedAt: 50, endedAt: 150 }, [], false],
])("a write that %s", ([, call, events, isUnawaited]) => {
  const { trace } = evidence({ startedAt: 0, endedAt: 100 });
  const calls = [{ name: "put", life: 0, ...call }];
  expect(Boolean(unawaitedWrite({ trace: { ...trace, calls, events } }, "put"))).toBe(isUnawaited);
});

test("a rejection is numbered among model requests", () => {
  const error = { code: "invalid_request_error", text: { en: "Why.", ru: "Почему." } };
  const calls = [{ name: "model" }, { name: "get_order" }, { name: "model", error }];
  expect(rejectedRequest({ trace: { calls } }).en).toBe("Model request 2 was rejected with a 400. Why.");
});

test("a call that starts as another ends does not overlap it", () => {
  const calls = [{ startedAt: 0, endedAt: 5 }, { startedAt: 5, endedAt: 9 }, { startedAt: 6 }];
  expect([peakConcurrency(calls.slice(0, 2)), peakConcurrency(calls)]).toEqual([1, 2]);
});

test("show cuts between characters", () => {
  expect(show("😀😀😀", 2)).toBe('"😀…');
});

test("sameJson ignores the order of keys, but not of items", () => {
  expect([sameJson([{ a: 1, b: 2 }], [{ b: 2, a: 1 }]), sameJson([1, 2], [2, 1])]).toEqual([true, false]);
});
