import {
  type Block,
  type Body,
  bodySchema,
  type ChatMessage,
  contentSchema,
  messageSchema,
  parse,
} from "./chat-schema";
import {
  type Message,
  type Reply,
  type ToolCall,
  type ToolDefinition,
  type Transcript,
  TranscriptError,
  type Uncounted,
} from "./transcript";

const isThinking = ({ type }: Block) => type === "thinking" || type === "redacted_thinking";
/** The suffixes take in the vendor's own tools, as in `server_tool_use` and `web_search_tool_result`. */
const isCall = ({ type }: Block) => type.endsWith("tool_use");
const isResult = ({ type }: Block) => type.endsWith("tool_result");
const isText = ({ type }: Block) => type === "text" || type === "refusal";
const isFromScript = ({ caller }: Block) => caller != null && caller.type !== "direct";
const ATTACHMENT = /image|document|file|audio|video|upload|search_result|tool_reference/;

function recordedIn({ usage }: ChatMessage): Reply["recorded"] {
  const output = usage?.completion_tokens ?? usage?.output_tokens;
  // Anthropic counts cached tokens apart from the input; OpenAI's count includes them.
  const cached = (usage?.cache_creation_input_tokens ?? 0) + (usage?.cache_read_input_tokens ?? 0);
  const input = usage?.prompt_tokens ?? (usage?.input_tokens == null ? null : usage.input_tokens + cached);
  return input == null || output == null ? undefined : { input, output };
}

/** Arguments come as JSON text, which a model may have broken off. */
function inputOf(written: unknown): unknown {
  try {
    return typeof written === "string" ? JSON.parse(written || "{}") : (written ?? {});
  } catch {
    return written;
  }
}

const callsIn = ({ content, tool_calls, function_call }: ChatMessage): ToolCall[] => [
  ...content
    .filter((block) => isCall(block) && !isFromScript(block))
    .map(({ id, name, input }) => ({ id: id ?? undefined, name: name ?? "", input: input ?? {} })),
  ...[...(tool_calls ?? []), ...(function_call ? [{ id: undefined, ...function_call }] : [])].map((call) => ({
    id: call.id ?? undefined,
    name: call.name,
    input: inputOf(call.arguments),
  })),
];

function parseMessage(source: unknown, index: number): ChatMessage {
  const place = `Message ${index + 1}`;
  const message = parse(messageSchema, source, place);
  // Another format keeps its text elsewhere, and would be priced as empty.
  if (!("content" in Object(source)) && callsIn(message).length === 0)
    throw new TranscriptError(`${place} has no "content".`);
  return message;
}

/** By the shape of the messages, never by their usage. */
function vendorOf({ system, tools, messages }: Body, chat: ChatMessage[]): Transcript["vendor"] {
  const isOwnBlock = (block: Block) => isThinking(block) || isCall(block) || isResult(block);
  const hasOwnFields = system.length > 0 || tools?.some((tool) => tool.input_schema);
  if (hasOwnFields || chat.some(({ content }) => content.some(isOwnBlock))) return "anthropic";
  if (tools?.length || chat.some(({ role }) => role !== "user" && role !== "assistant")) return "openai";
  // A plain chat fits both, but only Anthropic answers with a list of blocks.
  const hasBlocks = (message: unknown) => Array.isArray(Object(message).content);
  return messages.some(hasBlocks) ? "anthropic" : "openai";
}

/** Reads a request body, `{ model?, system?, tools?, messages }`, in Anthropic's or OpenAI's format. */
export function readChat(source: unknown): Transcript {
  const body = parse(bodySchema, source, "The request");
  const uncounted = new Set<Uncounted>();
  const scriptCalls = new Set<string | null | undefined>();

  function textOf(blocks: Block[], place: string): string {
    for (const block of blocks) {
      if (isText(block) && (block.text ?? block.refusal) == null)
        throw new TranscriptError(`${place} has a text block with no "text".`);
      if (ATTACHMENT.test(block.type) && !isResult(block)) uncounted.add("attachments");
      else if (![isText, isThinking, isCall, isResult].some((is) => is(block)))
        throw new TranscriptError(`${place} has a block of the unknown type "${block.type.slice(0, 60)}".`);
    }
    return blocks.flatMap((block) => (isText(block) && (block.text ?? block.refusal)) || []).join("\n");
  }

  function resultsIn(blocks: Block[], place: string): Message[] {
    return blocks
      .filter((block) => isResult(block) && !scriptCalls.has(block.tool_use_id))
      .map(({ type, tool_use_id, content, is_error }) => ({
        role: "tool",
        callId: tool_use_id ?? undefined,
        text:
          type === "tool_result"
            ? textOf(parse(contentSchema, content, `${place}, in a result`), place)
            : JSON.stringify(content ?? ""),
        failed: is_error ?? false,
      }));
  }

  function replyOf(message: ChatMessage, text: string): Reply {
    const { content, refusal, reasoning_content } = message;
    const thinking = content.filter(isThinking).map((block) => block.thinking ?? "");
    const hasReasoned = message.usage?.completion_tokens_details?.reasoning_tokens;
    if (thinking.includes("") || (hasReasoned && !reasoning_content)) uncounted.add("hiddenThinking");
    for (const block of content.filter(isFromScript)) if (isCall(block)) scriptCalls.add(block.id);
    return {
      role: "assistant",
      text: text || (refusal ?? ""),
      thinking: reasoning_content ? [reasoning_content] : thinking,
      calls: callsIn(message),
      isRelay: content.length > 0 && content.every(isFromScript),
      recorded: recordedIn(message),
    };
  }

  function neutral(message: ChatMessage, index: number): Message[] {
    const place = `Message ${index + 1}`;
    const { role, content, tool_call_id } = message;
    const text = textOf(content, place);
    if (role === "tool" || role === "function")
      return [{ role: "tool", callId: tool_call_id ?? undefined, text, failed: false }];
    if (role === "system" || role === "developer") return [{ role: "system", text }];
    const results = resultsIn(content, place);
    if (role === "assistant") return [...results, replyOf(message, text)];
    return content.length > 0 && content.every(isResult) ? results : [...results, { role, text }];
  }

  const chat = body.messages.map(parseMessage);
  if (!chat.some(({ role }) => role === "assistant"))
    throw new TranscriptError("There is no assistant message, so no request to price.");
  const definitions = body.tools ?? body.functions ?? [];
  const tools = definitions.flatMap(({ type, name, description, parameters, input_schema }) => {
    const tool = { name: name ?? "", description: description ?? "", parameters: input_schema ?? parameters };
    if (tool.parameters || !type) return tool satisfies ToolDefinition;
    uncounted.add("builtInTools");
    return [];
  });
  const system = textOf(body.system, "The system prompt");
  const messages = [...(system ? [{ role: "system", text: system } as const] : []), ...chat.flatMap(neutral)];
  return {
    vendor: vendorOf(body, chat),
    model: body.model ?? chat.find(({ model }) => model)?.model ?? undefined,
    tools,
    messages,
    uncounted: [...uncounted],
  };
}
