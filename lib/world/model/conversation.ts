import { parseJson as parseUnknown } from "@/lib/json";
import {
  blockText,
  isFailure,
  type ModelRequest,
  textOf,
  toolResultsOf,
  toolUsesOf,
  turnsOf,
} from "./messages";

// biome-ignore lint/suspicious/noExplicitAny: a model's script reads the arguments and results of tools that it knows
type Data = any;

/** A call in the history, with the result that the request gives it. */
export interface PastCall {
  id: string;
  name: string;
  input: Data;
  result: string;
  /** The result parsed, if it is JSON. */
  data: Data;
  isError: boolean;
}

/** All that a scripted model knows: what one valid request contains. */
export interface Conversation {
  request: ModelRequest;
  /** The system prompt, then any system messages. */
  system: string;
  /** The names of the tools that the model may call now. */
  tools: string[];
  /** The JSON Schema that `output_config.format` wants the answer in. */
  format?: Record<string, Data>;
  /** The text of the first user turn: usually the task. */
  firstText: string;
  /** The text of the last user turn, without its tool results. */
  lastText: string;
  /** The system prompt and every message, calls and results included. */
  text: string;
  /** 1 for the first reply: one more than the assistant turns in the history. */
  turn: number;
  calls: PastCall[];
  /** The calls of the previous reply. */
  lastCalls: PastCall[];
  /** The latest call to this tool that did not fail. */
  succeeded(tool: string): PastCall | undefined;
}

/** Undefined if the text is not JSON. */
export const parseJson: (text: string) => Data = parseUnknown;

export function readConversation(request: ModelRequest): Conversation {
  const turns = turnsOf(request.messages);
  const callsByTurn = turns.map((turn, index) =>
    toolUsesOf(turn.content).map(({ id, name, input }): PastCall => {
      const answer = toolResultsOf(turns[index + 1]?.content ?? []).find((block) => block.tool_use_id === id);
      const result = answer ? blockText(answer) : "";
      return { id, name, input, result, data: parseJson(result), isError: !!answer && isFailure(answer) };
    }),
  );
  const calls = callsByTurn.flat();
  const system = textOf(request.system);
  const instructions = turns.filter(({ role }) => role === "system");
  const offered = request.tool_choice?.type === "none" ? [] : (request.tools ?? []);
  return {
    request,
    system: [system, ...instructions.map(({ content }) => textOf(content))].filter(Boolean).join("\n"),
    tools: offered.filter(({ defer_loading }) => !defer_loading).map(({ name }) => name),
    format: request.output_config?.format?.schema,
    firstText: textOf(turns.find(({ role }) => role === "user")?.content),
    lastText: textOf(turns.findLast(({ role }) => role === "user")?.content),
    text: [system, ...turns.flatMap(({ content }) => content.map(blockText))].filter(Boolean).join("\n"),
    turn: turns.filter(({ role }) => role === "assistant").length + 1,
    calls,
    lastCalls: callsByTurn[turns.findLastIndex(({ role }) => role === "assistant")] ?? [],
    succeeded: (tool) => calls.findLast(({ name, isError }) => name === tool && !isError),
  };
}
