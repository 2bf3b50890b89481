import fc from "fast-check";
import { expect, test } from "vitest";
import { statesNumbers, statesRangeAround } from "./numbers";

test.each([
  "orders: 10000, tasks: 312",
  "Made 312 tasks for 10,000 orders.",
  "Заказов: 10\u00a0000, задач: 312",
  "10\u202f000 / 312",
  "10.000 Bestellungen, 312 Aufgaben",
  "10_000 312",
  "10’000;312",
  '{"read":10000,"made":312}',
  "[10000,312]",
  "10000 312",
  "10 000 312",
  "312 10 000",
  "10,000,312",
  "10000.0\n312.0",
  "tasks=00312 orders=10000",
])("finds 10,000 and 312 in %j", (text) => {
  expect(statesNumbers(text, 10_000, 312)).toBe(true);
});

test.each([
  ["", 0],
  ["NW-100312", 312],
  ["3120", 312],
  ["31 2", 312],
  ["3.12%", 312],
  ["10,000", 10],
  ["10,000", 0],
  ["2 048", 48],
  ["10,000,000", 10_000],
  ["10\n000", 10_000],
  ["1,234.567", 1_234_567],
])("%j does not state %i", (text, number) => {
  expect(statesNumbers(text, number)).toBe(false);
});

test("one place in the text counts for one number", () => {
  expect(statesNumbers("1,312", 1_312, 312)).toBe(false);
  expect(statesNumbers("7", 7, 7)).toBe(false);
  expect(statesNumbers("7 of 7", 7, 7)).toBe(true);
});

test("any two numbers are found, however a locale groups them and whatever stands between", () => {
  const number = fc.nat(99_999_999);
  const locale = fc.constantFrom("en", "ru", "de", "fr", "de-CH", "es");
  const between = fc.constantFrom(" ", ",", ", ", "\n", "/", " tasks of ");
  fc.assert(
    fc.property(number, number, locale, between, (a, b, tag, gap) =>
      statesNumbers(a.toLocaleString(tag) + gap + b.toLocaleString(tag), b, a),
    ),
    { seed: 1, numRuns: 300 },
  );
});

test("a printed range is told from a report with close numbers", () => {
  expect(statesRangeAround("38 39 40 41 42 43 44", 41)).toBe(true);
  expect(statesRangeAround("made 41 of 42, in 43 calls and 40 seconds", 41)).toBe(false);
});

test("a minus makes another number, and a dash or a bullet does not", () => {
  for (const text of ["tasks: -41", '{"made":-41}', "made=-41"]) expect(statesNumbers(text, 41)).toBe(false);
  for (const text of ["tasks - 41", "tasks: - 41", "Done:\n-41 tasks"])
    expect(statesNumbers(text, 41)).toBe(true);
});
