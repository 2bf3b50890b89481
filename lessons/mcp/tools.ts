import { type Call, doc, resultOf, type Table, type ToolContext, tool, z } from "@/lib/exercise";
import { fillForm, type McpWorld, type ServerName } from "./catalogue";
import { type HttpHeaders, headersFor, type RpcMessage } from "./protocol";
import { respond } from "./server";

type Context = ToolContext<McpWorld>;

const server = z.enum(["northpost", "warehouse"]).meta({ ts: "string" });
const anyObject = z.record(z.string(), z.any()).meta({ ts: "any" });

export const mcp_send = tool({
  description: {
    en: "Posts one JSON-RPC request to the MCP server northpost or warehouse and returns its response. An error comes back in the response; it is not thrown.",
    ru: "Отправляет по HTTP один запрос JSON-RPC MCP-серверу northpost или warehouse и возвращает его ответ. Ошибка приходит в ответе, исключения не будет.",
  },
  input: z.strictObject({
    server,
    message: doc(anyObject, {
      en: "jsonrpc, id, method and params",
      ru: "Поля jsonrpc, id, method и params",
    }),
    headers: doc(z.record(z.string(), z.string()), {
      en: "MCP-Protocol-Version, Mcp-Method and Mcp-Name. Without this field, they are filled in from the message",
      ru: "MCP-Protocol-Version, Mcp-Method и Mcp-Name. Если поля нет, они заполняются по сообщению",
    }).optional(),
  }),
  output: z.object({
    jsonrpc: z.literal("2.0"),
    id: z.union([z.string(), z.number()]).optional(),
    result: doc(anyObject, {
      en: "Absent if there is an error",
      ru: "Отсутствует, если есть error",
    }).optional(),
    error: z.object({ code: z.int(), message: z.string(), data: z.any().optional() }).optional(),
  }),
  summarize: ({ server, message }, { result, error }) =>
    [
      server,
      message.method,
      message.params?.name,
      error?.code,
      result?.isError ? "isError" : result?.resultType,
    ]
      .filter(Boolean)
      .join(" · "),
  run: ({ server, message, headers }, { state }: Context) =>
    respond(server, message as RpcMessage, state, { headers }),
});

export const ask_user = tool({
  description: {
    en: "Shows the user a server's form, saying which server asks. The result is ready to go into inputResponses.",
    ru: "Показывает пользователю форму и сообщает, какой сервер её прислал. Результат можно сразу класть в inputResponses.",
  },
  input: z.strictObject({
    server,
    params: doc(
      z.looseObject({ message: z.string(), requestedSchema: z.looseObject({ properties: anyObject }) }),
      {
        en: "The params of one entry of inputRequests",
        ru: "Поле params одной записи из inputRequests",
      },
    ),
  }),
  output: z.object({ action: z.enum(["accept", "decline", "cancel"]), content: anyObject.optional() }),
  latencyMs: 3000,
  run: ({ params }, { state }: Context) => fillForm(params, state),
});

export const bookingsTable: Table<McpWorld> = {
  title: { en: "NorthPost's bookings", ru: "Заявки в NorthPost" },
  rows: ({ bookings }) => bookings,
};

export interface Sent {
  server: ServerName;
  message: RpcMessage;
  headers?: HttpHeaders;
}

export interface RoundTrip {
  server: ServerName;
  call: Call;
  headers: HttpHeaders;
  request: RpcMessage;
  response: RpcMessage;
}

/** The messages that reached a server, each with its response. */
export const roundTrips = (calls: Call[]): RoundTrip[] =>
  calls.flatMap((call) => {
    const response = call.name === "mcp_send" ? resultOf<RpcMessage>(call) : undefined;
    if (!response) return [];
    const { server, message, headers = headersFor(message) } = call.input as Sent;
    return [{ server, call, headers, request: message, response }];
  });

/** Gives scripts a name for a message's contents, whose shape depends on the method. */
export const types = { Data: z.any() };
