import { expect, test } from "vitest";
import { callTool, callTools, isCurtailed, refuse, say, textOf, toolUsesOf } from "..";
import { ask, spec, user } from "../testing";

const answer = (draft, request) => ask({ reply: () => draft }, { messages: [user("hi")], ...request });
const twoCalls = callTools(["a", {}], ["b", {}]);
const schema = {
  type: "object",
  properties: { label: { enum: ["refund", "other"] } },
  required: ["label"],
  additionalProperties: false,
};
const output_config = { format: { type: "json_schema", schema } };

test("makes no call under none", () => {
  const request = { tools: [spec("a")], tool_choice: { type: "none" }, messages: [user("hi")] };
  const reply = answer(twoCalls, request);
  expect(reply).toMatchObject({ stop_reason: "end_turn", content: [{ type: "text" }] });
  expect(isCurtailed(request, reply)).toBe(true);
  expect(textOf(ask({ reply: ({ tools }) => say(`${tools.length}`) }, request).content)).toBe("0");
});

test("makes one call when told", () => {
  const count = (disable_parallel_tool_use) =>
    toolUsesOf(answer(twoCalls, { tool_choice: { type: "auto", disable_parallel_tool_use } }).content).length;
  expect([count(false), count(true)]).toEqual([2, 1]);
});

test("cuts at max_tokens", () => {
  const draft = callTools(["create_task", { order_id: "NW-1", note: "word ".repeat(10) }], ["x", {}]);
  const cut = answer(draft, { max_tokens: 15 });
  expect(cut).toMatchObject({ stop_reason: "max_tokens", usage: { input_tokens: 1, output_tokens: 15 } });
  expect(cut.content.map(({ input }) => input)).toEqual([{ order_id: "NW-1" }]);
  expect(answer(say("Yes"), { max_tokens: 1 }).stop_reason).toBe("end_turn");
});

test("writes nothing at max_tokens 0", () => {
  expect(answer(say("Yes"), { max_tokens: 0 })).toMatchObject({ content: [], stop_reason: "max_tokens" });
});

test("stops at a sequence", () => {
  const draft = { ...callTool("a"), text: ["One.", "Two. END Three. STOP", "Four."] };
  const stopped = answer(draft, { stop_sequences: ["STOP", "END"] });
  expect(stopped).toMatchObject({ stop_reason: "stop_sequence", stop_sequence: "END" });
  expect(stopped.content.map(({ text }) => text)).toEqual(["One.", "Two. "]);
  expect(answer(draft, { stop_sequences: ["NEVER"] })).toMatchObject({
    stop_reason: "tool_use",
    stop_sequence: null,
  });
});

test("answers in the format", () => {
  for (const text of [
    '{"label":"refund"}',
    'Sure:\n```json\n{"label": "refund", "why": "x"}\n```',
    "refund",
  ]) {
    expect(answer(say(text), { output_config })).toMatchObject({
      stop_reason: "end_turn",
      content: [{ text: '{"label":"refund"}' }],
    });
  }
  expect(answer(refuse("No"), { output_config })).toMatchObject({
    stop_reason: "refusal",
    content: [{ text: "No" }],
  });
  expect(answer(twoCalls, { output_config }).stop_reason).toBe("tool_use");
});

test("says when a schema failed", () => {
  expect(answer(say("A poem"), { output_config }).stop_reason).toBe("schema_enforcement_failed");
  const stop = (label, strict) =>
    answer(callTool("a", { label }), { tools: [spec("a", { input_schema: schema, strict })] }).stop_reason;
  expect([stop("refund", true), stop("poem", false), stop("poem", true)]).toEqual([
    "tool_use",
    "tool_use",
    "schema_enforcement_failed",
  ]);
});
