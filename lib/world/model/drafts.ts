import type { ModelReply } from "./messages";

/** A tool's name and its arguments. */
export type DraftCall = [name: string, input: Record<string, unknown>];

/** A reply before it gets its IDs. Drafts are plain data: `{ ...callTools(…), text: "Let me look." }`. */
export interface Draft {
  /** The reasoning; `true` for a plain line, `false` for none. Default: the model's `thinking` option. */
  thinking?: string | boolean;
  /** Comes before the calls. A list makes several text blocks. */
  text?: string | string[];
  calls?: DraftCall[];
  /** Default: `tool_use` if there are calls, else `end_turn`. */
  stopReason?: ModelReply["stop_reason"];
  /** Replaces counted figures, for a model with a cache. */
  usage?: Partial<ModelReply["usage"]>;
}

export const textsOf = ({ text = [] }: Draft): string[] => [text].flat().filter(Boolean);

export const say = (text: string | string[]): Draft => ({ text });

export const sayJson = (value: unknown): Draft => say(JSON.stringify(value));

export const callTools = (...calls: DraftCall[]): Draft => ({ calls });

export const callTool = (name: string, input: Record<string, unknown> = {}): Draft =>
  callTools([name, input]);

/** A refusal may have no content at all. */
export const refuse = (text?: string): Draft => ({ text, stopReason: "refusal" });
