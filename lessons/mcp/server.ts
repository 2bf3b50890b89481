import { definitionOf, type McpWorld, pagesOf, type ServerName, type ToolPage, toolsOf } from "./catalogue";
import {
  type Body,
  CAPABILITIES_KEY,
  errorCodes,
  type HttpHeaders,
  headerFault,
  headersFor,
  isRequestId,
  metaFault,
  REVISION,
  RpcError,
  type RpcMessage,
  shapeFault,
  toolFailure,
} from "./protocol";

export function listTools(pages: ToolPage[], { cursor }: Body): Body {
  const index = pages.findIndex((page) => page.cursor === cursor);
  const [page, next] = [pages[index], pages[index + 1]];
  if (!page) throw new RpcError(errorCodes.invalidParams, "Invalid cursor");
  return {
    tools: page.tools.map(definitionOf),
    ...(next && { nextCursor: next.cursor }),
    ...(page.ttlMs !== undefined && { ttlMs: page.ttlMs, cacheScope: "public" }),
  };
}

export function callTool(server: ServerName, params: Body, world: McpWorld): Body {
  const tool = toolsOf(server, world).find(({ name }) => name === params.name);
  if (!tool) throw new RpcError(errorCodes.invalidParams, `Unknown tool: ${params.name}`);
  const args = params.arguments ?? {};
  const missing = tool.takes.find((argument) => typeof args[argument] !== "string");
  return missing ? toolFailure(`The argument ${missing} must be a string.`) : tool.run(args, params, world);
}

export function resultOf(server: ServerName, { method, params = {} }: RpcMessage, world: McpWorld): Body {
  if (method === "tools/list") return listTools(pagesOf(server, world), params ?? {});
  if (method === "tools/call") return callTool(server, params ?? {}, world);
  if (method === "server/discover" && server === "northpost")
    return {
      supportedVersions: [REVISION],
      capabilities: { tools: {} },
      ttlMs: 3_600_000,
      cacheScope: "public",
    };
  throw new RpcError(errorCodes.methodNotFound, `Method not found: ${method}`);
}

/** Adds what revision 2026-07-28 wants in a result. */
function stamped(result: Body, request: RpcMessage): Body {
  if (result.inputRequests && !request.params?._meta[CAPABILITIES_KEY].elicitation) {
    const data = { requiredCapabilities: { elicitation: { form: {} } } };
    throw new RpcError(errorCodes.missingCapability, "This tool needs the elicitation capability", data);
  }
  return {
    resultType: result.inputRequests || "requestState" in result ? "input_required" : "complete",
    ...result,
    _meta: { "io.modelcontextprotocol/serverInfo": { name: "NorthPost", version: "3.1.0" } },
  };
}

/** `northpost` speaks the current revision. `warehouse` speaks the previous one, past its handshake. */
export function respond(
  server: ServerName,
  request: RpcMessage,
  world: McpWorld,
  {
    headers = headersFor(request),
    handle = resultOf,
  }: { headers?: HttpHeaders; handle?: typeof resultOf } = {},
): RpcMessage {
  const envelope = { jsonrpc: "2.0" as const, ...(isRequestId(request.id) && { id: request.id }) };
  const isCurrent = server === "northpost";
  try {
    const fault =
      shapeFault(request) ?? (isCurrent ? (metaFault(request) ?? headerFault(request, headers)) : undefined);
    if (fault) throw new RpcError(fault.code, fault.text.en, fault.data);
    const result = handle(server, request, world);
    return { ...envelope, result: isCurrent ? stamped(result, request) : result };
  } catch (error) {
    if (!(error instanceof RpcError)) throw error;
    const { code, message, data } = error;
    return { ...envelope, error: { code, message, ...(data !== undefined && { data }) } };
  }
}
