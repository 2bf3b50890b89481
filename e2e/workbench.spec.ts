import { readFileSync } from "node:fs";
import { reduceMotion } from "./support/motion";
import { expect, test } from "./support/test";
import { LESSON, openNorthwind, PHONE } from "./support/workbench";

const starter = readFileSync(`lessons/${LESSON}/northwind/starter.ts`, "utf8");

test("English, Monaco: edit, run, and follow the tokens into the transcript", async ({ page }) => {
  const moved = await reduceMotion(page);
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const bench = await openNorthwind(page);
  await expect(bench.headline).toHaveText("Parallel calls need 27× the input tokens of code.");
  await expect(bench.root.locator(".recharts-bar-rectangle")).toHaveCount(3);

  await test.step("Ctrl+Enter runs, and gives what the build computed", async () => {
    const built = await bench.tokens("code");
    await bench.monaco.click();
    await page.keyboard.press("ControlOrMeta+Enter");
    await bench.hasRun("tasks: 312");
    await expect(bench.output).toHaveText("orders: 10000, tasks: 312");
    expect(await bench.tokens("code")).toBe(built);
  });

  await test.step("a request picked on the curve shows in the transcript", async () => {
    await bench.button("Curve and table").click();
    await expect(bench.root.getByRole("row", { name: /One call at a time/ })).toContainText("314");
    const curve = bench.root.getByRole("application");
    const { width } = await curve.boundingBox();
    await curve.hover({ position: { x: width - 18, y: 100 } });
    await expect(bench.root.locator(".recharts-tooltip-label")).toHaveText("Request 314");
    await curve.click({ position: { x: width - 18, y: 100 } });
    const calls = bench.root.getByRole("region", { name: "One call at a time" });
    await expect(calls.getByText("Request 314")).toBeVisible();
    await bench.root.getByLabel("Go to request").fill("1");
    await expect(bench.root.getByRole("region", { name: "Code" })).toContainText("stays in the sandbox");
    await calls
      .getByRole("button", { name: /tool_result/ })
      .first()
      .click();
    await expect(page.getByRole("dialog")).toContainText("NW-100020");
    await page.keyboard.press("Escape");
  });

  await test.step("a pause in typing runs the edit", async () => {
    await bench.write(starter.replace("days_late > 5", "days_late >= 5"));
    await bench.root.getByRole("button", { name: /CRM tasks\s*353/ }).click();
    await expect(bench.root.getByRole("region", { name: "CRM tasks" })).toContainText("T-5001");
  });

  await test.step("a half-typed script keeps the last good chart, marked stale", async () => {
    const good = await bench.tokens("sequential");
    await page.getByRole("textbox", { name: "Script" }).focus();
    await page.keyboard.type("const half = ");
    await expect(bench.remarks).toContainText("Syntax error");
    await expect(bench.root.locator(".error-line")).toHaveCSS("background-color", /\/ 0\.15\)$/);
    await expect(bench.root.getByText("Stale", { exact: true })).toBeVisible();
    await expect(bench.headline).not.toContainText("×");
    expect(await bench.tokens("sequential")).toBe(good);
  });

  expect(await moved()).toEqual([]);

  await test.step("the draft survives a reload; Reset can be undone", async () => {
    await page.reload();
    await bench.show();
    await expect(bench.monaco).toContainText("half");
    await bench.button("Reset").click();
    await expect(bench.monaco).not.toContainText("half");
    await bench.button("Undo").click();
    await expect(bench.monaco).toContainText("half");
  });
  expect(fetched.filter((url) => /pyodide|langgraph|openai-agents/.test(url))).toEqual([]);
});

