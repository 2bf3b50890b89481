import fc from "fast-check";
import { NextIntlClientProvider } from "next-intl";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { StrategyBars } from "@/components/charts/strategy-bars";
import { importExercise } from "@/lib/exercise/import";
import { runFile } from "@/lib/exercise/run-in-node";
import { createViewer } from "@/lib/host/viewer";
import { assumptionRanges, defaultAssumptions } from "@/lib/meter/assumptions";
import { roughly } from "@/lib/meter/counting";
import { priceTally } from "@/lib/meter/meter";
import { priceList } from "@/lib/meter/price-list";
import { messages } from "@/messages";
import { Method } from "./method";

const northwind = await importExercise("code-instead-of-tools/northwind");

const render = (element) =>
  renderToStaticMarkup(
    <NextIntlClientProvider locale="en" timeZone="UTC" messages={messages.en}>
      {element}
    </NextIntlClientProvider>,
  );
const within = (tag, html) => html.match(new RegExp(`<${tag}\\b.*?</${tag}>`, "g"));
const words = (html) => html.replace(/<[^>]+>/g, " ");
const numbersIn = (html) => (words(html).match(/\d[\d,]*/g) ?? []).map((n) => Number(n.replaceAll(",", "")));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Each side may be off by half of its second digit. */
function expectAbout(shown, terms) {
  expect(shown).toBe(roughly(shown));
  expect(Math.abs(shown - sum(terms))).toBeLessThanOrEqual(0.05 * (shown + sum(terms)));
}

/** Redoes a column's arithmetic from its text, as a reader would, and compares it with the bar. */
function expectAgreement(column, bar, model) {
  const lines = within("li", column);
  const last = lines.pop();
  if (bar.includes("no code mode"))
    return expect([lines, words(last).trim()]).toEqual([[], "This model has no code mode"]);
  let requests = 0;
  const inputs = [];
  for (const line of lines) {
    const [count, tokens, ...terms] = numbersIn(line);
    inputs.push(tokens);
    if (line.includes("more request")) requests += count;
    else {
      expect(count).toBe(++requests);
      expectAbout(tokens, terms);
    }
  }
  if (bar.includes("Does not fit")) {
    const [request, input, output, window] = numbersIn(last);
    expect([request, request, input, window]).toEqual([
      numbersIn(bar)[0],
      requests,
      inputs.at(-1),
      model.window,
    ]);
    expect(input + output).toBeGreaterThan(0.95 * window);
  } else {
    const [total] = numbersIn(last);
    expectAbout(total, inputs);
    expect(numbersIn(bar.slice(bar.indexOf("<data"))).slice(0, 2)).toEqual([total, requests]);
  }
}

const settings = fc.record({
  ...Object.fromEntries(Object.entries(assumptionRanges).map(([name, range]) => [name, fc.integer(range)])),
  cache: fc.boolean(),
  judgeEachWave: fc.boolean(),
});
const scripts = ["starter", ...northwind.presets.map(({ id }) => `presets/${id}`)];

test.for(scripts)("“How this is counted” adds up to the bars for %s, under any settings", async (script) => {
  for (const rows of [100, northwind.rows]) {
    const run = await runFile("code-instead-of-tools/northwind", `${script}.ts`, { rows });
    const view = await createViewer(northwind, { id: "october" }).final(run);
    const property = fc.property(settings, fc.constantFrom(...priceList.models), (changes, model) => {
      const assumptions = { ...defaultAssumptions, ...changes };
      const bills = priceTally(view, assumptions, model);
      const bars = within("li", render(<StrategyBars bills={bills} cache={assumptions.cache} />));
      const method = <Method priced={{ view, model, bills }} settings={assumptions} date={priceList.date} />;
      const columns = within("ol", render(method));
      expect(columns).toHaveLength(3);
      for (const [index, column] of columns.entries()) expectAgreement(column, bars[index], model);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  }
});
