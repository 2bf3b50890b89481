// The part of MCP that the lesson uses. Free of Zod, because the figure runs it in the page.

import { isObject, type Localized } from "@/lib/exercise";

export const REVISION = "2026-07-28";
export const OLD_REVISION = "2025-11-25";
export const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
export const CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities";

export const errorCodes = {
  invalidRequest: -32600,
  methodNotFound: -32601,
  invalidParams: -32602,
  internal: -32603,
  headerMismatch: -32020,
  missingCapability: -32021,
  unsupportedVersion: -32022,
};

// biome-ignore lint/suspicious/noExplicitAny: a message's body differs by method, and comes from a learner's script
export type Body = Record<string, any>;

export interface RpcMessage {
  jsonrpc: "2.0";
  id?: string | number;
  method?: string;
  params?: Body;
  result?: Body;
  error?: { code: number; message: string; data?: unknown };
}

export interface RequestFault {
  code: number;
  text: Localized;
  data?: unknown;
}

const isString = (value: unknown) => typeof value === "string";
export const isRequestId = (id: unknown) => isString(id) || Number.isInteger(id);

const optionalParams = {
  cursor: isString,
  requestState: isString,
  arguments: isObject,
  inputResponses: isObject,
};

const invalidParams = (text: Localized): RequestFault => ({ code: errorCodes.invalidParams, text });

/** What makes a request malformed in every revision. */
export function shapeFault({ jsonrpc, id, method, params }: RpcMessage): RequestFault | undefined {
  if (jsonrpc !== "2.0" || !isRequestId(id) || !isString(method)) {
    const text = {
      en: 'A request needs jsonrpc: "2.0", a method, and an id that is a string or an integer.',
      ru: 'В запросе нужны jsonrpc: "2.0", method и id — строка или целое число.',
    };
    return { code: errorCodes.invalidRequest, text };
  }
  for (const [key, fits] of Object.entries(optionalParams)) {
    if (params?.[key] === undefined || fits(params[key])) continue;
    const value = JSON.stringify(params[key]).slice(0, 60);
    return invalidParams({
      en: `params.${key} cannot be ${value}. If there is no value, leave the field out.`,
      ru: `Поле params.${key} не может быть равно ${value}. Если значения нет, не передавайте поле вовсе.`,
    });
  }
  return undefined;
}

/** What is wrong with the `_meta` that the current revision wants on every request. */
export function metaFault({ params }: RpcMessage): RequestFault | undefined {
  const requested = params?._meta?.[VERSION_KEY];
  if (!isString(requested) || !isObject(params?._meta[CAPABILITIES_KEY])) {
    return invalidParams({
      en: `params._meta must hold ${VERSION_KEY} and ${CAPABILITIES_KEY}.`,
      ru: `В params._meta должны быть ${VERSION_KEY} и ${CAPABILITIES_KEY}.`,
    });
  }
  if (requested === REVISION) return undefined;
  return {
    code: errorCodes.unsupportedVersion,
    text: { en: `Unsupported protocol version ${requested}.`, ru: `Ревизия ${requested} не поддерживается.` },
    data: { supported: [REVISION], requested },
  };
}

export type HttpHeaders = Record<string, string>;

/** Over HTTP the current revision repeats these fields of a request in its headers. */
export const headersFor = ({ method, params }: RpcMessage): HttpHeaders => ({
  "MCP-Protocol-Version": params?._meta?.[VERSION_KEY] ?? REVISION,
  "Mcp-Method": String(method),
  ...(method === "tools/call" && isString(params?.name) && { "Mcp-Name": params.name }),
});

/** The first required header that is missing or disagrees with the body. Names ignore case; values do not. */
export function headerFault(request: RpcMessage, headers: HttpHeaders): RequestFault | undefined {
  for (const [name, value] of Object.entries(headersFor(request))) {
    const sent = Object.entries(headers).find(([key]) => key.toLowerCase() === name.toLowerCase());
    if (sent?.[1] === value) continue;
    const text = {
      en: `The ${name} header must repeat the body's ${value}, but it is ${sent?.[1] ?? "missing"}.`,
      ru: `Заголовок ${name} должен повторять значение ${value} из тела запроса, а ${sent ? `в нём ${sent[1]}` : "его нет"}.`,
    };
    return { code: errorCodes.headerMismatch, text };
  }
  return undefined;
}

/** A server's refusal of a request: it becomes the response's `error`. */
export class RpcError extends Error {
  readonly code: number;
  readonly data?: unknown;

  constructor(code: number, message: string, data?: unknown) {
    super(message);
    this.code = code;
    this.data = data;
  }
}

export const textResult = (...texts: string[]): Body => ({
  content: texts.map((text) => ({ type: "text", text })),
});

export const toolFailure = (text: string): Body => ({ ...textResult(text), isError: true });

/** A form for the user, as an entry of `inputRequests`. */
export const formRequest = (message: string, properties: Body) => ({
  method: "elicitation/create",
  params: {
    mode: "form",
    message,
    requestedSchema: { type: "object", properties, required: Object.keys(properties) },
  },
});
