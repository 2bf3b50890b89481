// docs/model-rules.md lists every rule, with its source.
import type { Localized } from "@/lib/i18n/locale";
import { type ModelRequest, wholeRequestSchema } from "./request";
import { cacheFault } from "./rules/cache";
import type { Fault } from "./rules/fault";
import { historyFault } from "./rules/history";
import { settingsFault, toolsFault } from "./rules/parameters";
import { schemasFault } from "./rules/schemas";
import { shapeFault } from "./rules/shape";
import { thinkingFault } from "./rules/thinking";

type Reading = { request: ModelRequest; fault?: undefined } | { request?: undefined; fault: Localized };

/** The request as the model reads it, or why the API would answer it with a 400. */
export function readRequest(input: unknown): Reading {
  const request = wholeRequestSchema.safeParse(input).data;
  if (!request) return { fault: shapeFault(input) };
  const fault =
    settingsFault(request) ??
    toolsFault(request) ??
    schemasFault(request) ??
    historyFault(request.messages) ??
    cacheFault(request) ??
    thinkingFault(request);
  return fault ? { fault } : { request };
}

/** Why the API would answer this request with a 400; nothing if it would accept it. */
export const requestFault = (input: unknown): Fault => readRequest(input).fault;
