import type { HttpResponse, ToolFailure } from "../protocol";

/** The part of `Headers` that reads. Not every runtime has the real one. */
function readableHeaders(values: Record<string, string>) {
  const byName = new Map(Object.entries(values));
  return {
    get: (name: string) => byName.get(name.toLowerCase()) ?? null,
    has: (name: string) => byName.has(name.toLowerCase()),
  };
}

/** The fields of an `APIError` in @anthropic-ai/sdk. */
export function sdkErrorFields({ sdkClass, details }: ToolFailure) {
  const { status, headers, body } = (details ?? {}) as Partial<HttpResponse>;
  return {
    name: sdkClass,
    status,
    headers: headers && readableHeaders(headers),
    error: body,
    type: body?.error.type ?? null,
    apiMessage: body?.error.message ?? null,
    details: body?.error.details ?? null,
    errorCode: body?.error.details?.error_code ?? null,
  };
}
