const META = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {
    elicitation: { form: {} },
  },
};
const MAX_REQUESTS = 5;
const cache = new Map<string, { tools: Data[]; until: number }>();
let lastId = 0;

function send(server: string, method: string, params: object) {
  const message = {
    jsonrpc: "2.0",
    id: ++lastId,
    method,
    params: { ...params, _meta: META },
  };
  return mcp_send({ server, message });
}

async function list_tools(server: string) {
  const saved = cache.get(server);
  if (saved && Date.now() < saved.until) return saved.tools;

  const tools: Data[] = [];
  let until = Infinity;
  let params = {};
  while (true) {
    const reply = await send(server, "tools/list", params);
    if (reply.error) throw new Error(reply.error.message);
    const page = reply.result;
    tools.push(...page.tools);
    until = Math.min(until, Date.now() + (page.ttlMs ?? 0));
    // en: "" is a cursor like any other.
    // ru: "" — такой же курсор, как любой другой.
    if (page.nextCursor == null) break;
    params = { cursor: page.nextCursor };
  }
  cache.set(server, { tools, until });
  return tools;
}

async function call_tool(server: string, name: string, args: Data) {
  let retry = {};
  for (let sent = 1; ; sent++) {
    const call = { name, arguments: args, ...retry };
    const { result, error } = await send(server, "tools/call", call);
    if (error) {
      const { code, message } = error;
      return { status: "protocol_error", code, text: message };
    }
    if (result.resultType !== "input_required") {
      const status = result.isError ? "tool_error" : "ok";
      return { status, text: textOf(result) };
    }
    if (sent === MAX_REQUESTS) return { status: "gave_up" };
    retry = await answer(server, result);
  }
}

// en: Built afresh each round, so nothing old is sent again.
// ru: Собирается заново в каждом раунде: старое не уйдёт повторно.
async function answer(server: string, result: Data) {
  const retry: Data = {};
  for (const key in result.inputRequests) {
    const { params } = result.inputRequests[key];
    retry.inputResponses ??= {};
    retry.inputResponses[key] = await ask_user({ server, params });
  }
  if ("requestState" in result) {
    retry.requestState = result.requestState;
  }
  return retry;
}

function textOf(result: Data): string {
  return result.content
    .filter((block: Data) => block.type === "text")
    .map((block: Data) => block.text)
    .join("\n");
}
