import { expect, test } from "vitest";
import { readConversation, requestTokens } from "..";
import { accepts, assistant, note, refuses, result, use, user } from "../testing";

const asked = [user("hi"), assistant([note, use("a"), use("b")])];
const answering = (...blocks) => ({ messages: [...asked, user(blocks)] });
const system = (content) => ({ role: "system", content });
const image = { type: "image", source: { type: "base64", media_type: "image/png", data: "iVBORw0KGgo=" } };
const document = { type: "document", source: { type: "text", media_type: "text/plain", data: "Terms" } };

test("merges neighbours", () => {
  accepts({ messages: [user("so"), ...asked, user([result("a")]), user([result("b")])] });
});

test("wants every result first", () => {
  accepts(answering(result("b"), result("a", [note]), note));
  refuses(answering(result("a")), /^messages\.1: .*immediately after: b\./);
  refuses({ messages: asked }, /immediately after: a, b\./);
  refuses(answering(note, result("a"), result("b")), /immediately after: a, b\./);
});

test("wants one call for each result", () => {
  refuses(answering(result("a"), result("c")), /^messages\.2: unexpected .*: c\./);
  refuses({ messages: [user([result("a")])] }, /^messages\.0: unexpected/);
  refuses(answering(result("a"), result("a"), result("b")), /single result/);
  refuses({ messages: [user("hi"), assistant([use("a"), use("a")]), user([result("a")])] }, /must be unique/);
});

test("refuses an object as a result", () => {
  refuses(answering(result("a", { ok: 1 })), /^messages\.2\.content\.0\.content: must be a string/);
});

test("wants text in an error", () => {
  const failing = (content, more = { is_error: true }) =>
    answering({ ...result("a"), content, ...more }, result("b"));
  for (const empty of ["", [], undefined]) {
    accepts(failing(empty, { is_error: false }));
    refuses(failing(empty), /^messages\.2\.content\.0: content cannot be empty if `is_error` is true/);
  }
  refuses(failing([image]), /all content must be type `text`/);
  refuses(failing("", { status: "failed" }), /cannot be empty/);
});

test("reads a result's status", () => {
  const request = answering(
    result("a", "No", { status: "failed" }),
    result("b", "Yes", { status: "completed" }),
  );
  accepts(request);
  expect(readConversation(request).lastCalls.map(({ isError }) => isError)).toEqual([true, false]);
  refuses(answering(result("a", "No", { status: "failed", is_error: true })), /cannot be sent together/);
  refuses(answering(result("a", "Wait", { status: "running" })), /needs its final result/);
});

test("refuses emptiness", () => {
  refuses({ messages: [] }, /^messages: /);
  refuses({ messages: [user([])] }, /non-empty content/);
  refuses({ messages: [user(" ")] }, /must be non-empty/);
  refuses({ system: [{ ...note, text: "" }] }, /^system: .* must be non-empty/);
  refuses(answering(result("a", [{ ...note, text: "" }]), result("b")), /must be non-empty/);
});

test("keeps blocks to their roles", () => {
  refuses({ messages: [...asked, assistant([result("a")])] }, /only be in `user`/);
  refuses({ messages: [user([use("a")])] }, /only be in `assistant`/);
  refuses({ messages: [user("hi"), assistant([document]), user("so")] }, /`document` .* only be in `user`/);
  refuses({ messages: [{ role: "tool", content: "x" }] }, /^messages\.0\.role/);
});

test("refuses a user's citations", () => {
  const cited = { ...note, citations: [{ type: "char_location" }] };
  accepts({ messages: [user([{ ...note, citations: [] }]), assistant([cited]), user("so")] });
  refuses({ messages: [user([cited])] }, /`citations`/);
  refuses(
    { messages: [user([{ type: "search_result", source: "s", title: "t", content: [cited] }])] },
    /`citations`/,
  );
});

test("refuses a prefill", () => {
  refuses({ messages: [user("hi"), assistant("hello")] }, /must end with a user message/);
});

test("places system messages", () => {
  const messages = [
    ...answering(result("a"), result("b"), note).messages,
    system("Be brief."),
    system("Now."),
  ];
  accepts({ messages });
  expect(readConversation({ system: "Help.", messages })).toMatchObject({
    system: "Help.\nBe brief.\nNow.",
    lastText: "note",
    lastCalls: [{ id: "a" }, { id: "b" }],
  });
  accepts({ messages: [user("hi"), system("x"), assistant("ok"), user("so")] });
  for (const misplaced of [
    [system("x"), user("hi")],
    [user("hi"), system("x"), user("so")],
    [user("hi"), assistant("ok"), system("x")],
  ])
    refuses({ messages: misplaced }, /must follow a `user` message/);
});

test("takes images and documents", () => {
  const request = answering(result("a", [image, note]), result("b", [document]), image, document);
  accepts(request);
  expect(readConversation(request).lastCalls.map((call) => call.result)).toEqual(["note", "Terms"]);
  expect(requestTokens({ messages: [user([image, document])] })).toBe(1001);
  refuses(
    { messages: [user([{ ...image, source: { ...image.source, media_type: "image/bmp" } }])] },
    /media_type/,
  );
});
