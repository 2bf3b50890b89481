import { expect, test } from "vitest";
import { readTranscripts } from "./read";
import { TranscriptError } from "./transcript";

const read = (value) => readTranscripts(JSON.stringify(value));
const schema = { type: "object" };
const anthropic = {
  model: "claude-opus-5-5",
  system: [{ type: "text", text: "Be brief." }],
  tools: [{ name: "find", description: "Finds.", input_schema: schema }],
  messages: [
    { role: "user", content: "Where is NW-1?" },
    {
      role: "assistant",
      content: [{ type: "tool_use", id: "a", name: "find", input: { id: "NW-1" } }],
      usage: {
        input_tokens: 5,
        cache_creation_input_tokens: 20,
        cache_read_input_tokens: 75,
        output_tokens: 9,
      },
    },
    {
      role: "user",
      content: [{ type: "tool_result", tool_use_id: "a", content: [{ type: "text", text: "Riga" }] }],
    },
    { role: "assistant", content: "In Riga." },
  ],
};
const openai = {
  model: "gpt-4.1",
  tools: [{ type: "function", function: { name: "find", description: "Finds.", parameters: schema } }],
  messages: [
    { role: "developer", content: "Be brief." },
    { role: "user", content: [{ type: "text", text: "Where is NW-1?" }] },
    {
      role: "assistant",
      content: null,
      tool_calls: [{ id: "a", type: "function", function: { name: "find", arguments: '{"id": "NW-1"}' } }],
      usage: { prompt_tokens: 100, prompt_tokens_details: { cached_tokens: 75 }, completion_tokens: 9 },
    },
    { role: "tool", tool_call_id: "a", content: "Riga" },
    { role: "assistant", content: "In Riga.", usage: null },
  ],
};

test("both vendors' requests give one transcript, whose recorded input includes cached tokens", () => {
  const reply = { role: "assistant", thinking: [], isRelay: false };
  const neutral = {
    tools: [{ name: "find", description: "Finds.", parameters: schema }],
    uncounted: [],
    messages: [
      { role: "system", text: "Be brief." },
      { role: "user", text: "Where is NW-1?" },
      {
        ...reply,
        text: "",
        calls: [{ id: "a", name: "find", input: { id: "NW-1" } }],
        recorded: { input: 100, output: 9 },
      },
      { role: "tool", callId: "a", text: "Riga", failed: false },
      { ...reply, text: "In Riga.", calls: [] },
    ],
  };
  expect(read(anthropic)).toEqual([{ ...neutral, vendor: "anthropic", model: "claude-opus-5-5" }]);
  expect(read(openai)).toEqual([{ ...neutral, vendor: "openai", model: "gpt-4.1" }]);
});

const lines = (values) => `${values.map((value) => JSON.stringify(value)).join("\r\n")}\r\n\r\n`;

test.for([
  ["a list of messages", JSON.stringify(anthropic.messages, null, 2), ["anthropic"]],
  ["a message on each line", lines(openai.messages), ["openai"]],
  ["a conversation on each line", lines([anthropic.messages, openai]), ["anthropic", "openai"]],
  ["a list of τ-bench's runs", JSON.stringify([{ reward: 1, traj: openai.messages }]), ["openai"]],
])("reads %s", ([, text, vendors]) => {
  expect(readTranscripts(text).map(({ vendor }) => vendor)).toEqual(vendors);
});

test("names what it cannot count", () => {
  const [{ uncounted }] = read({
    tools: [{ type: "web_search_20260209", name: "web_search" }],
    messages: [
      { role: "user", content: [{ type: "image", source: {} }] },
      { role: "assistant", content: [{ type: "thinking", thinking: "", signature: "s" }] },
    ],
  });
  expect(uncounted).toEqual(["builtInTools", "attachments", "hiddenThinking"]);
});

const answer = { role: "assistant", content: "Yes." };

test.for([
  [" \n", "It is empty."],
  ["id,name\n1,a", "It is not valid JSON"],
  [JSON.stringify(openai, null, 2).slice(0, -30), "It is not valid JSON"],
  [`${lines([[answer]])}[{"role":`, "Line 3 is not valid JSON"],
  ['{"name":"package"}', "It holds no messages."],
  ["[]", "It holds no messages."],
  ['[{"role":"user","content":"Hi"}]', "There is no assistant message"],
  [JSON.stringify([answer, { role: "model" }]), 'Message 2, at "role": expected one of'],
  [JSON.stringify([[answer], [{ ...answer, content: 7 }]]), 'Conversation 2: Message 1, at "content"'],
  [JSON.stringify([{ ...answer, usage: { input_tokens: -1 } }]), 'at "usage.input_tokens"'],
  [JSON.stringify([{ ...answer, content: [{ type: "tool-call" }] }]), 'unknown type "tool-call"'],
  [JSON.stringify([{ role: "assistant", parts: [{ text: "Yes." }] }]), 'Message 1 has no "content"'],
  [JSON.stringify([{ ...answer, content: [{ type: "text", value: "Yes." }] }]), 'with no "text"'],
  ["```json\n[]\n```", /^It is not valid JSON: [^\n]+$/],
  ["[".repeat(50_000) + "]".repeat(50_000), "nested more than 200 levels"],
])("refuses a wrong file, case %#", ([text, cause]) => {
  expect(() => readTranscripts(text)).toThrow(TranscriptError);
  expect(() => readTranscripts(text)).toThrow(cause);
});
