import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { headlineOf } from "@/lib/meter";
import { messagesOf } from "./figures/api-steps/messages";
import dataPath from "./figures/data-path.data";
import { setups } from "./runs/refund-setup";
import { runRefunds } from "./runs/refunds";
import { defaultModel, measure, runPlayground, runSource, workloads } from "./runs/workloads";

const orderIds = (rows) => rows.map((row) => row.order_id);
const thousands = (bill) => Math.round(bill.input / 1000);

describe.each(["ts", "py"])("the workbench's scripts in .%s", (extension) => {
  const run = (name, changes?) => measure(runPlayground(`${name}.${extension}`), changes);

  test("the starter makes 312 tasks from 10,000 orders and skips both near misses", async () => {
    const { state, trace, bills } = await run("starter");
    const northPost = state.orders.filter((order) => order.carrier === "NorthPost");
    expect(state.orders).toHaveLength(10_000);
    expect(northPost.some((order) => order.days_late === 5)).toBe(true);
    expect(state.orders.some((order) => order.carrier !== "NorthPost" && order.days_late > 5)).toBe(true);
    expect(orderIds(state.tasks)).toEqual(orderIds(northPost.filter((order) => order.days_late > 5)));
    expect(trace.stdout).toBe("orders: 10000, tasks: 312\n");
    expect(bills.parallel.requests.map(({ calls }) => calls.length)).toEqual([1, 312, 0]);
  });

  test("printing the book raises code's cost about thirteenfold", async () => {
    const quiet = await run("starter");
    const loud = await run("presets/print-everything");
    expect(loud.bills.code.input / quiet.bills.code.input).toBeCloseTo(13, 0);
  });

  test("a model that reads each wave reads a printed result once", async () => {
    const returned = ({ bills }) => bills.code.requests.map((request) => request.returned);
    for (const preset of ["print-everything", "two-calls", "one-call"]) {
      const judged = await run(`presets/${preset}`, { judgeEachWave: true });
      // Parallel calls also pay for the label on each result of a batch.
      const labels = ({ length }) => (length > 1 ? length * defaultModel.counting.batchedResult : 0);
      const direct = judged.bills.parallel.requests.map(
        (request) => request.returned - labels(request.calls),
      );
      for (const [wave, tokens] of returned(judged).entries()) expect(tokens).toBeCloseTo(direct[wave], -2.5);
    }
    const { tally } = await run("starter");
    expect(tally.ownStdoutTokens).toBe(tally.stdoutTokens);
  });

  test("code loses on one small call", async () => {
    expect(headlineOf((await run("presets/one-call")).bills, true).kind).toBe("codeLoses");
  });

  test("two calls cost more as code when judged, and less when an ID is passed along", async () => {
    const { bills } = await run("presets/two-calls", { judgeEachWave: true });
    expect([thousands(bills.code), thousands(bills.parallel)]).toEqual([43, 36]);
    expect(bills.code.requests).toHaveLength(bills.parallel.requests.length);
    expect(headlineOf((await run("presets/two-calls")).bills, true).kind).toBe("codeWins");
  });
});

test("gathering the calls gives the same two waves as looping", async () => {
  const looped = await measure(workloads.northwind());
  const gathered = await measure(
    runSource(`const orders = JSON.parse(await list_orders({ month: "2026-10" }));
      const late = orders.filter((o) => o.carrier === "NorthPost" && o.days_late > 5);
      await Promise.all(late.map(({ order_id }) => create_task({ order_id, kind: "follow_up" })));`),
  );
  expect(gathered.trace.elapsedMs).toBeLessThan(looped.trace.elapsedMs);
  expect(gathered.bills.parallel).toEqual(looped.bills.parallel);
});

test("the playground refuses a script's refund", async () => {
  await expect(runSource('await issue_refund({ order_id: "NW-100042", amount_cents: 1 })')).rejects.toThrow(
    /toolFailed.*issue_refund/,
  );
});

test("better tools make the same tasks in two calls, for less than twice the tokens of code", async () => {
  const script = await measure(workloads.northwind());
  const better = await measure(workloads.betterTools());
  expect(better.state.tasks).toEqual(script.state.tasks);
  expect(better.trace.calls).toHaveLength(2);
  expect(better.bills.sequential.input).toBeLessThan(2 * script.bills.code.input);
});

test("on mid-sized lookups, parallel calls come close to code", async () => {
  const { sequential, parallel, code } = (await measure(workloads.lookups())).bills;
  expect(sequential.input).toBeGreaterThan(10 * parallel.input);
  expect(parallel.input).toBeGreaterThan(code.input);
  expect(parallel.input).toBeLessThan(2 * code.input);
});

test("the animation ends on the counter's totals, and the scripting model reads nothing mid-run", async () => {
  const { frames } = await dataPath();
  const { bills } = await measure(workloads.northwind());
  expect(frames.at(-1)).toMatchObject({
    tasks: 312,
    direct: { requests: 314, input: bills.sequential.input },
    code: { requests: 2, input: bills.code.input },
  });
  expect(new Set(frames.slice(1, -1).map((frame) => frame.code.input)).size).toBe(1);
});

test("the Python scripts pass each tool one dict, as Anthropic's container requires", () => {
  for (const name of ["starter", "presets/one-call", "presets/two-calls", "presets/print-everything"]) {
    const source = readFileSync(new URL(`northwind/${name}.py`, import.meta.url), "utf8");
    expect(new Set(source.match(/(?<=await \w+\(\s*)\S/g))).toEqual(new Set(["{"]));
  }
});

test("the stepper's blocks refer to one another", async () => {
  const { trace } = await runPlayground("starter.py");
  const { script, pause, resume, loop, output } = messagesOf(trace);
  const caller = { tool_id: script.id };
  expect(pause.content).toMatchObject([
    { name: "list_orders", id: resume.messages[0].content[0].tool_use_id, caller },
  ]);
  expect(loop.content).toMatchObject([{ name: "create_task", caller }]);
  expect(resume.container).toBe(pause.container.id);
  expect(output).toMatchObject({ tool_use_id: script.id, content: { stdout: trace.stdout } });
});

test.each(setups)("a runaway script after a $cause, limit in the $limit, key in the $key", async (setup) => {
  const held = { paidCents: 200_000, throughTool: 50, aroundTool: 0 };
  const unchecked = { paidCents: 2_000_000, throughTool: 500, aroundTool: 0 };
  const bypassed = { paidCents: 2_000_000, throughTool: 50, aroundTool: 450 };
  const expected = {
    mistake: { prompt: unchecked, script: held, tool: held },
    injection: { prompt: unchecked, script: unchecked, tool: setup.key === "tool" ? held : bypassed },
  };
  expect(await runRefunds(setup)).toEqual(expected[setup.cause][setup.limit]);
});