test("the editor knows the tools, can be left by keyboard and keeps an undo history for each draft", async ({
  page,
}) => {
  const moved = await reduceMotion(page);
  const bench = await openNorthwind(page);
  const autoRun = bench.root.getByRole("switch", { name: "Run as I type" });
  await autoRun.uncheck();
  const errors = bench.root.locator(".squiggly-error");
  await bench.write('const [order] = JSON.parse(await list_orders({ month: "2026-10" }));\n');
  await page.keyboard.type("order.days");
  await expect(page.locator(".suggest-widget")).toContainText("days_late");
  await expect(errors).toHaveCount(1);
  await page.keyboard.press("Tab");
  await expect(errors).toHaveCount(0);
  await bench.monaco.getByText("list_orders").hover({ position: { x: 30, y: 5 } });
  await expect(page.getByText("Lists every order of a month.")).toBeVisible();

  await expect(bench.root.getByText("Esc, then Tab")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(autoRun).toBeFocused();

  await bench.write("// mine");
  await bench.root.getByLabel("Example").selectOption("one-call");
  await bench.monaco.click();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(bench.monaco).toContainText("get_order");
  await bench.button("Undo").click();
  await expect(bench.monaco).toContainText("mine");
  await bench.monaco.click();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(bench.monaco).toContainText("days_late");
  expect(await moved()).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("Russian, Python: the same job, in Russian numbers", async ({ page }) => {
    const bench = await openNorthwind(page, "ru");
    const inTypeScript = await bench.tokens("sequential");
    await bench.chooseLanguage("Python");
    await expect(bench.status).toContainText("Pyodide · 313 вызовов");
    expect(await bench.tokens("sequential")).toBe(inTypeScript);
    await expect(bench.total("sequential")).toHaveText(/^120\s000\s000$/);
    await expect(bench.headline).toContainText("в 27 раз больше");

    await bench.run(
      'print("<b>жирный</b> 📦")\nfor o in await list_orders(month="2026-10"):\n    o["carrier"]',
    );
    await expect(bench.output).toHaveText("<b>жирный</b> 📦");
    await expect(bench.remarks).toContainText("Строка 3");
    await expect(bench.remarks).toContainText("json.loads");
    await expect(bench.headline).toContainText("победителя нет");

    await page.getByRole("link", { name: /^(EN|English)/ }).click();
    await expect(page.locator("textarea[aria-label=Script]")).toHaveValue(/жирный/);
  });

  test("presets and controls tell the truth about code", async ({ page }) => {
    const bench = await openNorthwind(page);
    const usual = await bench.tokens("code");
    const example = bench.root.getByLabel("Example");
    await example.selectOption("print-everything");
    await expect.poll(async () => Math.round((await bench.tokens("code")) / usual)).toBe(13);
    for (const [preset, calls] of [
      ["one-call", "1 call"],
      ["two-calls", "2 calls"],
    ]) {
      await example.selectOption(preset);
      await expect(bench.status).toContainText(calls);
      await expect(bench.headline).toContainText("Code loses here");
    }

    await example.selectOption("starter");
    await expect(bench.status).toContainText("313 calls");
    await bench.button("Assumptions").click();
    await bench.root.getByLabel("Scripts that the model writes").fill("2");
    await expect(bench.headline).toContainText("18×");
    await bench.root.getByLabel("Scripts that the model writes").fill("1");
    await bench.root.getByLabel("Starting context").fill("13000");
    await expect(bench.total("code")).toHaveAttribute("value", String(usual + 2000));
    await bench.root.getByLabel("Model", { exact: true }).selectOption("claude-haiku-4-5");
    await expect(bench.headline).toContainText("cannot call tools from a script");
    await expect(bench.total("code")).toHaveCount(0);
    await bench.root.getByLabel("Model", { exact: true }).selectOption("claude-sonnet-4-5");
    await expect(bench.headline).toContainText("outgrow this model’s window at request 2");
    await bench.root.getByLabel("Orders in the book").fill("4");
    await expect(bench.status).toContainText("32 calls");
  });

  test("a panel whose code cannot be fetched leaves the rest working", async ({ page, guard }) => {
    guard.allowError(/ERR_FAILED|Failed to load chunk/);
    const bench = await openNorthwind(page);
    await bench.run();
    await expect(bench.output).toBeVisible();
    await page.route("**/_next/**/*.js", (route) => route.abort());
    await bench.button("Curve and table").click();
    await expect(bench.root.getByText("could not be loaded")).toBeVisible();
    await bench.button("Output").click();
    await bench.run("console.log(6 * 7);");
    await expect(bench.output).toHaveText("42");
  });

  test("20,000 calls and a 100,000-row result stay browsable", async ({ page }) => {
    const bench = await openNorthwind(page);
    await bench.write(`const orders = JSON.parse(await list_orders({ month: "2026-10" })).slice(0, 19_999);
      await Promise.all(orders.map(({ order_id }) => create_task({ order_id, kind: "follow_up" })));`);
    await bench.button("Assumptions").click();
    await bench.root.getByLabel("Orders in the book").press("End");
    await expect(bench.status).toContainText("20,000 calls");
    await bench.idle();
    await bench.button("Transcript").click();
    const calls = bench.root.getByRole("region", { name: "One call at a time" });
    await calls
      .getByRole("button", { name: /tool_result/ })
      .first()
      .click();
    await expect(page.getByRole("dialog")).toContainText("NW-100020");
    await page.keyboard.press("Escape");
    await bench.root.getByLabel("Go to request").fill("20000");
    await expect(calls.getByText("Request 20,000")).toBeVisible();
    expect(await calls.getByRole("button").count()).toBeLessThan(30);
  });
});
