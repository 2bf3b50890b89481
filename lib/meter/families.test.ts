import { expect, test } from "vitest";
import { sizeOfCall } from "./call-size";
import { exchangeTokens, roughly } from "./counting";
import { findModel, listedModel, priceList } from "./price-list";

// Output tokens in Anthropic's cookbook, tool_use/programmatic_tool_calling_ptc.ipynb, less the reply's opening line.
test.for([
  ["get_team_members", 1, { department: "engineering" }, 85 - 32],
  ["get_expenses", 8, { employee_id: "ENG001", quarter: "Q3" }, 497 - 15],
  ["get_custom_budget", 6, { user_id: "ENG001" }, 290 - 22],
])("%s, called %i times in one reply, is within 5%% of its bill", ([name, count, input, billed]) => {
  const sizes = Array(count).fill(sizeOfCall(name, input, ""));
  const { output } = exchangeTokens(sizes, listedModel("claude-sonnet-4-5").counting);
  expect(Math.abs(output / billed - 1)).toBeLessThan(0.05);
});

test("of the listed models, only Haiku 4.5 has no code mode", () => {
  const without = priceList.models.filter(({ hasCodeMode }) => !hasCodeMode);
  expect(without.map(({ id }) => id)).toEqual(["claude-haiku-4-5"]);
});

test.for([
  // ID, text ratio, has a range, keeps thinking, has a code mode
  ["claude-3-7-sonnet-20250219", 1.1, false, false, false],
  ["claude-sonnet-4-20250514", 1.1, false, false, false],
  ["claude-sonnet-4-5-20250929", 1.1, false, false, true],
  ["us.anthropic.claude-opus-4-5-20251101-v1:0", 1.1, false, true, true],
  ["anthropic/claude-sonnet-4.6", 1.1, false, true, true],
  ["claude-opus-4-7", 1.43, true, true, true],
  ["claude-fable-5", 1.43, true, true, true],
  ["claude-haiku-5-5", 1.43, true, true, true],
  ["gpt-4.1-2025-04-14", 1, false, false, undefined],
  ["openai/gpt-5-mini", 1, false, false, undefined],
  ["gemini-2.5-flash", 1, true, false, undefined],
])("%s is in its family", ([id, text, ...traits]) => {
  const { counting, countingRange, keepsThinking, hasCodeMode } = listedModel(id);
  expect(counting.text).toBeCloseTo(text);
  expect([countingRange !== undefined, keepsThinking, hasCodeMode]).toEqual(traits);
});

test("an unknown ID is no model", () => expect(findModel("sonet")).toBeUndefined());

test("an estimate shows two digits", () => {
  expect([0, 7, 93.4, 28_749, 0.0616, 1.05].map(roughly)).toEqual([0, 7, 93, 29_000, 0.062, 1.1]);
});
