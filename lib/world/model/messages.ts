// Reading messages. Figures use this too, so it imports types only.
import type { Block, ToolResult, ToolUse } from "./blocks";
import type { Message, ToolSpec } from "./request";

export type { Block, ContentBlock, ThinkingBlock, ToolResult, ToolUse } from "./blocks";
export type { Message, ModelReply, ModelRequest, ToolSpec } from "./request";

export const blocksOf = (content: string | Block[] = []): Block[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : content;

export const toolUsesOf = (content: string | Block[]): ToolUse[] =>
  blocksOf(content).filter((block) => block.type === "tool_use");

export const toolResultsOf = (content: string | Block[]): ToolResult[] =>
  blocksOf(content).filter((block) => block.type === "tool_result");

/** The text blocks alone. */
export const textOf = (content?: string | Block[]): string =>
  blocksOf(content)
    .flatMap((block) => (block.type === "text" ? [block.text] : []))
    .join("\n");

/** `status: "failed"` is another spelling of `is_error`. */
export const isFailure = ({ is_error, status }: ToolResult): boolean =>
  is_error === true || status === "failed";

/** The blocks inside a result, a document or a search result. */
export function partsOf(block: Block): Block[] {
  if (block.type === "tool_result" || block.type === "search_result") return blocksOf(block.content);
  if (block.type !== "document") return [];
  const { source } = block;
  if (source.type === "text") return blocksOf(source.data);
  return source.type === "content" ? blocksOf(source.content) : [];
}

/** What a scripted model can read of a block: nothing of an image, a PDF or thinking. */
export function blockText(block: Block): string {
  if (block.type === "text") return block.text;
  if (block.type === "tool_use") return `${block.name} ${JSON.stringify(block.input)}`;
  return partsOf(block).map(blockText).filter(Boolean).join("\n");
}

/** A history without its thinking blocks, which may then be edited freely. */
export const withoutThinking = (messages: Message[]): Message[] =>
  messages.map(({ role, content }) => ({
    role,
    content: typeof content === "string" ? content : content.filter(({ type }) => type !== "thinking"),
  }));

/** The same for a tool's definition. */
export const specText = ({ name, description, input_schema }: ToolSpec): string =>
  JSON.stringify({ name, description, input_schema });

export interface Turn {
  role: Message["role"];
  content: Block[];
  /** The place of its first message in the request. */
  index: number;
}

/** The API reads consecutive messages of one role as a single turn. */
export function turnsOf(messages: Message[]): Turn[] {
  const turns: Turn[] = [];
  for (const [index, { role, content }] of messages.entries()) {
    const last = turns.at(-1);
    if (last?.role === role) last.content.push(...blocksOf(content));
    else turns.push({ role, content: [...blocksOf(content)], index });
  }
  return turns;
}
