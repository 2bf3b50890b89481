const META = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {
    elicitation: { form: {} },
  },
};
let lastId = 0;

async function send(method: string, params: Data) {
  const message = {
    jsonrpc: "2.0",
    id: ++lastId,
    method,
    params: { ...params, _meta: META },
  };
  const headers: Record<string, string> = {
    "MCP-Protocol-Version": "2026-07-28",
    "Mcp-Method": method,
  };
  if (method === "tools/call") headers["Mcp-Name"] = params.name;
  const reply = await mcp_send({ server: "northpost", headers, message });
  if (reply.error) throw new Error(JSON.stringify(reply.error));
  return reply.result;
}

const call = {
  name: "redirect_parcel",
  arguments: { tracking_id: "NP-4471", address: "5 Mill Road" },
};
const first = await send("tools/call", call);
const form = first.inputRequests.fee.params;
console.log(first.resultType, form.message);

const fee = await ask_user({ server: "northpost", params: form });
const second = await send("tools/call", {
  ...call,
  inputResponses: { fee },
  requestState: first.requestState,
});
console.log(second.resultType, second.content);
