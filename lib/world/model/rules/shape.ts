import type { z } from "zod";
import en from "zod/v4/locales/en.js";
import ru from "zod/v4/locales/ru.js";
import type { EngineLocale } from "@/lib/i18n/language";
import type { Localized } from "@/lib/i18n/locale";
import { wholeRequestSchema } from "../request";
import { at } from "./fault";

const zodMessages = { en: en().localeError, ru: ru().localeError };

const SAMPLING = ["temperature", "top_p", "top_k"];
const BETA_FIELDS = [
  "betas",
  "block_binding",
  "clear_at",
  "compaction",
  "context_management",
  "fallbacks",
  "mcp_servers",
  "task_budget",
];

function extraField(name: string): Localized {
  if (SAMPLING.includes(name)) {
    return {
      en: `\`${name}\` is deprecated for this model. Remove it, and steer the model with the prompt`,
      ru: `параметр \`${name}\` модель больше не принимает. Уберите его: поведение модели задают промптом`,
    };
  }
  const isBeta = BETA_FIELDS.includes(name);
  return {
    en: `Extra inputs are not permitted${isBeta ? ". This field needs a beta header, which model() does not send" : ""}`,
    ru: `лишнее поле${isBeta ? ". Для него нужен бета-заголовок, а model() его не отправляет" : ""}`,
  };
}

/** Content is a string or a list, so the telling issue lies inside the list's branch. */
function innermost(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  const inner = issue.code === "invalid_union" && issue.errors.flat().find(({ path }) => path.length > 0);
  return inner ? innermost({ ...inner, path: [...issue.path, ...inner.path] }) : issue;
}

/** For a request that its schema has refused. */
export function shapeFault(request: unknown): Localized {
  const issueIn = (locale: EngineLocale) =>
    innermost(
      wholeRequestSchema.safeParse(request, { error: zodMessages[locale] }).error
        ?.issues[0] as z.core.$ZodIssue,
    );
  const issue = issueIn("en");
  const { code, path, message } = issue;
  if (path.length === 0 && code === "invalid_type") {
    return {
      en: "The request must be one object (in Python, a dict) with the field `messages`",
      ru: "Запрос должен быть одним объектом (в Python — словарём) с полем `messages`",
    };
  }
  if (code === "unrecognized_keys") {
    const [name = ""] = issue.keys;
    return at([...path, name].join("."), extraField(name));
  }
  if (code === "invalid_union" && path.at(-1) === "content") {
    return at(path.join("."), {
      en: "must be a string or a list of content blocks. Turn other values into JSON text first",
      ru: "здесь нужна строка или список блоков. Другие значения сначала превратите в текст JSON",
    });
  }
  return at(path.join("."), { en: message, ru: issueIn("ru").message });
}
