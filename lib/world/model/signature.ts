// A thinking block's signature. It needs no memory of earlier requests: like the API's, it records what came
// before the block. Unlike the API's it is not secret, since it guards against mistakes and not against forgers.
import { canonical, compareText } from "@/lib/json";
import { seedOf } from "../random";
import { type Block, blocksOf, type ModelRequest, type ThinkingBlock } from "./messages";

/** Fingerprints of what comes before a block. */
export interface Prefix {
  system: number;
  tools: number;
  messages: number;
  /** The previous thinking block, or 0. */
  previous: number;
}

export interface Seal extends Prefix {
  /** The fingerprint of the text that was shown, or 0. */
  shown: number;
  /** The length of the reasoning, shown or not. */
  tokens: number;
}

const FIELDS = ["messages", "system", "tools", "previous", "shown", "tokens"] as const;
const DIGITS = 6;

export const fingerprint = (text: string): number => (text ? seedOf(text) : 0);

const digits = (value: number) => value.toString(36).padStart(DIGITS, "0");

export function sign(seal: Seal): string {
  const body = FIELDS.map((field) => digits(seal[field])).join("");
  return digits(seedOf(body)) + body;
}

/** Undefined if the model did not write this signature. */
export function unseal(signature: string): Seal | undefined {
  const read = (place: number) => Number.parseInt(signature.slice(place * DIGITS, (place + 1) * DIGITS), 36);
  const seal = Object.fromEntries(FIELDS.map((field, index) => [field, read(index + 1)])) as Record<
    keyof Seal,
    number
  >;
  return sign(seal) === signature ? seal : undefined;
}

/** Without its cache marker, and without the fields that say only what their absence says. */
const essence = (part: object) =>
  Object.fromEntries(
    Object.entries(part).filter(
      ([key, value]) => key !== "cache_control" && value !== false && value != null,
    ),
  );

export const blockEssence = (block: Block): object =>
  essence(block.type === "tool_result" ? { ...block, content: blocksOf(block.content).map(essence) } : block);

interface PlacedThinking {
  block: ThinkingBlock;
  message: number;
  place: number;
  prefix: Prefix;
}

/** A request's thinking blocks, each with its prefix, and the prefix of the reply to come. */
export function prefixesOf({ system, tools = [], messages }: ModelRequest) {
  const loaded = tools.filter(({ defer_loading }) => !defer_loading);
  const next: Prefix = {
    system: seedOf(canonical(blocksOf(system || []).map(essence))),
    tools: seedOf(canonical(loaded.sort((a, b) => compareText(a.name, b.name)).map(essence))),
    messages: 0,
    previous: 0,
  };
  const thinking: PlacedThinking[] = [];
  for (const [message, { role, content }] of messages.entries()) {
    for (const [place, block] of blocksOf(content).entries()) {
      if (block.type === "thinking") {
        thinking.push({ block, message, place, prefix: { ...next } });
        next.previous = fingerprint(block.signature);
      } else next.messages = seedOf(`${next.messages}${role}${canonical(blockEssence(block))}`);
    }
  }
  return { thinking, next };
}
