import { expect, test } from "vitest";
import { exchanges } from "@/lib/exercise";
import { runScript } from "@/lib/exercise/run-in-node";
import { blocksOf, callTool, refuse, say, scriptedModel } from "@/lib/world/model";
import { plainScenario } from "../conformance/world";

/** Calls the tools that the task names, one a reply, and then answers. */
const model = scriptedModel({
  thinking: true,
  reply({ firstText, turn }) {
    if (firstText === "refuse") return refuse();
    const tool = firstText.match(/ping|transfer_to_\w+/g)?.[turn - 1];
    return tool ? callTool(tool) : say(["All ", "done"]);
  },
});

async function run(body) {
  const source = `import { Agent, run, tool } from "@openai/agents-core";
    import { scriptedModel } from "workshop";
    import { z } from "zod";
    const ping = tool({ name: "ping", description: "Pings", parameters: z.object({}), execute: () => "pong" });
    const agent = (name, options) => new Agent({ name, model: scriptedModel, tools: [ping], ...options });
    ${body}`;
  const exercise = { library: "openai-agents", scenarios: [plainScenario], tools: { model } };
  const { trace } = await runScript(exercise, { language: "typescript", source });
  expect(trace.problem).toBeUndefined();
  return trace;
}

test("thinking goes back to the model until a handoff, new instructions or an edit makes it stale", async () => {
  const trace = await run(`
    const b = agent("B");
    const a = agent("A", { handoffs: [b] });
    b.handoffs = [a];
    await run(a, "ping ping transfer_to_B ping transfer_to_A ping");
    let count = 0;
    await run(agent("C", { instructions: () => "Request " + count++ }), "ping ping");
    const { history } = await run(b, "ping");
    const more = { role: "user", content: "Thanks" };
    await run(b, [...history, more]);
    await run(b, [{ role: "user", content: "Please ping" }, ...history.slice(1), more]);`);
  const sentBack = exchanges({ trace }).map(
    ({ request }) =>
      request.messages.flatMap(({ content }) => blocksOf(content)).filter(({ type }) => type === "thinking")
        .length,
  );
  expect(sentBack).toEqual([...[0, 1, 2, 0, 1, 0, 1], ...[0, 0, 0], ...[0, 1, 2, 0]]);
});

test("an answer keeps all its text blocks, and a refusal, a cut reply or a refused setting throws", async () => {
  const trace = await run(`
    const show = (task, modelSettings) =>
      run(agent("A", { modelSettings }), task).then((result) => result.finalOutput, (error) => error.name).then(console.log);
    await show("Hello");
    await show("refuse");
    await show("ping", { maxTokens: 1 });
    await show("ping", { toolChoice: "required" });
    await show("ping", { temperature: 0 });`);
  expect(trace.stdout.trim().split("\n")).toEqual([
    "All done",
    "ModelRefusalError",
    "ModelBehaviorError",
    "BadRequestError",
    "BadRequestError",
  ]);
});
