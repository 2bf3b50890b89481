// docs/model-rules.md lists the cache's rules, with their sources.
import { canonical } from "@/lib/json";
import { seedOf } from "../random";
import { type Block, type ModelReply, type ModelRequest, partsOf } from "./messages";
import { type CacheBlock, cacheBlocks, ttlOf } from "./prompt-cache-blocks";
import { blockTokens, countTokens } from "./tokens";

/** Unless a breakpoint asks for an hour. */
export const CACHE_LIFETIME_MS = 5 * 60_000;
const LIFETIMES_MS = { "5m": CACHE_LIFETIME_MS, "1h": 60 * 60_000 };
/** Claude Sonnet 5.5's. */
export const MIN_CACHED_TOKENS = 512;
/** How many positions are searched for an earlier entry, the breakpoint's own included. */
const LOOKBACK_POSITIONS = 20;

/** The cached prefixes, by their fingerprints. Start it as `{}` in the world's state. */
export type PromptCache = Record<string, { writtenAt: number; usedAt: number; lifetimeMs: number }>;

export type InputUsage = Required<Omit<ModelReply["usage"], "output_tokens">>;

const withParts = (block: Block): Block[] => [block, ...partsOf(block).flatMap(withParts)];

/** The settings that spoil the cache from each section on. A default is the same as saying nothing. */
function settingsOf(request: ModelRequest, blocks: CacheBlock[]): Record<CacheBlock["section"], string> {
  const { model, speed, tool_choice, thinking, output_config } = request;
  const parts = blocks.flatMap(({ block }) => (block ? withParts(block) : []));
  const cites = parts.some(
    (part) => (part.type === "document" || part.type === "search_result") && part.citations?.enabled,
  );
  const tools = [model];
  const system = [tools, speed ?? "standard", cites, output_config?.format ?? null];
  const messages = [
    system,
    tool_choice ?? { type: "auto" },
    thinking?.type ?? "adaptive",
    output_config?.effort ?? "high",
    parts.some(({ type }) => type === "image"),
  ];
  return { tools: canonical(tools), system: canonical(system), messages: canonical(messages) };
}

/** A run of calls is one position, and so is a run of results. */
const continuesRun = (block?: Block, previous?: Block) =>
  (block?.type === "tool_use" || block?.type === "tool_result") && block.type === previous?.type;

function prefixesOf(request: ModelRequest) {
  const blocks = cacheBlocks(request);
  const settings = settingsOf(request, blocks);
  let hash = 0;
  let tokens = 0;
  let position = 0;
  return blocks.map(({ section, block, content, text, markers: [marker] }, index) => {
    hash = seedOf(`${hash}${settings[section]}${content}`);
    tokens += block ? blockTokens(block) : countTokens(text);
    if (!continuesRun(block, blocks[index - 1]?.block)) position++;
    return { key: `${tokens}:${hash}`, index, position, tokens, ttl: marker && ttlOf(marker) };
  });
}

/** Reads and writes the cache as Claude's API does, and says how a valid request's input tokens were billed. */
export function passThroughCache(cache: PromptCache, request: ModelRequest, now: number): InputUsage {
  const prefixes = prefixesOf(request);
  const breakpoints = prefixes.filter(({ ttl, tokens }) => ttl && tokens >= MIN_CACHED_TOKENS);
  const alive = (key: string) => {
    const entry = cache[key];
    return entry && now < entry.usedAt + entry.lifetimeMs ? entry : undefined;
  };
  const hit = prefixes.findLast(
    ({ key, index, position }) =>
      // Requests that start together cannot read what the others write.
      (alive(key)?.writtenAt ?? now) < now &&
      breakpoints.some((point) => point.index >= index && point.position - position < LOOKBACK_POSITIONS),
  );
  for (const { key, ttl = "5m" } of hit ? [hit, ...breakpoints] : breakpoints) {
    const entry = alive(key) ?? { writtenAt: now, lifetimeMs: LIFETIMES_MS[ttl] };
    cache[key] = { ...entry, usedAt: now };
  }
  const read = hit?.tokens ?? 0;
  const forAnHour = Math.max(read, breakpoints.findLast(({ ttl }) => ttl === "1h")?.tokens ?? 0);
  const cached = breakpoints.at(-1)?.tokens ?? 0;
  return {
    input_tokens: (prefixes.at(-1)?.tokens ?? 0) - cached,
    cache_creation_input_tokens: cached - read,
    cache_read_input_tokens: read,
    cache_creation: {
      ephemeral_5m_input_tokens: cached - forAnHour,
      ephemeral_1h_input_tokens: forAnHour - read,
    },
  };
}
