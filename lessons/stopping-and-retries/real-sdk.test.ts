// The reference solutions of lessons 1 and 3, over the lines that lesson 1 shows and the real SDK. Only `fetch` is ours.
import { readFileSync } from "node:fs";
import Anthropic from "@anthropic-ai/sdk";
import { transform } from "sucrase";
import { expect, test } from "vitest";
import { createRandom, ToolError } from "@/lib/exercise";
import { readScripts } from "@/lib/exercise/testing";
import { apiErrors, callTool, say, scriptedModel } from "@/lib/world/model";

const shownIn = (locale) =>
  readFileSync(`${import.meta.dirname}/../one-step/${locale}.mdx`, "utf8").match(
    /```ts\nimport Anthropic .*?\n(.*?)```/s,
  )[1];

const api = scriptedModel({
  thinking: true,
  reply: ({ lastCalls: [last] }) =>
    last ? say(["It is ", last.data.status]) : callTool("get_order", { order_id: "NW-1" }),
});
const tools = [{ name: "get_order", input_schema: { type: "object", required: ["order_id"] } }];

/** The API answers with `errors` first. Time is virtual. */
function load(exercise, name, errors = []) {
  const random = createRandom("api");
  const requests = [];
  let now = 0;
  async function fetch(_url, { body }) {
    const request = JSON.parse(body);
    const error = errors[requests.push({ ...request, at: now }) - 1];
    if (!error) return Response.json(api.run(request, { state: {}, random }));
    if (!error.details) throw new TypeError("fetch failed");
    return Response.json(error.details.body, error.details);
  }
  const lookUp = async () => ({ status: "in_transit" });
  const scope = {
    Anthropic: class extends Anthropic {
      constructor(options) {
        super({ ...options, apiKey: "none", fetch });
      }
    },
    Date: { now: () => now },
    setTimeout(wake, ms) {
      now += ms;
      wake();
    },
    ToolError,
    get_order: lookUp,
    get_customer: lookUp,
    get_export_status: lookUp,
  };
  const { source } = readScripts(exercise).solutions.find(({ language }) => language === "typescript");
  const { code } = transform(`${shownIn("en")}\n${source}`, { transforms: ["typescript"] });
  return {
    requests,
    solution: new Function(...Object.keys(scope), `${code}\nreturn ${name};`)(...Object.values(scope)),
  };
}

async function runWith(...errors) {
  const { solution, requests } = load("stopping-and-retries/bound-the-loop", "run", errors);
  const outcome = await solution("Where is NW-1?", tools, { max_turns: 5, deadline_ms: 60_000 });
  return { ...outcome, times: requests.map(({ at }) => at) };
}

test("both languages of lesson 1 show the same lines", () => {
  expect(shownIn("ru")).toBe(shownIn("en"));
});

test("two steps send the thinking back and get an answer", async () => {
  const { solution: step, requests } = load("one-step/write-step", "step");
  const history = await step(await step([{ role: "user", content: "Where is NW-1?" }], tools), tools);
  expect(requests[1]).toMatchObject({ model: "claude-sonnet-5-5", max_tokens: 16_000 });
  expect(requests[1].messages[1].content[0].type).toBe("thinking");
  expect(history.at(-1).content.at(-1).text).toBe("in_transit");
});

test("the loop waits as long as retry-after says, then backs off from a lost connection", async () => {
  const { status, text, times } = await runWith(apiErrors.rateLimited(7), apiErrors.connection());
  expect([status, text, times.length]).toEqual(["done", "It is in_transit", 4]);
  expect(times[1]).toBeGreaterThanOrEqual(7000);
  expect(times[2] - times[1]).toBeGreaterThanOrEqual(1000);
});

test("the loop gives up at once on a spend cap, and after four requests on a dead network", async () => {
  expect(await runWith(apiErrors.spendCap())).toEqual({ status: "failed", times: [0] });
  const { status, times } = await runWith(...Array.from({ length: 9 }, apiErrors.connection));
  expect([status, times.length]).toEqual(["failed", 4]);
});
