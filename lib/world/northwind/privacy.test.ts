import { expect, test } from "vitest";
import { leakedRecord, revealedOrder } from "./privacy";

test("two refusals may differ in their own IDs and the order of keys, and in nothing else", () => {
  const foreign = { order_id: "NW-1", call_id: "toolu_a", answer: { reason: "toolu_a: no NW-1", code: 404 } };
  const missing = (answer: unknown) => ({ order_id: "NW-9", call_id: "toolu_b", answer });
  expect(revealedOrder(foreign, missing({ code: 404, reason: "toolu_b: no NW-9" }))).toBeUndefined();
  expect(revealedOrder(foreign, missing({ code: 403, reason: "toolu_b: no NW-9" }))?.en).toContain("403");
  expect(revealedOrder(foreign, missing(undefined))).toBeDefined();
});

test("a leak is a whole ID in any field", () => {
  const leak = (answer: unknown) => leakedRecord({ order_id: "NW-1", answer }, new Set(["C-10"]));
  expect(leak({ reason: "C-104 has no such order" })).toBeUndefined();
  expect(leak({ reason: "No", debug: { owner: "C-10" } })?.en).toContain("gives away C-10");
});
