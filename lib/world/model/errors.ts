import type { Localized } from "@/lib/i18n/locale";
import { type AuthoredText, textForScripts } from "@/lib/i18n/text";
import { ToolError } from "../tool";

/** The SDKs' class and the API's error type, by status. */
const KINDS: Record<number, [sdkClass: string, type: string]> = {
  400: ["BadRequestError", "invalid_request_error"],
  401: ["AuthenticationError", "authentication_error"],
  402: ["PaymentRequiredError", "billing_error"],
  403: ["PermissionDeniedError", "permission_error"],
  404: ["NotFoundError", "not_found_error"],
  408: ["RequestTimeoutError", "timeout_error"],
  409: ["ConflictError", "conflict_error"],
  413: ["ContentTooLargeError", "request_too_large"],
  429: ["RateLimitError", "rate_limit_error"],
  501: ["NotImplementedError", "api_error"],
  503: ["ServiceUnavailableError", "api_error"],
  504: ["GatewayTimeoutError", "timeout_error"],
  529: ["OverloadedError", "overloaded_error"],
};

/** A failure that a script gets in the shape of Anthropic's SDK for its language. */
class SdkError extends ToolError {
  override readonly sdkClass: string;

  constructor(sdkClass: string, ...rest: ConstructorParameters<typeof ToolError>) {
    super(...rest);
    this.sdkClass = sdkClass;
  }
}

interface HttpOptions {
  /** In seconds, for the `retry-after` header. */
  retryAfter?: number;
  /** The body's `error.details.error_code`. */
  errorCode?: string;
  /** Default: the API's error type for the status. */
  code?: string;
  sdkClass?: string;
}

function http(status: number, text: AuthoredText, options: HttpOptions = {}): ToolError {
  const [usualClass, usualCode] =
    KINDS[status] ??
    (status >= 500 ? ["InternalServerError", "api_error"] : ["APIError", "invalid_request_error"]);
  const { retryAfter, errorCode, code = usualCode, sdkClass = usualClass } = options;
  const error = {
    type: code,
    message: textForScripts(text),
    ...(errorCode && { details: { error_code: errorCode } }),
  };
  return new SdkError(sdkClass, code, text, {
    status,
    headers: retryAfter === undefined ? {} : { "retry-after": String(retryAfter) },
    body: { type: "error", error },
  });
}

const SPEND_CAP: Localized = {
  en: "You have reached your API usage limits. Access returns on the first day of next month",
  ru: "Месячный лимит расходов на API исчерпан. Доступ вернётся первого числа следующего месяца",
};

/** The API's failures, for fault rules. A check finds `status`, `headers` and `body` in the error's `details`. */
export const apiErrors = {
  /** Any status. It suits a tool behind HTTP too. */
  http,
  invalidRequest: (text: AuthoredText) => http(400, text),
  forbidden: () =>
    http(403, { en: "This API key may not use the resource", ru: "У этого API-ключа нет доступа к ресурсу" }),
  rateLimited: (seconds: number) =>
    http(
      429,
      {
        en: `Too many requests. Retry after ${seconds} s`,
        ru: `Слишком много запросов. Повторите через ${seconds} с`,
      },
      { retryAfter: seconds },
    ),
  /** A 429 that no wait cures. Give its fault `times: Infinity`. */
  spendCap: () =>
    http(429, SPEND_CAP, {
      errorCode: "enforced_spend_limit_reached",
      sdkClass: "EnforcedSpendLimitReachedError",
    }),
  serverError: (status = 500) =>
    http(status, { en: "Internal server error", ru: "Внутренняя ошибка сервера" }),
  overloaded: () => http(529, { en: "Overloaded", ru: "Сервис перегружен" }),
  /** No response came, so it has no status, headers or body. */
  connection: (): ToolError =>
    new SdkError("APIConnectionError", "connection_error", {
      en: "Connection error.",
      ru: "Ошибка соединения.",
    }),
  /** The client gave up waiting. Likewise. */
  timeout: (): ToolError =>
    new SdkError("APIConnectionTimeoutError", "timeout", {
      en: "Request timed out.",
      ru: "Время ожидания ответа истекло.",
    }),
};
