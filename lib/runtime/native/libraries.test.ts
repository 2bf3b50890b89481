import { expect, test } from "vitest";
import { runScript } from "@/lib/exercise/run-in-node";
import { callTool, say, scriptedModel } from "@/lib/world/model";
import { storeTools } from "@/lib/world/store";
import { plainScenario, tools } from "../conformance/world";

const model = scriptedModel({
  reply: ({ lastCalls }) =>
    lastCalls[0] ? say(`Got ${lastCalls[0].result}`) : callTool("double", { n: 21 }),
});

async function run(library, source, { drive, functions } = {}) {
  const scenarios = [{ ...plainScenario, world: () => ({ store: {} }), drive }];
  const exercise = { library, functions, scenarios, tools: { ...tools, ...storeTools(), model } };
  return (await runScript(exercise, { language: "typescript", source })).trace;
}

const graphOf = (node) => `
  import { Annotation, Command, getConfig, interrupt, START, StateGraph } from "@langchain/langgraph";
  import { StoreSaver } from "workshop";
  const graph = new StateGraph(Annotation.Root({ delay: Annotation(), answer: Annotation() }))
    .addNode("only", ${node})
    .addEdge(START, "only")
    .compile({ checkpointer: new StoreSaver() });
  const on = (thread_id) => ({ configurable: { thread_id } });
  const start = (id, delay) => graph.invoke({ delay }, on(id));
  const resume = (id, resume) => graph.invoke(new Command({ resume }), on(id));`;

test("interrupt() finds its own thread in async nodes that interleave, and across a restart", async () => {
  const source = graphOf(`async ({ delay }) => {
    await echo({ value: 1, latency_ms: delay });
    return { answer: interrupt(getConfig().configurable.thread_id) };
  }`);
  async function drive({ call, restart }) {
    await Promise.all([call("start", "a", 300), call("start", "b", 100)]);
    restart();
    await Promise.all([call("resume", "a", "да"), call("resume", "b", "no")]);
  }
  const options = { drive, functions: ["start", "resume"] };
  const trace = await run("langgraph", source, options);
  expect(trace.problem).toBeUndefined();
  expect(trace.functionCalls.map(({ value }) => value.answer ?? value.__interrupt__[0].value)).toEqual([
    "a",
    "b",
    "да",
    "no",
  ]);
  expect(await run("langgraph", source, options)).toEqual(trace);
});

test("the context survives every way of waiting, and does not leak out of a node", async () => {
  const source = `${graphOf(`async ({ delay }) => {
    const seen = [];
    const look = () => void seen.push(getConfig()?.configurable.thread_id);
    const wait = () => echo({ value: 1, latency_ms: delay });
    try { await fail(); } catch { look(); } finally { await(wait()); look(); }
    await Promise.all([wait().then(look), wait().finally(look)]);
    await new Promise((resolve) => setTimeout(() => resolve(look()), delay));
    async function* inner() { yield await wait(); look(); }
    async function* outer() { yield* inner(); look(); }
    for await (const _ of outer()) look();
    for await (const _ of [wait()]) break;
    look();
    return { answer: seen.join("") };
  }`)}
  const running = Promise.all([start("a", 70), start("b", 110)]);
  await echo({ value: 1, latency_ms: 250 });
  console.log(getConfig(), ...(await running).map(({ answer }) => answer));`;
  expect(await run("langgraph", source)).toMatchObject({ stdout: "undefined aaaaaaaaa bbbbbbbbb\n" });
});

test("the functional API works, which tells functions from generators", async () => {
  const source = `import { entrypoint, task } from "@langchain/langgraph";
    const twice = task("twice", async (n) => 2 * (await echo({ value: n })));
    console.log(await entrypoint("main", async (n) => twice(await twice(n))).invoke(3));`;
  expect((await run("langgraph", source)).stdout).toBe("12\n");
});

test("an error in a node points at its line, even when nothing awaits the graph", async () => {
  const { problem } = await run("langgraph", `${graphOf("() => null.x")}\nstart("a");`);
  expect(problem).toMatchObject({ kind: "exception", name: "TypeError", line: 5 });
});

test("the Agents SDK runs its own loop on the scripted model, in runs that overlap", async () => {
  const trace = await run(
    "openai-agents",
    `import { Agent, run, tool } from "@openai/agents-core";
    import { scriptedModel } from "workshop";
    import { z } from "zod";
    const execute = ({ n }) => echo({ value: 2 * n });
    const double = tool({ name: "double", description: "Doubles", parameters: z.object({ n: z.number() }), execute });
    const agent = new Agent({ name: "A", model: scriptedModel, tools: [double] });
    const later = (latency_ms) => echo({ value: 1, latency_ms }).then(() => run(agent, "Go"));
    const results = await Promise.all([later(10), later(10), later(1500)]);
    console.log(...results.map(({ finalOutput }) => finalOutput));`,
  );
  expect([trace.problem, trace.stdout]).toEqual([undefined, "Got 42 Got 42 Got 42\n"]);
});

test("an exercise gets no library but its own", async () => {
  const source = `import { START } from "@langchain/langgraph"; console.log(START);`;
  for (const library of [undefined, "openai-agents"]) {
    expect((await run(library, source)).problem).toMatchObject({ kind: "noModule", line: 1 });
  }
});
