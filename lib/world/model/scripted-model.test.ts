import { expect, test } from "vitest";
import { z } from "zod";
import { createRandom } from "../random";
import { doc } from "../tool";
import { callTool, readConversation, say, toolSpecs } from ".";

import { ask, assistant, note, result, use, user } from "./testing";

const asked = [user("hi"), assistant([note, use("a"), use("b")])];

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

test("without the option, a reply has no thinking, and with it the IDs stay the same", () => {
  const reply = () => ({ ...callTool("x"), text: "Wait" });
  const [plain, thoughtful] = [{}, { thinking: true }].map((more) =>
    ask({ reply, ...more }, { messages: [user("hi")] }),
  );
  // As the first release wrote it.
  expect(plain).toEqual({
    id: "msg_raqWXKRNgDZL",
    role: "assistant",
    content: [
      { type: "text", text: "Wait" },
      { type: "tool_use", id: "toolu_dacv6bAPgdHX", name: "x", input: {} },
    ],
    stop_reason: "tool_use",
    usage: { input_tokens: 1, output_tokens: 3 },
  });
  expect([thoughtful.id, ...thoughtful.content.slice(1)]).toEqual([plain.id, ...plain.content]);
});

test("a draft may have several text blocks, and turns thinking on or off for itself", () => {
  const types = (draft, thinking) =>
    ask({ reply: () => draft, thinking }, { messages: [user("hi")] }).content.map(({ type }) => type);
  expect(types({ ...say(["a", "b"]), thinking: "Hm." }, false)).toEqual(["thinking", "text", "text"]);
  expect(types({ ...say("a"), thinking: false }, true)).toEqual(["text"]);
  expect(types({ stopReason: "refusal" }, true)).toEqual([]);
});
