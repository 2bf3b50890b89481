/** One conversation with a model, whatever format it was recorded in. */
export interface Transcript {
  /** Whose message format it had. */
  vendor: "anthropic" | "openai";
  /** The model that it names, if any. */
  model?: string;
  tools: ToolDefinition[];
  messages: Message[];
  /** What it holds that has no text to count. */
  uncounted: Uncounted[];
}

export type Uncounted = "attachments" | "hiddenThinking" | "builtInTools";

export interface ToolDefinition {
  name: string;
  description: string;
  parameters: unknown;
}

export type Message = { role: "system" | "user"; text: string } | Reply | ToolResult;

export interface Reply {
  role: "assistant";
  text: string;
  /** The text of each thinking block. */
  thinking: string[];
  calls: ToolCall[];
  /** It only passes on the calls of a paused script, so the model did not run. */
  isRelay: boolean;
  /** The vendor's own count. Its input includes cached tokens. */
  recorded?: { input: number; output: number };
}

export interface ToolCall {
  id?: string;
  name: string;
  input: unknown;
}

export interface ToolResult {
  role: "tool";
  callId?: string;
  text: string;
  failed: boolean;
}

/** The text is no transcript. The message says why, and where. */
export class TranscriptError extends Error {}
