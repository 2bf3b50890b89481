const META = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {
    elicitation: { form: {} },
  },
};
let lastId = 0;

function send(server: string, method: string, params: object) {
  // en: 1. Every request needs META in params._meta.
  // ru: 1. В каждом запросе нужен META в params._meta.
  const message = { jsonrpc: "2.0", id: ++lastId, method, params };
  return mcp_send({ server, message });
}

async function list_tools(server: string) {
  // en: 2. Read every page. 3. Keep the list while it is fresh.
  // ru: 2. Прочитайте все страницы. 3. Храните список, пока он свеж.
  const reply = await send(server, "tools/list", {});
  console.log(reply);
  return reply.result?.tools ?? [];
}

async function call_tool(server: string, name: string, args: Data) {
  // en: 4. Tell the outcomes apart. 5. Handle input_required.
  // ru: 4. Различайте исходы. 5. Обработайте input_required.
  const call = { name, arguments: args };
  const reply = await send(server, "tools/call", call);
  console.log(reply);
  return { status: "ok", text: textOf(reply.result) };
}

function textOf(result: Data): string {
  return result.content
    .filter((block: Data) => block.type === "text")
    .map((block: Data) => block.text)
    .join("\n");
}
