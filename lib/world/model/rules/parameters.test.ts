import { expect, test } from "vitest";
import { readConversation, requestFault, say } from "..";
import { accepts, ask, assistant, note, refuses, spec, user } from "../testing";

const object = (properties, more = {}) => ({
  type: "object",
  properties,
  additionalProperties: false,
  ...more,
});
const formatted = (schema) => ({ output_config: { format: { type: "json_schema", schema } } });
const fields = (count, schema) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`f${at}`, schema]));

test("takes every parameter", () => {
  accepts({
    model: "claude-sonnet-5-5",
    max_tokens: 128_000,
    cache_control: { type: "ephemeral" },
    container: null,
    diagnostics: { previous_message_id: null },
    inference_geo: "us",
    metadata: { user_id: "u1" },
    output_config: { effort: "max" },
    service_tier: "auto",
    speed: "standard",
    stream: false,
    tools: [spec("a", { type: "custom", input_examples: [{}], allowed_callers: ["direct"] })],
  });
  refuses({ max_tokens: 128_001 }, /^max_tokens/);
  refuses({ output_config: { effort: "extreme" } }, /^output_config\.effort/);
});

test("refuses unknown fields", () => {
  refuses({ tool: [] }, /^tool: Extra inputs are not permitted$/);
  refuses({ messages: [{ ...user("hi"), usage: {} }] }, /^messages\.0\.usage: Extra inputs/);
  refuses({ messages: [user([{ ...note, id: 1 }])] }, /^messages\.0\.content\.0\.id: Extra inputs/);
  refuses({ tools: [spec("a", { inputSchema: {} })] }, /^tools\.0\.inputSchema: Extra inputs/);
  expect(requestFault([user("hi")]).en).toMatch(/must be one object/);
});

test("refuses beta fields", () => {
  refuses({ context_management: { edits: [] } }, /^context_management: Extra inputs .* beta header/);
  refuses(
    { thinking: { type: "adaptive", block_binding: {} } },
    /block_binding: Extra inputs .* beta header/,
  );
});

test("refuses sampling", () => {
  for (const name of ["temperature", "top_p", "top_k"])
    refuses({ [name]: 1 }, /is deprecated for this model/);
});

test("refuses a forced call", () => {
  for (const tool_choice of [{ type: "any" }, { type: "tool", name: "a" }])
    refuses({ tools: [spec("a")], tool_choice }, /^tool_choice: type "tool" and "any" are not supported/);
});

test("refuses old thinking settings", () => {
  refuses({ thinking: { type: "enabled", budget_tokens: 2000 } }, /"thinking.type.enabled" is not supported/);
  refuses({ thinking: { type: "disabled" } }, /send "thinking": \{"type": "between_tools"\}/);
});

test("limits between_tools", () => {
  const thinking = { type: "between_tools" };
  accepts({ thinking, output_config: { effort: "high" } });
  for (const effort of ["xhigh", "max"])
    refuses({ thinking, output_config: { effort } }, /thinking is disabled/);
  refuses({ thinking: { ...thinking, display: "omitted" } }, /display: Extra inputs/);
});

test("refuses a blank stop sequence", () => {
  refuses({ stop_sequences: ["END", "\n"] }, /must contain non-whitespace/);
});

test("refuses a long prompt", () => {
  const reply = () => say("ok");
  const request = { messages: [user("one two three"), assistant("four"), user("five")] };
  expect(ask({ reply, window: 5 }, request).usage.input_tokens).toBe(5);
  expect(() => ask({ reply, window: 4 }, request)).toThrow("prompt is too long: 5 tokens > 4 maximum");
});

test("does not stream", () => {
  refuses({ stream: true }, /returns it whole/);
});

test("checks tools' names", () => {
  accepts({ tools: [spec("a-B_1"), spec("x".repeat(128))] });
  for (const name of ["", "crm.get", "x".repeat(129)]) refuses({ tools: [spec(name)] }, /^tools\.0: name: /);
});

