import { countTokens } from "@/lib/meter/tokenizer";
import type { Random } from "../random";
import { constrained } from "./constraints";
import { type Draft, textsOf } from "./drafts";
import type { ContentBlock, ModelReply, ModelRequest, ThinkingBlock } from "./messages";
import { fingerprint, prefixesOf, sign } from "./signature";
import { contentTokens, cutToTokens, requestTokens } from "./tokens";

/** What `model()` supplies. */
const DEFAULT_MAX_TOKENS = 16_000;

/** The reasoning of a model whose author wrote none. A reply with nothing in it has none either. */
function plainReasoning(draft: Draft): string {
  const names = new Set(draft.calls?.map(([name]) => name));
  if (names.size > 0) return `I need ${[...names].join(" and ")}.`;
  return textsOf(draft).length > 0 ? "I can answer now." : "";
}

function thinkingFor(draft: Draft, request: ModelRequest): ThinkingBlock[] {
  const { thinking: config } = request;
  const reasoning = draft.thinking === true ? plainReasoning(draft) : draft.thinking;
  if (!reasoning || (config && config.type !== "adaptive")) return [];
  const thinking = config?.display === "summarized" ? reasoning : "";
  const seal = { ...prefixesOf(request).next, shown: fingerprint(thinking), tokens: countTokens(reasoning) };
  return [{ type: "thinking", thinking, signature: sign(seal) }];
}

/** A draft as the reply to a request: within the request's limits, and with its IDs, signature and usage. */
export function replyTo(
  request: ModelRequest,
  intended: Draft,
  random: Random,
  inputTokens = requestTokens(request),
): ModelReply {
  const draft = constrained(intended, request);
  const { calls = [], stopReason = calls.length ? "tool_use" : "end_turn", stopSequence } = draft;
  const { max_tokens: limit = DEFAULT_MAX_TOKENS, stop_sequences } = request;
  const whole: ContentBlock[] = [
    ...thinkingFor(draft, request),
    ...textsOf(draft).map((text) => ({ type: "text" as const, text })),
    ...calls.map(([name, input]) => ({ type: "tool_use" as const, id: random.id("toolu"), name, input })),
  ];
  const tokens = contentTokens(whole);
  const isCut = tokens > limit || limit === 0;
  return {
    id: random.id("msg"),
    role: "assistant",
    content: cutToTokens(whole, limit),
    stop_reason: isCut ? "max_tokens" : stopReason,
    ...(stop_sequences && { stop_sequence: (!isCut && stopSequence) || null }),
    usage: { input_tokens: inputTokens, output_tokens: Math.min(tokens, limit), ...draft.usage },
  };
}
