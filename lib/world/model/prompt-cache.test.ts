import { expect, test } from "vitest";
import { createRandom } from "../random";
import { CACHE_LIFETIME_MS, passThroughCache } from "./prompt-cache";
import { replyTo } from "./reply";
import { requestTokens } from "./tokens";
import { requestFault } from "./validate";

const HOUR_MS = 3_600_000;
const marker = (ttl?) => ({ cache_control: { type: "ephemeral", ttl } });
const text = (text) => ({ type: "text", text });
const marked = (value, ttl?) => ({ ...text(value), ...marker(ttl) });
const words = (count) => " word".repeat(count);
const RULES = words(600);
const tools = ["a", "b"].map((name) => ({ name, description: RULES, input_schema: { type: "object" } }));
const request = (content, rest = {}) => ({
  tools,
  system: RULES,
  messages: [{ role: "user", content }],
  ...rest,
});
const first = request([marked("Hello")]);
const size = requestTokens(first);

/** How the last request is billed. Each comes `gapMs` after the one before. */
function usageOf(requests, gapMs = 1000) {
  const cache = {};
  return requests.map((next, index) => passThroughCache(cache, next, index * gapMs)).at(-1);
}
const readBy = (requests, gapMs?) => usageOf(requests, gapMs).cache_read_input_tokens;

/** `first`, continued by a reply and the answer to it. */
const continued = (reply, answer) => ({
  ...first,
  messages: [
    { role: "user", content: "Hello" },
    { role: "assistant", content: reply },
    { role: "user", content: answer },
  ],
});
const call = (id, input = {}) => ({ type: "tool_use", id, name: "a", input });
const result = (tool_use_id, content: unknown = "ok") => ({ type: "tool_result", tool_use_id, content });

test("a longer request reads the old prefix, writes up to its marker and pays plainly for the rest", () => {
  expect(usageOf([first])).toMatchObject({ input_tokens: 0, cache_creation_input_tokens: size });
  expect(usageOf([first, request([text("Hello"), marked("one two"), text("three")])])).toMatchObject({
    cache_read_input_tokens: size,
    cache_creation_input_tokens: 2,
    input_tokens: 1,
  });
});

test("any earlier change is a miss, and a shared start helps only if it was marked", () => {
  expect(readBy([first, { ...first, tools: tools.toReversed() }])).toBe(0);
  expect(readBy([first, { ...first, system: `${RULES}!` }])).toBe(0);
  expect(readBy([first, request([marked("Hi")])])).toBe(0);
  expect(readBy([first, request("Hello")])).toBe(0);
  const shared = { system: [marked(RULES)] };
  expect(readBy([request("Hello", shared), request("Hi", shared)])).toBe(size - 1);
  const calling = (input) => continued([call("c", input)], [{ ...result("c"), ...marker() }]);
  expect(readBy([calling({ x: 1, y: 2 }), calling({ x: 1, y: 2 })])).toBeGreaterThan(size);
  expect(readBy([calling({ x: 1, y: 2 }), calling({ y: 2, x: 1 })])).toBe(0);
});

test("a prefix under 512 tokens is not cached, and no error says so", () => {
  const ofSize = (tokens) => ({ messages: [{ role: "user", content: [marked(words(tokens))] }] });
  expect(usageOf([ofSize(511), ofSize(511)])).toMatchObject({
    input_tokens: 511,
    cache_read_input_tokens: 0,
  });
  expect(readBy([ofSize(512), ofSize(512)])).toBe(512);
});

test("a breakpoint looks back over 20 positions, its own included", () => {
  const later = (blocks) => [...Array(blocks - 1).fill(text("x")), marked("y")];
  expect(readBy([first, request([text("Hello"), ...later(19)])])).toBe(size);
  expect(readBy([first, request([text("Hello"), ...later(20)])])).toBe(0);
  expect(readBy([first, request([text("Hello"), ...later(19), ...later(19)])])).toBe(size);
});

test("a run of calls or of results is one position", () => {
  const ids = Array.from({ length: 30 }, (_, index) => `c${index}`);
  const step = (notes) =>
    continued(
      [...Array(notes).fill(text("x")), ...ids.map((id) => call(id))],
      [...ids.map((id) => result(id)), marked("y")],
    );
  expect(readBy([first, step(16)])).toBe(size);
  expect(readBy([first, step(17)])).toBe(0);
});