test("checks the list of tools", () => {
  refuses({ tools: [spec("a"), spec("a")] }, /Tool names must be unique/);
  refuses({ tools: [spec("a", { type: "function" })] }, /Input tag 'function'/);
  refuses({ tools: [spec("a", { input_schema: { type: "string" } })] }, /^tools\.0\.input_schema\.type/);
  refuses({ tools: [spec("a", { input_schema: { type: "object", anyOf: [] } })] }, /at the top level/);
});

test("hides deferred tools", () => {
  const tools = [spec("a", { defer_loading: true }), spec("b")];
  expect(readConversation({ tools, messages: [user("hi")] }).tools).toEqual(["b"]);
  refuses({ tools: tools.slice(0, 1) }, /defer_loading/);
  refuses(
    { tools: [{ ...tools[0], cache_control: { type: "ephemeral" } }, tools[1]] },
    /cannot have cache_control/,
  );
});

test("takes Anthropic's tools", () => {
  const tools = [
    { type: "web_search_20260209", name: "web_search", max_uses: 3 },
    { type: "browser_toolset_20260801" },
  ];
  const searched = assistant([
    { type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: {} },
    { type: "web_search_tool_result", tool_use_id: "srvtoolu_1", content: [] },
  ]);
  const { content } = ask(
    { reply: ({ tools }) => say(tools[0]) },
    { tools, messages: [user("hi"), searched, user("so")] },
  );
  expect(content[0].text).toBe("web_search");
});

test("checks a schema's features", () => {
  const text = { type: "string" };
  const shared = object({ a: { $ref: "#/$defs/a" }, b: { $ref: "#/$defs/a" } }, { $defs: { a: text } });
  const plain = object({
    minimum: { anyOf: [text, { type: "null" }] },
    day: { ...text, format: "date", pattern: "^\\d+" },
    list: { type: "array", items: { enum: ["a", null] }, minItems: 1 },
  });
  for (const schema of [shared, plain]) accepts(formatted(schema));
  for (const [field, reason] of [
    [{ type: "object" }, /'additionalProperties' must be explicitly set to false/],
    [{ type: "integer", minimum: 0 }, /'minimum'/],
    [{ type: "array", items: { ...text, maxLength: 9 } }, /'maxLength'/],
    [{ type: "array", minItems: 2 }, /'minItems: 2'/],
    [{ ...text, format: "phone" }, /'format: phone'/],
    [{ ...text, pattern: "a(?=b)" }, /'pattern/],
    [{ enum: [{}] }, /'enum/],
    [{ oneOf: [text] }, /'oneOf'/],
    [{ ...text, anyOf: [text] }, /'anyOf \+ type'/],
    [{ allOf: [text, { anyOf: [text] }] }, /'allOf \+ anyOf'/],
    [{ $ref: "https://example.com/a.json" }, /'\$ref/],
    [{ $ref: "#" }, /Recursive/],
  ]) {
    const input_schema = object({ field });
    refuses(formatted(input_schema), reason);
    refuses({ tools: [spec("a", { input_schema, strict: true })] }, reason);
    accepts({ tools: [spec("a", { input_schema })] });
  }
});

test("checks schemas' size", () => {
  const strictTools = (count) => ({
    tools: Object.keys(fields(count)).map((name) => spec(name, { strict: true, input_schema: object({}) })),
  });
  const optional = (count) => formatted(object(fields(count, { type: "string" })));
  const unions = (count) => formatted(object(fields(count, { type: ["string", "null"] })));
  for (const [request, limit] of [
    [strictTools, 20],
    [optional, 24],
    [unions, 16],
  ]) {
    accepts(request(limit));
    refuses(request(limit + 1), /too complex/);
  }
});

test("keeps a format from what it conflicts with", () => {
  const cited = { type: "document", source: { type: "file", file_id: "f" }, citations: { enabled: true } };
  refuses({ ...formatted(object({})), messages: [user([cited])] }, /Citations/);
  refuses({ ...formatted(object({})), max_tokens: 0 }, /max_tokens: 0/);
});
