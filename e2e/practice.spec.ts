import { readFileSync } from "node:fs";
import { open } from "./support/course";
import { expect, test } from "./support/test";
import { LESSON, openExercise, openNorthwind, PHONE, workbenchOn } from "./support/workbench";

const script = (path) => readFileSync(`lessons/${LESSON}/${path}`, "utf8");

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("fail, error and pass are told apart, and the work is kept", async ({ page }) => {
    const bench = await openExercise(page, "late-orders");
    const exercise = page.locator(`[data-exercise="${LESSON}/late-orders"]`);
    await expect(bench.root.getByRole("switch", { name: "Run as I type" })).toHaveCount(0);

    await expect(await bench.check("\nnull.x;")).toHaveAttribute("data-verdict", "error");
    await expect(bench.remarks).toContainText("Line 2");

    const wrong = script("late-orders/wrong/five-days.ts");
    await expect(await bench.check(wrong)).toHaveAttribute("data-verdict", "fail");
    await expect(bench.verdict).toContainText(/41 extra tasks.*NW-\d+.*exactly 5 days late/);
    await expect(bench.root.getByRole("img", { name: "not met" }).first()).toBeVisible();
    await expect(bench.root.getByRole("region", { name: "Timeline" })).toContainText("create_task");

    await exercise.getByRole("button", { name: "Show hint 1 of 3" }).click();
    await expect(exercise.getByText(/^Hint \d$/)).toHaveText(["Hint 1"]);
    await exercise.getByRole("button", { name: "Show the solution" }).click();
    await expect(exercise.locator("ins").filter({ hasText: "days_late > 5" })).toBeVisible();
    await expect(bench.plainEditor).toHaveValue(wrong);

    await test.step("the counter's controls do not reach the grader", async () => {
      await bench.button("Assumptions").click();
      await bench.root.getByLabel("Starting context").fill("200000");
      await expect(await bench.check(script("late-orders/solution.ts"))).toHaveAttribute(
        "data-verdict",
        "pass",
      );
      await expect(bench.verdict).toContainText(/yours (\d+), the reference’s \1\./);
    });

    await page.reload();
    await expect(bench.root.getByText("Passed")).toBeVisible();
    await expect(bench.plainEditor).toHaveValue(script("late-orders/solution.ts"));
    await expect(exercise.getByText(/^Hint \d$/)).toHaveText(["Hint 1"]);
    await expect(exercise.getByRole("button", { name: "Show the solution" })).toBeVisible();
  });

  test("a failure opens its own scenario, in Russian", async ({ page }) => {
    const bench = await openExercise(page, "late-orders", "ru");
    const scenario = bench.root.getByLabel("Сценарий");
    const first = await scenario.inputValue();
    await expect(await bench.check(script("late-orders/wrong/fixed-numbers.ts"))).toContainText(
      "Пока не решено",
    );
    await expect(scenario).not.toHaveValue(first);
  });

  test("a pass of an earlier version stays, and is marked only if it no longer holds", async ({ page }) => {
    const storePass = (name, value) =>
      page.evaluate(
        ([key, record]) => localStorage.setItem(key, JSON.stringify({ version: 1, record })),
        [`agent-workshop::pass:${LESSON}/${name}:typescript`, { value, at: 1 }],
      );
    await open(page, "/en/");
    await storePass("late-orders", script("late-orders/wrong/five-days.ts"));
    await storePass("guard-the-tool", script("guard-the-tool/solution.ts"));

    const lapsed = await openExercise(page, "late-orders");
    await expect(lapsed.root).toContainText(/Passed on an earlier version.*exactly 5 days late/);
    await expect(lapsed.root.getByText("Passed", { exact: true })).toBeVisible();
    const held = await workbenchOn(page, `${LESSON}/guard-the-tool`).show();
    const stored = () =>
      page.evaluate(
        (id) => localStorage[`agent-workshop::pass:${id}:typescript`],
        `${LESSON}/guard-the-tool`,
      );
    await expect.poll(async () => JSON.parse(await stored()).record.version).toBe(2);
    await expect(held.root).not.toContainText("earlier version");

    await lapsed.check(script("late-orders/solution.ts"));
    await expect(lapsed.verdict).toContainText("Every requirement is met");
    await expect(lapsed.root).not.toContainText("earlier version");
  });

  test("a share link neither runs nor overwrites the draft", async ({ page }) => {
    const bench = await openNorthwind(page);
    await bench.button("Assumptions").click();
    await bench.root.getByLabel("Starting context").fill("50000");
    await bench.write('console.log("от друга");');
    await bench.button("Share").click();
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await page.keyboard.press("Escape");
    await bench.write("// my own");

    await open(page, "/en/");
    await open(page, link);
    await expect(bench.plainEditor).toHaveValue('console.log("от друга");');
    await bench.button("Assumptions").click();
    await expect(bench.root.getByLabel("Starting context")).toHaveValue("50000");
    await expect(bench.status).toHaveText("Nothing has run yet.");
    await bench.button("Output").click();
    await bench.run('console.log("edited");');
    await expect(bench.output).toHaveText("edited");
    await bench.button("Back to my draft").click();
    await expect(bench.plainEditor).toHaveValue("// my own");

    await page.goto(link.slice(0, -10));
    await expect(bench.root.getByText("This link was cut short")).toBeVisible();
    await bench.write(`// ${"x".repeat(110_000)}`);
    await bench.button("Share").click();
    await expect(page.getByRole("dialog")).toContainText("too large");
  });

  test("a second tab follows the draft", async ({ page, context }) => {
    const bench = await openExercise(page, "late-orders");
    const other = await openExercise(await context.newPage(), "late-orders");
    await bench.write("// first tab");
    await expect(other.plainEditor).toHaveValue("// first tab");
  });
});

test("editors on one page each know their own tools", async ({ page }) => {
  const first = await openExercise(page, "late-orders");
  const last = await workbenchOn(page, `${LESSON}/guard-the-tool`).show();
  const source = 'await send_money({ order_id: "NW-1", amount_cents: 1 });\nmisspelt();';
  await last.write(source);
  await expect(last.root.locator(".squiggly-error")).toHaveCount(1);
  await first.write(source);
  await expect(first.root.locator(".squiggly-error")).toHaveCount(2);
  await expect(last.root.locator(".squiggly-error")).toHaveCount(1);
});
