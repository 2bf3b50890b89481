import { readFileSync } from "node:fs";
import { messages } from "@/messages";
import { open } from "./support/course";
import { listen } from "./support/speech";
import { expect, test } from "./support/test";
import { LESSON, openNorthwind, PHONE, workbenchOn } from "./support/workbench";

// course.spec.ts listens to every figure, class.spec.ts to grading and offline.spec.ts to saving the course.
test.use({ viewport: PHONE });

const text = messages.en;

test("a run says its result, its error or that it was stopped, and nothing on the way", async ({ page }) => {
  const speech = await listen(page);
  const bench = await openNorthwind(page);
  await bench.root.getByRole("switch", { name: "Run as I type" }).uncheck();
  for (let run = 0; run < 2; run++) {
    await bench.run();
    await speech.expect(
      /^QuickJS · 313 calls .* Output: orders: 10000, tasks: 312$/,
      /^Parallel calls need 27×/,
    );
  }
  await bench.button("Assumptions").click();
  await bench.root.getByLabel("Starting context").fill("100000");
  await speech.expect(/^Parallel calls need [\d.]+×/);

  await bench.run("\nnull.x;");
  await speech.expect(/^Line 2/);

  await bench.write("while (true) await null;");
  await bench.button("Run").click();
  await bench.button("Stop").click();
  await speech.expect(/You stopped the run/);
  await bench.button("Reset").click();
  await speech.expect(/^The script is back as it started/);
});

test("a check says its verdict and a hint its text, and what is restored is silent", async ({ page }) => {
  const speech = await listen(page);
  await open(page, "/en/one-step/practice/");
  const bench = await workbenchOn(page, "one-step/write-step").show();
  const solution = readFileSync("lessons/one-step/write-step/solution.ts", "utf8");
  await bench.check();
  await speech.expect(/^Not yet/);
  await bench.write("\nnull.x;");
  await speech.expect(text.practice.outdated);
  await bench.check();
  await speech.expect(/^The script did not finish/);
  await bench.check(solution);
  await speech.expect(text.practice.outdated, /^Passed/);

  await page.getByRole("button", { name: "Show hint 1" }).click();
  await speech.expect(/^Hint 1/);
  await page.reload();
  await page.getByRole("button", { name: "Show hint 2" }).click();
  await speech.expect(/^Hint 2/);
});

test("a question says its verdict once, and a restored answer is silent", async ({ page }) => {
  const speech = await listen(page);
  await open(page, `/en/${LESSON}/practice/`);
  const question = page.locator("form").filter({ hasText: "eight order IDs" });
  const answer = () => question.getByRole("button", { name: "Answer" }).click();
  await answer();
  await speech.expect(text.questions.status.empty);
  await question.getByRole("radio", { name: "Code" }).check();
  await answer();
  await speech.expect(/^A wrong choice.*each of them carries the overhead/, text.questions.status.wrong);
  await expect(page.locator("[data-figure=choose-lookups] [data-strategy]")).toHaveCount(3);
  await question.getByRole("radio", { name: "Parallel" }).check();
  await answer();
  await speech.expect(/^A right choice/, text.questions.status.right);

  await page.reload();
  await expect(question).toContainText(text.questions.status.right);
  await speech.expect();
});

test("search and import each say their result once", async ({ page }) => {
  const speech = await listen(page);
  await open(page, "/en/");

  await page.keyboard.press("Control+k");
  await page.getByText(text.search.hint).waitFor();
  await page.getByRole("dialog").getByRole("textbox").fill("idempotency");
  await speech.expect(/^\d+ pages found/);
  await page.getByRole("dialog").getByRole("textbox").fill("щщщ");
  await speech.expect(/^Nothing found/);
  await page.keyboard.press("Escape");

  const picker = page.locator("input[type=file]");
  await picker.setInputFiles("lib/progress/fixtures/export-v1.json");
  await speech.expect(/was added to yours/);
  for (let attempt = 0; attempt < 2; attempt++) {
    await picker.setInputFiles("package.json");
    await speech.expect(/^package.json was not imported.*not a progress export/);
  }
});
