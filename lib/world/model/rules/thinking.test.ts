import { expect, test } from "vitest";
import { createRandom } from "../../random";
import { callTool, requestTokens, say, withoutThinking } from "..";
import { accepts, ask, assistant, note, refuses, result, spec, user } from "../testing";

const model = { thinking: true, reply: () => callTool("a", { x: 1, y: 2 }) };
const BOUND = /Invalid `signature` in `thinking` block\. The block is bound to a different conversation\./;

function continued(request, random = createRandom(`${request.messages.length}`)) {
  const { content } = ask(model, request, random);
  return {
    ...request,
    messages: [...request.messages, assistant(content), user([result(content.at(-1).id)])],
  };
}

const start = { system: "Help.", tools: [spec("a"), spec("b")], messages: [user("hi")] };
/** Replies are at 1, 3 and 5. */
const three = continued(continued(continued(start)));

function edited(change, request = three) {
  const copy = structuredClone(request);
  change(copy.messages);
  return copy;
}
const stripped = (places, request) =>
  edited((messages) => {
    for (const place of places) messages[place].content.shift();
  }, request);

test("thinks unseen", () => {
  const options = { reply: () => ({ ...say("Yes"), thinking: "one two three" }) };
  const answer = (thinking) => ask(options, { ...start, thinking });
  expect(answer().content[0]).toEqual({ type: "thinking", thinking: "", signature: expect.any(String) });
  expect(answer({ type: "adaptive", display: "summarized" }).content[0].thinking).toBe("one two three");
  expect(answer({ type: "between_tools" }).content).toEqual([{ type: "text", text: "Yes" }]);
});

test("bills thinking", () => {
  const options = { reply: () => ({ ...say("Yes"), thinking: "one two three" }) };
  const { content, usage } = ask(options, start);
  expect([usage.output_tokens, requestTokens({ messages: [assistant(content)] })]).toEqual([4, 4]);
  expect(ask(options, { ...start, max_tokens: 2 })).toMatchObject({
    content: [content[0]],
    stop_reason: "max_tokens",
  });
});

test("binds the system prompt and tools", () => {
  accepts(three);
  refuses(
    { ...three, system: "Help!" },
    /^messages\.1\.content\.0: .* bound to a different .* `system` prompt differs/,
  );
  for (const tools of [
    [spec("a")],
    [...three.tools, spec("c")],
    [spec("a", { description: "x" }), spec("b")],
  ])
    refuses({ ...three, tools }, /`tools` list differs/);
});

test("binds earlier messages", () => {
  const masked = edited((messages) => Object.assign(messages[2].content[0], { content: "[cleared]" }));
  refuses(masked, /^messages\.3\.content\.0: .* An earlier message differs/);
  for (const change of [
    (messages) => messages.splice(1, 2),
    (messages) => messages.unshift(user("Earlier")),
    (messages) => messages[4].content.push(note),
    (messages) => messages[1].content.unshift(note),
    (messages) => Object.assign(messages[1].content[1].input, { x: false }),
  ])
    refuses(edited(change), BOUND);
  accepts(edited((messages) => messages[6].content.push(note)));
});

test("ignores what is not content", () => {
  const marker = { cache_control: { type: "ephemeral" } };
  accepts({ ...three, tool_choice: { type: "none" }, max_tokens: 5, output_config: { effort: "low" } });
  accepts({ ...three, system: [{ type: "text", text: "Help.", ...marker }] });
  accepts({ ...three, tools: [spec("b"), spec("a", marker), spec("c", { defer_loading: true })] });
  accepts(
    edited((messages) => {
      messages[1].content[1].input = { y: 2, x: 1 };
      Object.assign(messages[2].content[0], marker);
    }),
  );
});

test("wants an unbroken run", () => {
  for (const places of [[1], [1, 3], [5], [1, 5], [1, 3, 5]]) accepts(stripped(places));
  refuses(stripped([3]), /^messages\.5\.content\.0: .* previous `thinking` block differs/);
  const later = continued(stripped([1, 3, 5]));
  accepts(later);
  refuses(
    { ...later, messages: [...three.messages, ...later.messages.slice(7)] },
    /^messages\.7\.content\.0/,
  );
});

test("lets an edit stand without later thinking", () => {
  const masked = edited((messages) => Object.assign(messages[2].content[0], { content: "[cleared]" }));
  accepts(continued(stripped([3, 5], masked)));
  accepts({ ...masked, system: "Other.", messages: withoutThinking(masked.messages) });
});

test("refuses a forged block", () => {
  for (const signature of ["", "abc", `${three.messages[1].content[0].signature}0`])
    refuses(
      edited((messages) => Object.assign(messages[1].content[0], { signature })),
      /^messages\.1\.content\.0: Invalid `signature` in `thinking` block$/,
    );
  refuses(
    edited((messages) => messages[5].content.unshift({ type: "redacted_thinking", data: "x" })),
    /Invalid `data`/,
  );
});

test("refuses a rewritten summary", () => {
  const rewrite = (messages) => Object.assign(messages[1].content[0], { thinking: "Mine" });
  accepts(edited(rewrite, continued(start)));
  const shown = continued({ ...start, thinking: { type: "adaptive", display: "summarized" } });
  accepts(shown);
  refuses(edited(rewrite, shown), /cannot be modified/);
});

test("refuses a reply of thinking alone", () => {
  const messages = [user("hi"), assistant([three.messages[1].content[0]]), user("Go on")];
  refuses({ ...start, messages }, /^messages\.1: The final block .* cannot be `thinking`/);
});
