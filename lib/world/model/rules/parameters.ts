import type { Localized } from "@/lib/i18n/locale";
import { blocksOf, type ModelRequest, partsOf, type ToolSpec } from "../messages";
import { at, type Fault, firstFault, firstRepeat } from "./fault";

const TOOL_NAME = /^[a-zA-Z0-9_-]{1,128}$/;

function toolFault({ name, type, input_schema, defer_loading, cache_control }: ToolSpec): Fault {
  if (defer_loading && cache_control) {
    return {
      en: "A tool with defer_loading cannot have cache_control",
      ru: "у инструмента с defer_loading не может быть cache_control",
    };
  }
  if (type && type !== "custom" && !/_\d{8}$/.test(type)) {
    return {
      en: `Input tag '${type}' found using 'type' does not match any of the expected tags`,
      ru: `неизвестный тип инструмента: '${type}'`,
    };
  }
  if (!TOOL_NAME.test(name)) {
    return {
      en: `name: String should match pattern '${TOOL_NAME.source}'`,
      ru: `имя должно соответствовать шаблону '${TOOL_NAME.source}'`,
    };
  }
  if (!["oneOf", "allOf", "anyOf"].some((keyword) => keyword in input_schema)) return undefined;
  return {
    en: "input_schema does not support oneOf, allOf, or anyOf at the top level",
    ru: "на верхнем уровне input_schema не может быть oneOf, allOf и anyOf",
  };
}

export function toolsFault({ tools = [] }: ModelRequest): Fault {
  const repeated = firstRepeat(tools.map(({ name }) => name));
  if (repeated !== undefined) {
    return at("tools", {
      en: `Tool names must be unique: ${repeated}`,
      ru: `имена инструментов не должны повторяться: ${repeated}`,
    });
  }
  if (tools.length > 0 && tools.every(({ defer_loading }) => defer_loading)) {
    return at("tools", {
      en: "At least one tool must have defer_loading=false",
      ru: "хотя бы один инструмент должен быть без defer_loading",
    });
  }
  return firstFault("tools", tools, toolFault);
}

const citesSources = ({ messages }: ModelRequest) =>
  messages
    .flatMap(({ content }) => blocksOf(content).flatMap((block) => [block, ...partsOf(block)]))
    .some(
      (block) => (block.type === "document" || block.type === "search_result") && block.citations?.enabled,
    );

/** Settings that fit the request's shape, and that the model refuses. */
const REFUSED: [applies: (request: ModelRequest) => unknown, reason: Localized][] = [
  [
    ({ tool_choice }) => tool_choice?.type === "any" || tool_choice?.type === "tool",
    {
      en: 'tool_choice: type "tool" and "any" are not supported for this model.',
      ru: 'tool_choice: эту модель нельзя заставить вызвать инструмент, типы "tool" и "any" она не принимает.',
    },
  ],
  [
    ({ thinking }) => thinking?.type === "enabled",
    {
      en: '"thinking.type.enabled" is not supported for this model. Use "thinking.type.adaptive" and "output_config.effort" to control thinking behavior.',
      ru: 'Модель не принимает "thinking.type.enabled" с бюджетом токенов. Размышлениями управляют через "thinking.type.adaptive" и "output_config.effort".',
    },
  ],
  [
    ({ thinking }) => thinking?.type === "disabled",
    {
      en: 'To turn thinking off on this model, send "thinking": {"type": "between_tools"} instead of {"type": "disabled"}.',
      ru: 'Чтобы отключить размышления у этой модели, передайте "thinking": {"type": "between_tools"} вместо {"type": "disabled"}.',
    },
  ],
  [
    ({ thinking, output_config }) =>
      thinking?.type === "between_tools" && ["xhigh", "max"].includes(output_config?.effort ?? ""),
    {
      en: "output_config.effort above 'high' is not supported when thinking is disabled on this model. Use effort 'high' or below, or enable thinking.",
      ru: "Без размышлений output_config.effort не может быть выше 'high'. Снизьте effort или включите размышления.",
    },
  ],
  [
    ({ system }) => Array.isArray(system) && system.some(({ text }) => !text.trim()),
    {
      en: "system: text content blocks must be non-empty",
      ru: "system: текстовый блок не может быть пустым",
    },
  ],
  [
    ({ stop_sequences }) => stop_sequences?.some((sequence) => !sequence.trim()),
    {
      en: "stop_sequences: each stop sequence must contain non-whitespace",
      ru: "stop_sequences: стоп-последовательность не может состоять из одних пробелов",
    },
  ],
  [
    ({ max_tokens, output_config }) => max_tokens === 0 && output_config?.format,
    {
      en: "max_tokens: 0 cannot be combined with output_config.format",
      ru: "max_tokens: 0 нельзя сочетать с output_config.format",
    },
  ],
  [
    (request) => request.output_config?.format && citesSources(request),
    {
      en: "Citations cannot be enabled together with output_config.format",
      ru: "Цитирование (citations) нельзя сочетать с output_config.format",
    },
  ],
  [
    ({ stream }) => stream,
    {
      en: "stream: the API can stream a reply, but model() returns it whole. Remove stream",
      ru: "stream: API умеет отдавать ответ потоком, но model() возвращает его целиком. Уберите stream",
    },
  ],
];

export const settingsFault = (request: ModelRequest): Fault =>
  REFUSED.find(([applies]) => applies(request))?.[1];
