// For this folder's tests. Requests are untyped, since many are wrong on purpose.
import { expect } from "vitest";
import { createRandom } from "../random";
import { type ModelReply, requestFault, scriptedModel } from ".";

export const user = (content: unknown) => ({ role: "user", content });
export const assistant = (content: unknown) => ({ role: "assistant", content });
export const note = { type: "text", text: "note" };
export const use = (id: string) => ({ type: "tool_use", id, name: "get_order", input: { order_id: id } });
export const result = (id: string, content: unknown = '{"ok":1}', more = {}) => ({
  type: "tool_result",
  tool_use_id: id,
  content,
  ...more,
});
export const spec = (name: string, more = {}) => ({ name, input_schema: { type: "object" }, ...more });

export const ask = (
  options: Parameters<typeof scriptedModel>[0],
  request: unknown,
  random = createRandom("test"),
) => scriptedModel(options).run(request, { state: {}, random, now: 0, after() {} }) as ModelReply;

const withMessages = (request: object) => ({ messages: [user("hi")], ...request });

export function accepts(request: object) {
  expect(requestFault(withMessages(request))).toBeUndefined();
}

export function refuses(request: object, reason: RegExp) {
  const fault = requestFault(withMessages(request));
  expect(fault?.en).toMatch(reason);
  expect(fault?.ru).toMatch(/[а-я]/);
}
