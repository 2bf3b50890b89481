// The content blocks of the Messages API. `ts` is the looser type that the editor shows,
// so that plain JavaScript, whose literals widen to `string`, is not underlined.
import { z } from "zod";
import { doc } from "../tool";

export const cache_control = z
  .strictObject({ type: z.literal("ephemeral"), ttl: z.enum(["5m", "1h"]).optional() })
  .meta({ ts: "{ type: string; ttl?: string }" })
  .nullish();

/** A part of the API that the scripted model accepts and does not read. */
export const unread = z.looseObject({}).meta({ ts: "any" });

export const textBlockSchema = z
  .strictObject({
    type: z.literal("text"),
    text: z.string(),
    citations: z.array(unread).nullish(),
    cache_control,
  })
  .meta({ title: "TextBlock" });

export const thinkingBlockSchema = z
  .strictObject({
    type: z.literal("thinking"),
    thinking: doc(z.string(), {
      en: "A summary of the reasoning. Empty unless the request asks for it",
      ru: "Краткое изложение рассуждений. Пусто, если в запросе его не просили",
    }),
    signature: doc(z.string(), {
      en: "The reasoning itself, sealed. Send the block back unchanged",
      ru: "Сами рассуждения в запечатанном виде. Возвращайте блок без изменений",
    }),
  })
  .meta({ title: "ThinkingBlock" });

export const toolUseSchema = z
  .strictObject({
    type: z.literal("tool_use"),
    id: doc(z.string().regex(/^[\w-]+$/), {
      en: "Its result must name this ID",
      ru: "На этот ID должен сослаться результат",
    }),
    name: z.string(),
    input: doc(z.record(z.string(), z.any()).meta({ ts: "any" }), {
      en: "The arguments, as the model wrote them",
      ru: "Аргументы в том виде, в каком их написала модель",
    }),
    caller: unread.optional(),
    toolset_name: z.string().nullish(),
    cache_control,
  })
  .meta({ title: "ToolUse" });

const base64 = <const Types extends string[]>(...types: Types) =>
  z.strictObject({ type: z.literal("base64"), media_type: z.enum(types), data: z.string().min(1) });
const urlSource = z.strictObject({ type: z.literal("url"), url: z.string() });
const fileSource = z.strictObject({ type: z.literal("file"), file_id: z.string() });
const citations = z.strictObject({ enabled: z.boolean().optional() });

const imageSchema = z.strictObject({
  type: z.literal("image"),
  source: z.discriminatedUnion("type", [
    base64("image/jpeg", "image/png", "image/gif", "image/webp"),
    urlSource,
    fileSource,
  ]),
  transformations: unread.nullish(),
  cache_control,
});

const documentSchema = z.strictObject({
  type: z.literal("document"),
  source: z.discriminatedUnion("type", [
    base64("application/pdf"),
    z.strictObject({ type: z.literal("text"), media_type: z.literal("text/plain"), data: z.string() }),
    z.strictObject({
      type: z.literal("content"),
      content: z.union([z.string(), z.array(z.discriminatedUnion("type", [textBlockSchema, imageSchema]))]),
    }),
    urlSource,
    fileSource,
  ]),
  title: z.string().nullish(),
  context: z.string().nullish(),
  citations: citations.nullish(),
  cache_control,
});

const searchResultSchema = z.strictObject({
  type: z.literal("search_result"),
  source: z.string(),
  title: z.string(),
  content: z.array(textBlockSchema),
  citations: citations.optional(),
  cache_control,
});

const resultPartSchema = z.discriminatedUnion("type", [
  textBlockSchema,
  imageSchema,
  documentSchema,
  searchResultSchema,
  z.looseObject({ type: z.enum(["tool_reference", "browser_state"]), cache_control }),
]);

export const toolResultSchema = z
  .strictObject({
    type: z.literal("tool_result").meta({ ts: '"tool_result" | (string & {})' }),
    tool_use_id: doc(z.string(), { en: "The ID of the call", ru: "ID вызова" }),
    content: doc(z.union([z.string(), z.array(resultPartSchema)]).meta({ ts: "string | any[]" }), {
      en: "Text, or a list of blocks. Turn an object into JSON first",
      ru: "Текст или список блоков. Объект сначала превратите в JSON",
    }).optional(),
    is_error: z.boolean().optional(),
    status: z.enum(["running", "completed", "failed"]).meta({ ts: "string" }).optional(),
    toolset_name: z.string().nullish(),
    cache_control,
  })
  .meta({ title: "ToolResult" });

/** What Anthropic's own tools leave in a history. The scripted model never writes one. */
const serverBlockSchema = z.looseObject({
  type: z.enum([
    "server_tool_use",
    "web_search_tool_result",
    "web_fetch_tool_result",
    "code_execution_tool_result",
    "bash_code_execution_tool_result",
    "text_editor_code_execution_tool_result",
    "tool_search_tool_result",
    "container_upload",
  ]),
  cache_control,
});

export const blockSchema = z.discriminatedUnion("type", [
  textBlockSchema,
  thinkingBlockSchema,
  z.strictObject({ type: z.literal("redacted_thinking"), data: z.string() }),
  toolUseSchema,
  toolResultSchema,
  imageSchema,
  documentSchema,
  searchResultSchema,
  serverBlockSchema,
]);

export const contentBlockSchema = z
  .union([thinkingBlockSchema, textBlockSchema, toolUseSchema])
  .meta({ title: "ContentBlock", ts: "(ThinkingBlock | TextBlock | ToolUse) & Record<string, any>" });

/** A block of a message, or of a tool's result. */
export type Block = z.infer<typeof blockSchema | typeof resultPartSchema>;
/** A block of a reply. */
export type ContentBlock = z.infer<typeof contentBlockSchema>;
export type ThinkingBlock = z.infer<typeof thinkingBlockSchema>;
export type ToolUse = z.infer<typeof toolUseSchema>;
export type ToolResult = z.infer<typeof toolResultSchema>;
