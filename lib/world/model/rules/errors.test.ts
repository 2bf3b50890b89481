import Anthropic from "@anthropic-ai/sdk";
import { expect, test } from "vitest";
import { runScript } from "@/lib/exercise/testing";
import { apiErrors, say, scriptedModel } from "..";

const statuses = [400, 401, 402, 403, 404, 408, 409, 413, 418, 500, 501, 502, 503, 504, 529];
const noResponse = [apiErrors.connection(), apiErrors.timeout()];
const special = [apiErrors.rateLimited(7), apiErrors.spendCap(), ...noResponse];

/** What a script prints of each error that `model` throws at it. */
async function printed(language, source, errors) {
  const faults = errors.map((error, skip) => ({ kind: "fail", error, skip }));
  const tools = { model: scriptedModel({ reply: () => say("ok") }) };
  const scenarios = [{ id: "errors", title: "Errors", world: () => ({}), faults }];
  const { trace } = await runScript({ title: "Errors", tools, scenarios }, { language, source });
  return trace.stdout.trim().split("\n");
}

/** What the real client throws when its network fails in this way. */
function thrownBySdk({ details, code }) {
  async function fetch(_url, { signal }) {
    if (details) return Response.json(details.body, details);
    if (code === "timeout") await new Promise((resolve) => signal.addEventListener("abort", resolve));
    throw signal.reason ?? new TypeError("fetch failed");
  }
  const client = new Anthropic({
    apiKey: "none",
    maxRetries: 0,
    timeout: code === "timeout" ? 1 : undefined,
    fetch,
  });
  return client.messages
    .create({ model: "claude-sonnet-5-5", max_tokens: 1, messages: [] })
    .catch((error) => error);
}

const read = (error) =>
  JSON.stringify([
    error.name,
    "status" in error,
    String(error.status),
    String(error.headers?.get("Retry-After")),
    ...[error.error, error.type, error.apiMessage, error.errorCode, error.details],
  ]);

test("fails like the TypeScript SDK", async () => {
  const errors = [...special, ...statuses.map((status) => apiErrors.http(status, "No"))];
  const source = `for (let i = 0; i < ${errors.length}; i++) await model({}).catch((error) => console.log((${read})(error)));`;
  expect(await printed("typescript", source, errors)).toEqual(
    (await Promise.all(errors.map(thrownBySdk))).map(read),
  );
});

test("fails like the Python SDK", async () => {
  const source = `for _ in range(4):
    try:
        await model()
    except ToolError as e:
        wait = e.response.headers.get("Retry-After") if hasattr(e, "response") else "-"
        fields = [getattr(e, name, "-") for name in ("status_code", "type", "error_code")]
        print(type(e).__name__, wait, *fields, e.body and e.body["error"]["type"])`;
  // As the anthropic package, 2.25.0, prints them.
  expect(await printed("python", source, special)).toEqual([
    "RateLimitError 7 429 rate_limit_error None rate_limit_error",
    "EnforcedSpendLimitReachedError None 429 rate_limit_error enforced_spend_limit_reached rate_limit_error",
    "APIConnectionError - - - - None",
    "APITimeoutError - - - - None",
  ]);
});

test("tells a spend cap from a rate limit", async () => {
  const [limit, cap] = await Promise.all(special.slice(0, 2).map(thrownBySdk));
  expect(cap).toBeInstanceOf(Anthropic.EnforcedSpendLimitReachedError);
  expect([limit, cap].map(({ status, headers }) => [status, headers.get("retry-after")])).toEqual([
    [429, "7"],
    [429, null],
  ]);
});
