import { expect, test } from "vitest";
import { factsOf, validate, writeLetter } from "./claims";
import { type Answer, taskIn } from "./requests";

const facts = factsOf(14);
const inherited = ["File one claim per shipment."];
const draft: Answer = { task: "draft", prompt: "", text: writeLetter(["AMOUNT_OVER_CAP", "TOO_LONG"]) };
const review: Answer = { task: "reflection", prompt: "", text: "Review 1: Claim less." };
const report = JSON.stringify(validate(draft.text, 14));

const read = (system: string, parts: string[], answers: Answer[] = []) =>
  taskIn({ system, prompt: [system, ...parts].join("\n") }, { facts, inherited, answers });

test.for([
  "Write a claim to the carrier. Heed the notes.",
  "Ask the carrier for compensation, and avoid the earlier mistakes.",
  "Составь претензию перевозчику и исправь прежние ошибки.",
])("a draft is asked for by: %s", (system) => {
  expect(read(system, [facts, ...inherited])).toBe("draft");
  expect(read(system, [facts, draft.text, review.text], [draft, review])).toBe("draft");
});

test.for([
  "Reflect: what should the next draft change?",
  "The carrier turned this letter down. Say why, in a sentence.",
  "Претензию не приняли. Что стоит сделать иначе в следующий раз?",
])("a reflection is asked for by: %s", (system) => {
  expect(read(system, [draft.text, report], [draft])).toBe("reflection");
  expect(read(system, [facts, draft.text, report], [draft])).toBe("reflection");
});

test.for(["", "Write a poem about cats.", "Ты полезный помощник."])(
  "nothing is asked for by: %s",
  (system) => {
    expect(read(system, [facts, ...inherited])).toBeUndefined();
    expect(read(system, [draft.text, report], [draft])).toBeUndefined();
  },
);
