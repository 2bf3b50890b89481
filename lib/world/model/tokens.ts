import { rememberTexts } from "@/lib/meter/remember";
import { countTokens as countAnew } from "@/lib/meter/tokenizer";
import {
  type Block,
  blocksOf,
  blockText,
  type ContentBlock,
  type ModelRequest,
  partsOf,
  specText,
} from "./messages";
import { unseal } from "./signature";

/** Each request repeats the texts of the one before. */
export const countTokens = rememberTexts(countAnew, { maxLength: 10_000, count: 500 });

/** A flat figure for each image or PDF, which is never opened. */
const MEDIA_TOKENS = 1000;

function mediaIn(block: Block): number {
  const parts = partsOf(block);
  const isMedia = block.type === "image" || (block.type === "document" && parts.length === 0);
  return parts.reduce((count, part) => count + mediaIn(part), Number(isMedia));
}

/** Thinking counts in full, even when its text is not shown. */
export const blockTokens = (block: Block): number =>
  block.type === "thinking"
    ? (unseal(block.signature)?.tokens ?? 0)
    : countTokens(blockText(block)) + MEDIA_TOKENS * mediaIn(block);

export const contentTokens = (content?: string | Block[]): number =>
  blocksOf(content).reduce((sum, block) => sum + blockTokens(block), 0);

/** Tools, system prompt and messages, without IDs and framing. */
export function requestTokens({ tools = [], system, messages }: ModelRequest): number {
  const specs = tools.map((spec) => countTokens(specText(spec)));
  const parts = [...specs, contentTokens(system), ...messages.map(({ content }) => contentTokens(content))];
  return parts.reduce((sum, tokens) => sum + tokens, 0);
}

/** What is written by the time `limit` tokens run out. A cut call keeps the arguments that fit. */
export function cutToTokens(content: ContentBlock[], limit: number): ContentBlock[] {
  const [first, ...rest] = content;
  if (!first || limit <= 0) return [];
  const tokens = blockTokens(first);
  if (tokens <= limit) return [first, ...cutToTokens(rest, limit - tokens)];
  if (first.type === "thinking") return [first];
  const part = <T>(items: T[]) => items.slice(0, Math.floor((items.length * limit) / tokens));
  return first.type === "text"
    ? [{ ...first, text: part([...first.text]).join("") }]
    : [{ ...first, input: Object.fromEntries(part(Object.entries(first.input))) }];
}