test("an entry lives five minutes or an hour, and each read starts its time again", () => {
  const hourly = request([marked("Hello", "1h")]);
  expect(readBy([first, first], CACHE_LIFETIME_MS)).toBe(0);
  expect(readBy([first, first, first], CACHE_LIFETIME_MS - 1)).toBe(size);
  expect(readBy([hourly, hourly], HOUR_MS)).toBe(0);
  expect(readBy([hourly, hourly, hourly], HOUR_MS - 1)).toBe(size);
  const branch = (end) => request([text("Hello"), marked(end)]);
  expect(readBy([first, branch("a"), branch("b")], CACHE_LIFETIME_MS - 1)).toBe(size);
});

test("usage splits a write between the two lifetimes", () => {
  const mixed = (end) => request([marked(end)], { system: [marked(RULES, "1h")] });
  expect(Object.values(usageOf([mixed("Hello")]).cache_creation)).toEqual([1, size - 1]);
  expect(Object.values(usageOf([mixed("Hello"), mixed("Hi")]).cache_creation)).toEqual([1, 0]);
  expect(readBy([mixed("Hello"), mixed("Hello")], CACHE_LIFETIME_MS)).toBe(size - 1);
});

test("requests that start together all miss", () => {
  expect(readBy([first, first], 0)).toBe(0);
});

test("a top-level cache_control marks the last block", () => {
  const next = { ...continued("Hi", "Bye"), ...marker() };
  expect(usageOf([request("Hello", marker()), next])).toMatchObject({
    cache_read_input_tokens: size,
    input_tokens: 0,
  });
});

test("thinking is cached and billed with the rest, and leaving it out is a change", () => {
  const { content } = replyTo(first, { thinking: words(50), text: "Hi" }, createRandom("cache"));
  const next = continued(content, [marked("Bye")]);
  expect(readBy([first, next, next])).toBe(size + 52);
  expect(readBy([first, next, continued(content.slice(1), [marked("Bye")])])).toBe(size);
});

const image = { type: "image", source: { type: "url", url: "https://example.com/a.png" } };
const cited = { type: "search_result", source: "a", title: "a", content: [], citations: { enabled: true } };
const appending = (block) => ({ messages: [{ role: "user", content: [marked("Hello"), block] }] });

test.for([
  [{ model: "claude-opus-5-5" }, 0],
  [{ speed: "fast" }, 1],
  [appending(cited), 1],
  [{ output_config: { format: { type: "json_schema", schema: {} } } }, 1],
  [{ tool_choice: { type: "none" } }, 2],
  [{ thinking: { type: "between_tools" } }, 2],
  [{ output_config: { effort: "low" } }, 2],
  [appending(image), 2],
  [{ output_config: { effort: "high" }, thinking: { type: "adaptive" }, max_tokens: 5 }, 3],
] as const)("a setting spoils the cache from its own section on: %j", ([change, sectionsKept]) => {
  const layered = { ...first, tools: [tools[0], { ...tools[1], ...marker() }], system: [marked(RULES)] };
  expect(readBy([layered, { ...layered, ...change }])).toBe([0, size - 601, size - 1, size][sectionsKept]);
});

test("a fifth breakpoint is refused, counting the automatic one and those inside a result", () => {
  const four = Array(4).fill(marked("x"));
  expect(requestFault(request(four))).toBeUndefined();
  expect(requestFault(request([...four, marked("x")])).en).toMatch(/maximum of 4 .* Found 5/);
  expect(requestFault(request([...four, text("x")], marker())).en).toMatch(/Found 5/);
  expect(requestFault(continued([call("c")], [result("c", four), marked("x")])).en).toMatch(/Found 5/);
});

test("a one-hour breakpoint after a five-minute one is refused", () => {
  expect(requestFault(request([marked("x", "1h"), marked("y")]))).toBeUndefined();
  expect(requestFault(request([marked("x"), marked("y", "1h")])).en).toMatch(
    /content.1.* must not come after/,
  );
});

test("a top-level ttl that differs from the last block's is refused", () => {
  expect(requestFault(request([marked("x", "5m")], marker()))).toBeUndefined();
  expect(requestFault(request([marked("x", "1h")], marker())).en).toMatch(/different ttl/);
});
