import { expect, test } from "vitest";
import { z } from "zod";
import { createRandom } from "../random";
import { doc } from "../tool";
import { callTool, callTools, readConversation, requestFault, say, scriptedModel, toolSpecs } from ".";

const user = (content) => ({ role: "user", content });
const assistant = (content) => ({ role: "assistant", content });
const use = (id) => ({ type: "tool_use", id, name: "get_order", input: { order_id: id } });
const result = (id, content = '{"ok":1}', more = {}) => ({
  type: "tool_result",
  tool_use_id: id,
  content,
  ...more,
});
const note = { type: "text", text: "note" };
const asked = [user("hi"), assistant([note, use("a"), use("b")])];
const ask = (options, request, random = createRandom("test")) =>
  scriptedModel(options).run(request, { state: {}, random });

test.for([
  ["results in any order", [...asked, user([result("b"), result("a")])]],
  ["text after the results", [...asked, user([result("a"), result("b", [note]), note])]],
  ["consecutive messages of one role", [user("so"), ...asked, user([result("a")]), user([result("b")])]],
])("accepts %s", ([, messages]) => {
  expect(requestFault({ messages })).toBeUndefined();
});

test.for([
  [[], /^messages: /],
  [[...asked, user([result("a")])], /^messages\.1: .*immediately after: b\./],
  [asked, /immediately after: a, b\./],
  [[...asked, user([note, result("a"), result("b")])], /immediately after: a, b\./],
  [[...asked, user([result("a"), result("c")])], /^messages\.2: unexpected .*: c\./],
  [[user([result("a")])], /^messages\.0: unexpected/],
  [[...asked, user([result("a"), result("a"), result("b")])], /single result/],
  [[...asked, user([result("a", { ok: 1 })])], /^messages\.2\.content\.0\.content: must be a string/],
  [[...asked, user([result("a", "x", { isError: true })])], /isError/],
  [[...asked, assistant([result("a")])], /only be in `user`/],
  [[user([use("a")])], /only be in `assistant`/],
  [[user("hi"), assistant([use("a"), use("a")]), user([result("a")])], /must be unique/],
  [[{ role: "tool", content: "x" }], /^messages\.0\.role/],
  [[{ ...user("hi"), usage: {} }], /usage/],
  [[user([])], /non-empty content/],
  [[user(" ")], /must be non-empty/],
  [[user("hi"), assistant("hello")], /must end with a user message/],
])("rejects %j", ([messages, reason]) => {
  const fault = requestFault({ messages });
  expect(fault.en).toMatch(reason);
  expect(fault.ru).toMatch(/[а-я]/);
});

test("rejects sampling parameters, a bare list and a request over the window with a 400", () => {
  const options = { reply: () => say("ok"), window: 5 };
  const rejection = expect.objectContaining({
    code: "invalid_request_error",
    details: expect.objectContaining({ status: 400 }),
  });
  expect(ask(options, { messages: [user("hi")] }).stop_reason).toBe("end_turn");
  for (const request of [
    { messages: [user("hi")], temperature: 0 },
    [user("hi")],
    { messages: [user("hi ".repeat(9))] },
  ]) {
    expect(() => ask(options, request)).toThrow(rejection);
  }
});

test("the conversation pairs calls with results by ID", () => {
  const messages = [...asked, user([result("b", "boom", { is_error: true }), result("a"), note])];
  const conversation = readConversation({ system: "rules", messages });
  expect(conversation).toMatchObject({ firstText: "hi", lastText: "note", turn: 2, system: "rules" });
  expect(conversation.lastCalls).toMatchObject([
    { id: "a", data: { ok: 1 }, isError: false },
    { id: "b", result: "boom", data: undefined, isError: true },
  ]);
  expect(conversation.succeeded("get_order").id).toBe("a");
});

test("IDs are fresh on each reply and the same on each run", () => {
  const ids = (random) =>
    [1, 2].map(() => ask({ reply: () => callTool("x") }, { messages: [user("hi")] }, random).content[0].id);
  const [first, second] = ids(createRandom("run"));
  expect(first).not.toBe(second);
  expect(ids(createRandom("run"))).toEqual([first, second]);
});

test("a tool's spec drops the editor's notes, and keeps arguments named like them", () => {
  const description = { en: "Time", ru: "Время" };
  const input = z.object({ ts: doc(z.number().meta({ ts: "any" }), description) });
  expect(toolSpecs({ log: { description, input } })[0].input_schema.properties).toEqual({
    ts: { type: "number", description: "Time" },
  });
});

test("max_tokens cuts the reply", () => {
  const reply = () => callTools(["create_task", { order_id: "NW-1", note: "word ".repeat(10) }], ["x", {}]);
  const cut = ask({ reply }, { messages: [user("hi")], max_tokens: 15 });
  expect(cut).toMatchObject({ stop_reason: "max_tokens", usage: { input_tokens: 1, output_tokens: 15 } });
  expect(cut.content.map(({ input }) => input)).toEqual([{ order_id: "NW-1" }]);
});
