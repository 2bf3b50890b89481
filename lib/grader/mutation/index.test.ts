import { expect, test } from "vitest";
import { defineExercise, returned, sameJson, z } from "@/lib/exercise";
import { mutateSolution } from ".";
import { mutantsOf } from "./mutants";

const source = `async function fee(days: number) {
  let total = 0;
  for (let day = 0; day < days; day++) total += await Promise.resolve(2);
  console.log("Готово 🎉");
  return days >= 3 ? total + 5 : total;
}`;

const exerciseWith = (fees) =>
  defineExercise({
    title: "Fee",
    tools: {},
    functions: ["fee"],
    scenarios: [
      {
        id: "days",
        title: "Days",
        world: () => ({}),
        drive: ({ call }) => Promise.all(Object.keys(fees).map((days) => call("fee", Number(days)))),
      },
    ],
    checks: [
      {
        id: "fees",
        title: "Fees",
        test: (run) => (sameJson(returned(run, "fee", z.number()), Object.values(fees)) ? undefined : "No"),
      },
    ],
  });

const mutate = (fees, equivalents = []) =>
  mutateSolution(exerciseWith(fees), { file: "solution.ts", source }, equivalents);
const changes = ({ mutants }, fate) =>
  mutants.filter((each) => each.fate === fate).map(({ change }) => change);
const wording = { line: 'console.log("Готово 🎉");', change: '"Готово 🎉" → ""' };
const boundary = { line: "return days >= 3 ? total + 5 : total;", change: "days >= 3 → days > 3" };

test("a boundary that no scenario tries survives, and an endless loop does not", async () => {
  const mutation = await mutate({ 1: 2, 4: 13 });
  expect(changes(mutation, "survived")).toEqual([wording.change, boundary.change]);
  expect(changes(mutation, "runaway")).toContain("day++ → day--");
  expect(changes(mutation, "invalid")).toEqual([]);
});

test("a record explains a survivor, and is stale once its mutant is killed", async () => {
  const mutation = await mutate({ 1: 2, 3: 11 }, [wording, boundary]);
  expect(changes(mutation, "survived")).toEqual([]);
  expect(changes(mutation, "equivalent")).toEqual([wording.change]);
  expect(mutation.stale).toEqual([boundary]);
});

test("a solution that fails would kill every mutant, so it is refused", async () => {
  await expect(mutate({ 1: 3 })).rejects.toThrow("The solution itself does not pass");
});

test("a changed operator binds as the one that it replaces", async () => {
  expect((await mutantsOf("x = a && b && c;")).map((mutant) => mutant.source)).toContain(
    "x = (a || b) && c;",
  );
});
