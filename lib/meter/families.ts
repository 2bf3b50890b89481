// docs/cost-model.md says where each figure comes from, and `npm run meter` measures them again.
import type { Counting } from "./counting";
import type { Model, PricedModel } from "./model";

/** Claude up to 4.6. */
const claude: Counting = {
  text: 1.1,
  callForm: "plain",
  reply: 3,
  userMessage: 1,
  thinking: 7,
  calls: 13,
  batch: 0,
  call: 18,
  argument: 13,
  results: 10,
  batchedResult: 24,
  toolPrompt: 496,
  toolText: 1.35,
};

/** Anthropic's figures for the tokenizer of Claude 4.7 and later, against the one before it. */
const NEWER_TOKENIZER = { low: 1, usual: 1.3, high: 1.35 };

const newerClaude = (growth: number): Counting => ({
  ...claude,
  text: claude.text * growth,
  toolText: claude.toolText * growth,
  calls: 6,
  results: 6,
  toolPrompt: 354,
});

/** GPT-4o and GPT-4.1, whose tokenizer is o200k_base. */
const gpt4: Counting = {
  text: 1,
  callForm: "json",
  reply: 1,
  userMessage: 7,
  thinking: 0,
  calls: 0,
  batch: 17,
  call: 1,
  argument: 0,
  results: 10,
  batchedResult: 1,
  toolPrompt: 9,
  toolText: 0.68,
};

const gpt5: Counting = { ...gpt4, reply: 9, userMessage: 6, results: 5, toolPrompt: 88, toolText: 0.77 };

type Traits = Omit<Model, keyof PricedModel>;

/** Both `claude-sonnet-4-5-20250929` and `claude-3-5-sonnet`. A date is no minor version. */
const CLAUDE_VERSION = /claude\D*(\d+)(?:[-.](\d)(?!\d))?/;

function claudeTraits(id: string): Traits {
  const [, major = "5", minor = "0"] = CLAUDE_VERSION.exec(id) ?? [];
  const version = Number(`${major}.${minor}`);
  const { low, usual, high } = NEWER_TOKENIZER;
  return {
    ...(version < 4.7
      ? { counting: claude }
      : { counting: newerClaude(usual), countingRange: [newerClaude(low), newerClaude(high)] }),
    // Claude's docs: "Thinking block preservation by model", and "Programmatic tool calling".
    keepsThinking: version >= (id.includes("opus") ? 4.5 : 4.6),
    hasCodeMode: version >= (id.includes("haiku") ? 5.5 : 4.5),
  };
}

/** What the meter knows of a model from its ID. */
export function traitsOf(id: string): Traits {
  if (id.includes("claude")) return claudeTraits(id);
  if (/gpt-4(o|\.\d)/.test(id)) return { counting: gpt4, keepsThinking: false };
  if (/gpt-5|^o\d/.test(id)) return { counting: gpt5, keepsThinking: false };
  // Nothing is recorded for the rest, so the range runs from the thriftiest family to the dearest.
  return { counting: gpt5, countingRange: [gpt4, newerClaude(NEWER_TOKENIZER.high)], keepsThinking: false };
}
