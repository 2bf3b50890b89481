// Holds every message of the lesson to the official SDK. Its exported schemas leave out what revision
// 2026-07-28 added (_meta, resultType, ttlMs, input_required); those are private to its client and
// server, so messages of that revision also pass through both, in memory.

import { readFileSync } from "node:fs";
import { Client, InMemoryTransport, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import * as schemas from "@modelcontextprotocol/core";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { expect, test } from "vitest";
import { runFile } from "@/lib/exercise/testing";
import { mcpWorld, toolsOf } from "./catalogue";
import { crashes, headersOf, play } from "./figures/replicas-model";
import { CAPABILITIES_KEY, headersFor, OLD_REVISION, REVISION, VERSION_KEY } from "./protocol";
import { respond } from "./server";
import { roundTrips } from "./tools";
import exercise from "./write-client/exercise";

const methods = {
  initialize: [schemas.InitializeRequestSchema, schemas.InitializeResultSchema],
  "notifications/initialized": [schemas.InitializedNotificationSchema],
  "server/discover": [schemas.DiscoverRequestSchema, schemas.DiscoverResultSchema],
  "tools/list": [schemas.ListToolsRequestSchema, schemas.ListToolsResultSchema],
  "tools/call": [schemas.CallToolRequestSchema, schemas.CallToolResultSchema],
  "elicitation/create": [schemas.ElicitRequestSchema, schemas.ElicitResultSchema],
};
const info = { name: "conformance", version: "1.0.0" };
const _meta = { [VERSION_KEY]: REVISION, [CAPABILITIES_KEY]: { elicitation: { form: {} } } };
const requestOf = (method, params) => ({ jsonrpc: "2.0", id: 1, method, params: { _meta, ...params } });
const tripOf = (request, server = "northpost") => ({
  server,
  request,
  response: respond(server, request, mcpWorld()),
});

function checkSchemas({ request, response }) {
  const [requestSchema, resultSchema] = methods[request.method];
  schemas.JSONRPCMessageSchema.parse(request);
  requestSchema.parse(request);
  for (const answer of Object.values(request.params?.inputResponses ?? {}))
    schemas.ElicitResultSchema.parse(answer);
  if (!response) return;
  schemas.JSONRPCResponseSchema.parse(response);
  expect(response.id).toBe(request.id);
  for (const form of Object.values(response.result?.inputRequests ?? {}))
    schemas.ElicitRequestSchema.parse(form);
  if (response.result && response.result.resultType !== "input_required") resultSchema.parse(response.result);
}

const handler = createMcpHandler(
  () => {
    const server = new Server(info, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", () => ({ tools: [] }));
    server.setRequestHandler("tools/call", () => ({ content: [] }));
    return server;
  },
  { legacy: "reject" },
);

const JSON_HEADERS = { "Content-Type": "application/json", Accept: "application/json, text/event-stream" };

const post = (request, headers) =>
  handler.fetch(
    new Request("https://mcp.example/", { method: "POST", headers, body: JSON.stringify(request) }),
  );

/** The error with which the SDK's server refuses a request, if it does. */
async function serverError(request, headers = headersFor(request)) {
  return (await (await post(request, { ...JSON_HEADERS, ...headers })).json()).error;
}

/** Has the SDK's client read a result. It throws if the result breaks the revision's schema. */
async function readByClient(request, result) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  far.onmessage = (message) =>
    far.send(
      message.method === request.method
        ? { jsonrpc: "2.0", id: message.id, result }
        : respond("northpost", message, mcpWorld()),
    );
  const client = new Client(info, { versionNegotiation: { mode: { pin: REVISION } } });
  await client.connect(near);
  const { _meta, ...params } = request.params;
  await client
    .request({ method: request.method, params }, { allowInputRequired: true })
    .finally(() => client.close());
}

async function checkAll(trips) {
  expect(trips.length).toBeGreaterThan(0);
  for (const trip of trips) {
    checkSchemas(trip);
    if (trip.request.params?._meta) expect(await serverError(trip.request, trip.headers)).toBeUndefined();
    if (trip.response?.result?.resultType) await readByClient(trip.request, trip.response.result);
  }
}

test.each(["ts", "py"])("the solution and the playground in .%s", { timeout: 120_000 }, async (extension) => {
  const runs = [
    ...exercise.scenarios.map(({ id }) => ["mcp/write-client", "solution", id]),
    ["mcp/bridge", "starter", "agrees"],
    ["mcp/bridge", "presets/question", "agrees"],
  ];
  for (const [id, file, scenario] of runs) {
    const { trace } = await runFile(id, `${file}.${extension}`, { scenario });
    await checkAll(roundTrips(trace.calls));
  }
});

test.each([OLD_REVISION, REVISION])("the figure in revision %s", async (revision) => {
  for (const crash of crashes) {
    const lines = play(revision, crash).lines.filter(({ message }) => message);
    const responses = lines.map(({ message }) => message).filter(({ method }) => !method);
    const trips = lines
      .filter(({ message }) => message.method)
      .map((line) => ({
        headers: headersOf(line),
        request: line.message,
        response: responses.find(({ id }) => id === line.message.id),
      }));
    expect(trips.filter(({ response }) => response)).toHaveLength(responses.length);
    await checkAll(trips);
  }
});

test("discovery, and every tool with and without its arguments", async () => {
  const calls = ["northpost", "warehouse"].flatMap((server) =>
    toolsOf(server, mcpWorld()).flatMap(({ name, takes }) =>
      [{}, Object.fromEntries(takes.map((argument) => [argument, "NP-4471"]))].map((args) =>
        tripOf(requestOf("tools/call", { name, arguments: args }), server),
      ),
    ),
  );
  await checkAll([tripOf(requestOf("server/discover")), ...calls]);
});

test.each([
  ["no capabilities", requestOf("tools/list", { _meta: { [VERSION_KEY]: REVISION } })],
  ["no _meta", requestOf("tools/list", { _meta: undefined })],
  ["an unknown revision", requestOf("tools/list", { _meta: { ..._meta, [VERSION_KEY]: "2031-01-01" } })],
  ["an unknown method", requestOf("tools/polish")],
])("the mock refuses %s with the same code as the SDK's server", async (_name, request) => {
  const { error } = schemas.JSONRPCErrorResponseSchema.parse(tripOf(request).response);
  expect(error.code).toBe((await serverError(request)).code);
});

const tracking = requestOf("tools/call", { name: "track_parcel", arguments: { tracking_id: "NP-4471" } });

test.each(Object.keys(headersFor(tracking)))(
  "the mock and the SDK's server both insist on %s",
  async (name) => {
    const { [name]: value, ...others } = headersFor(tracking);
    const cases = [
      [others, -32020],
      [{ ...others, [name]: "2025-11-25" }, -32020],
      [{ ...others, [name.toUpperCase()]: value }, undefined],
    ];
    for (const [headers, code] of cases) {
      const response = await post(tracking, { ...JSON_HEADERS, ...headers });
      expect([response.status, (await response.json()).error?.code]).toEqual([code ? 400 : 200, code]);
      expect(respond("northpost", tracking, mcpWorld(), { headers }).error?.code).toBe(code);
    }
  },
);

test("the SDK's client sends the headers that the mock fills in", async () => {
  const sent = [];
  async function fetch(url, init) {
    const request = new Request(url, init);
    const headers = [...request.headers].filter(([name]) => name.startsWith("mcp-"));
    sent.push({ message: JSON.parse(init.body), headers });
    return handler.fetch(request);
  }
  const client = new Client(info, { versionNegotiation: { mode: { pin: REVISION } } });
  await client.connect(new StreamableHTTPClientTransport(new URL("https://mcp.example/"), { fetch }));
  await client.listTools();
  await client.callTool({ name: "track_parcel", arguments: {} });
  await client.close();
  expect(sent.map(({ message }) => message.method)).toEqual(
    expect.arrayContaining(["tools/list", "tools/call"]),
  );
  for (const { message, headers } of sent) expect(headers).toEqual([...new Headers(headersFor(message))]);
});

test.each(["en", "ru"])("the SDK's server takes the request that the %s text shows", async (locale) => {
  const text = readFileSync(new URL(`./${locale}.mdx`, import.meta.url), "utf8");
  const block = (language) => text.split(`\`\`\`${language}\n`)[1].split("\n```")[0];
  const [, ...lines] = block("http").split("\n");
  const headers = lines.map((line) => line.split(": "));
  const response = await post(JSON.parse(block("json")), headers);
  expect(await response.json()).toHaveProperty("result");
});

test.each(["resultType", "ttlMs", "cacheScope"])(
  "the SDK's client would notice a list without %s",
  async (field) => {
    const { request, response } = tripOf(requestOf("tools/list"));
    const { [field]: _dropped, ...rest } = response.result;
    await expect(readByClient(request, rest)).rejects.toThrow(field);
  },
);
