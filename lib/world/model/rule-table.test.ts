import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const folder = import.meta.dirname;
const ruleTests = [
  "prompt-cache.test.ts",
  ...readdirSync(join(folder, "rules")).flatMap((name) => (name.endsWith(".test.ts") ? `rules/${name}` : [])),
];

test("docs/model-rules.md has a row with a source for each test of a rule, and no other", () => {
  const titles = ruleTests.flatMap((file) =>
    [...readFileSync(join(folder, file), "utf8").matchAll(/^(?:test|\].*?\))\("(.+?)",/gm)].map(
      ([, title]) => title,
    ),
  );
  const page = readFileSync(join(folder, "../../../docs/model-rules.md"), "utf8");
  const table = page.slice(page.indexOf("## The rules"), page.indexOf("## What is not modelled"));
  const rows = table
    .split("\n")
    .filter((line) => line.startsWith("|"))
    .slice(2)
    .map((line) => line.split("|").map((cell) => cell.trim()));
  expect(rows.map(([, , , , title]) => title).sort()).toEqual(titles.sort());
  for (const [, , rule, sources] of rows) {
    const links = [...sources.matchAll(/\[(.+?)\]/g)].map(([, name]) => name);
    expect(links.length, rule).toBeGreaterThan(0);
    for (const name of links) expect(page).toContain(`\n[${name}]: https://`);
  }
});
