import { expect, test } from "vitest";
import { FIXABLE, validate, writeLetter } from "./claims";

const found = (mistakes, daysAgo = 14) =>
  validate(writeLetter(mistakes), daysAgo).violations.map(({ code }) => code);

test("the validator finds in a letter's text exactly the mistakes that it was written with", () => {
  for (let mask = 0; mask < 2 ** FIXABLE.length; mask++) {
    const mistakes = FIXABLE.filter((_, index) => mask & (1 << index));
    expect(found(mistakes)).toEqual(mistakes);
  }
});

test("no wording saves a late claim", () => {
  expect(found([], 30)).toEqual([]);
  expect(found([], 31)).toEqual(["FILED_TOO_LATE"]);
});
