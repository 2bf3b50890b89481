import { audit } from "./support/axe";
import { open } from "./support/course";
import { expect, test } from "./support/test";
import { LESSON } from "./support/workbench";

test.use({ viewport: { width: 360, height: 740 } });

const figureOn = (page, name) => page.locator(`[data-figure="${name}"]`);
const shown = (figure, text) => figure.getByText(text).filter({ visible: true });

async function expectFitAndAccessible(page) {
  const overflow = await page
    .locator("[data-figure]")
    .evaluateAll((figures) => figures.map(({ firstElementChild: box }) => box.scrollWidth - box.clientWidth));
  expect(overflow).toEqual([0, 0, 0, 0]);
  await audit(page, "[data-figure]");
}

test("English, light: the figures fit a phone and follow their controls", async ({ page }) => {
  await open(page, `/en/${LESSON}/`);
  await expectFitAndAccessible(page);

  await test.step("the data path scrubs by keyboard", async () => {
    const figure = figureOn(page, "data-path");
    for (const key of ["Home", "ArrowRight", "ArrowRight"]) await figure.getByRole("slider").press(key);
    await expect(shown(figure, "list_orders returns 10,000 orders")).toBeVisible();
    await expect(figure.getByRole("img", { name: /^Tools to Model, tokens: 350,000$/ })).toBeVisible();
    await expect(figure.getByRole("img", { name: "Sandbox to Model, tokens: 0" })).toBeVisible();
  });

  await test.step("the stepper walks through the API's blocks without changing height", async () => {
    const figure = figureOn(page, "api-steps");
    const { height } = await figure.boundingBox();
    const blocks = [
      "allowed_callers",
      "server_tool_use",
      '"caller"',
      '"tool_result"',
      "create_task",
      "tasks: 312",
    ];
    for (const text of blocks) {
      await expect(figure.getByRole("region", { name: "What crosses the API" })).toContainText(text);
      expect((await figure.boundingBox()).height).toBeCloseTo(height);
      await figure.getByRole("button", { name: "Next" }).press("Enter");
    }
  });

  await test.step("the savings follow the reader's assumptions", async () => {
    const figure = figureOn(page, "savings");
    const twoCalls = figure.getByRole("region", { name: "Two small dependent calls" });
    await expect(figure.getByRole("region", { name: /Northwind/ })).toContainText(/120M.*770K.*29K.*43K/);
    await expect(twoCalls).toContainText("Code loses");
    await twoCalls.getByRole("switch").uncheck();
    await expect(twoCalls).toContainText("Parallel calls cost 1.3× as much as code");
    await figure.getByRole("slider").press("Home");
    await expect(twoCalls).toContainText("Code loses");
    await figure.getByRole("radio", { name: "Dollars" }).check();
    await expect(twoCalls).toContainText("$0.0");
  });
});

test("Russian, dark: the figures fit a phone, and only a limit and a key in the tool survive an injection", async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, `/ru/${LESSON}/`);
  await expectFitAndAccessible(page);

  const figure = figureOn(page, "runaway");
  const move = (item, place) => figure.getByRole("radiogroup", { name: item }).getByLabel(place).check();
  const paid = (amount) =>
    expect(figure.getByRole("status").getByText(amount, { exact: true })).toBeVisible();
  await paid("20 000 $");
  await move("лимит", "Скрипт");
  await paid("2 000 $");
  await figure.getByRole("radio", { name: "Инъекция" }).check();
  await paid("20 000 $");
  await move("лимит", "Инструмент");
  await expect(figure).toContainText("В обход: 450");
  await move("ключ", "Инструмент");
  await paid("2 000 $");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("every figure already shows its numbers", async ({ page }) => {
    await page.goto(`/en/${LESSON}/`);
    for (const text of ["Read by the model in 314 requests", "allowed_callers", "770K", "$20,000"])
      await expect(shown(page.locator("[data-figure]"), text).first()).toBeVisible();
  });
});
