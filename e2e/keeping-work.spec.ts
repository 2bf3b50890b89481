import { readFileSync } from "node:fs";
import { encodeShare } from "@/lib/progress/share";
import { open } from "./support/course";
import { expect, test } from "./support/test";
import { LESSON, openExercise, PHONE, workbenchOn } from "./support/workbench";

// lib/workbench tests the rules. These are the parts that only a browser has: Monaco, tabs, addresses and page loads.

const PRACTICE = `/en/${LESSON}/practice/`;
const solution = readFileSync(`lessons/${LESSON}/late-orders/solution.ts`, "utf8");
const stored = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

const linkTo = (exercise, source, settings = {}) =>
  encodeShare({ exerciseId: `${LESSON}/${exercise}`, language: "typescript", source, settings }).fragment;

async function clearData(page) {
  await page.getByRole("button", { name: "Clear my data" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete everything" }).click();
}

test("after a clear, neither Ctrl+Z nor typing in another tab brings the last student's code back", async ({
  page,
  context,
}) => {
  const bench = await openExercise(page, "late-orders");
  await bench.write("// secret");
  await page.getByRole("navigation").locator('a[href="/en/"]').first().click();
  await page.getByLabel("Your name").pressSequentially("secret");

  const otherPage = await context.newPage();
  const other = await openExercise(otherPage, "late-orders");
  await other.monaco.click();
  let isTyping = true;
  const typing = (async () => {
    while (isTyping) await otherPage.keyboard.type("zz");
  })();
  await expect(other.monaco).toContainText("zz");
  await clearData(page);
  await expect(other.monaco).not.toContainText("secret");
  isTyping = false;
  await typing;
  await otherPage.close();

  await page.getByLabel("Your name").press("ControlOrMeta+z");
  await page.goBack();
  await bench.show();
  await bench.monaco.click();
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.type("// next");
  await expect(bench.monaco).toContainText("next");
  await expect(bench.monaco).not.toContainText("secret");
  expect(await stored(page)).not.toContain("secret");

  await test.step("Ctrl+/ comments once, on a Spanish layout as on a US one", async () => {
    await bench.write("uno();");
    const session = await context.newCDPSession(page);
    const CONTROL_SHIFT = 10;
    const press = { key: "/", code: "Digit7", windowsVirtualKeyCode: 55, modifiers: CONTROL_SHIFT };
    for (const type of ["rawKeyDown", "keyUp"])
      await session.send("Input.dispatchKeyEvent", { type, ...press });
    await expect(bench.monaco).toHaveText("// uno();");
    await page.keyboard.press("Control+/");
    await expect(bench.monaco).toHaveText("uno();");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("a shared script and its edits outlast a heading link, a reload and RU/EN; keeping it loses nothing", async ({
    page,
  }) => {
    const bench = await openExercise(page, "late-orders");
    await bench.write("// my own");
    await page.goto(`${PRACTICE}#${linkTo("late-orders", "// theirs")}`);
    await expect(bench.plainEditor).toHaveValue("// theirs");
    await bench.write(solution);

    await page.locator('a[href="#late-orders"]').last().dispatchEvent("click");
    await expect(page).toHaveURL(/#late-orders$/);
    await page.reload();
    await expect(bench.plainEditor).toHaveValue(solution);
    await page.getByRole("link", { name: "RU", exact: true }).click();
    const russian = workbenchOn(page, `${LESSON}/late-orders`, "ru");
    await expect(russian.button("Сделать моим черновиком")).toBeVisible();
    await expect(russian.plainEditor).toHaveValue(solution);

    await expect(await russian.check()).toContainText("Решение засчитается");
    await russian.button("Сделать моим черновиком").click();
    await expect(russian.verdict).toHaveAttribute("data-verdict", "pass");
    await page.reload();
    await expect(russian.root.getByText("Решено")).toBeVisible();
    await russian.button("История").click();
    const versions = page.getByRole("dialog").getByRole("listitem");
    await expect(versions.first()).toContainText("Последнее принятое решение");
    await versions.filter({ hasText: "// my own" }).getByRole("button", { name: "Вернуть" }).click();
    await expect(russian.plainEditor).toHaveValue("// my own");
  });

  test("the counter speaks only of runs that were made, under their own settings", async ({ page }) => {
    await open(page, `/en/${LESSON}/#${linkTo("northwind", "// theirs", { judgeEachWave: true })}`);
    const bench = workbenchOn(page, `${LESSON}/northwind`);
    await expect(bench.root).toContainText("Run the script to count its tokens.");
    await bench.button("Back to my draft").click();
    await expect(page).toHaveURL(`/en/${LESSON}/`);
    await expect(bench.headline).toHaveText("Parallel calls need 27× the input tokens of code.");

    await bench.root.getByLabel("Example").selectOption("two-calls");
    await expect(bench.headline).toContainText("Code loses here");
    await page.reload();
    await expect(bench.root).toContainText("Run the script to count its tokens.");
    await expect(bench.status).toHaveText("Nothing has run yet.");
  });

  test("an answer given before the page's scripts arrive is taken", async ({ page }) => {
    let deliver = () => {};
    const arrived = new Promise((resolve) => {
      deliver = resolve;
    });
    await page.route("**/_next/**/*.js", (route) => arrived.then(() => route.continue()));
    await page.goto(PRACTICE, { waitUntil: "commit" });
    const question = page.locator("form").filter({ hasText: "eight order IDs" });
    await question.getByRole("radio", { name: "Parallel" }).check();
    await question.getByRole("button", { name: "Answer" }).click();
    const unanswered = page.locator("main form").filter({ hasNotText: "eight order IDs" }).first();
    await unanswered.locator("input").first().check();
    deliver();

    await expect(question).toContainText("A right choice");
    await expect(page).toHaveURL(PRACTICE);
    await expect(unanswered.locator("input").first()).toBeChecked();
    expect((await stored(page)).match(/::answer:/g)).toHaveLength(1);
  });
});

test("at 360 px the verdict is in view, and the editor and the tabs are whole", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const bench = await openExercise(page, "late-orders", "ru");
  await bench.write("// один");
  const editor = await bench.plainEditor.boundingBox();
  const status = await bench.status.locator("..").boundingBox();
  expect(status.y - editor.y - editor.height).toBeLessThan(2);

  await bench.button("Проверить").evaluate((button) => button.scrollIntoView({ block: "end" }));
  await expect(await bench.check()).toHaveAttribute("data-verdict", "fail");
  await expect(bench.verdict).toBeInViewport({ ratio: 0.99 });

  await bench.write("// один, два");
  const badge = await bench.root.getByText("Устарело", { exact: true }).boundingBox();
  const tabs = await bench.root.getByRole("tablist").boundingBox();
  expect(badge.y).toBeGreaterThanOrEqual(tabs.y + tabs.height);

  const hints = page
    .locator(`[data-exercise="${LESSON}/late-orders"]`)
    .getByRole("button", { name: /одсказ/ });
  for (let presses = 0; presses < 3; presses++) await hints.press("Enter");
  await expect(hints).toHaveText("Подсказок больше нет");
  await expect(hints).toBeFocused();
});
