import { countTokens } from "@/lib/meter/tokenizer";
import { seedOf } from "../random";
import { apiErrors } from "./errors";
import { type Block, blocksOf, blockText, type ModelReply, type ModelRequest, specText } from "./messages";

export const CACHE_LIFETIME_MS = 5 * 60_000;
const MIN_CACHED_TOKENS = 1024;
const MAX_BREAKPOINTS = 4;
/** How far back from a breakpoint the API looks for an earlier entry. */
const LOOKBACK_BLOCKS = 20;

/** When each cached prefix expires, by its fingerprint. Start it as `{}` in the world's state. */
export type PromptCache = Record<string, number>;

export type InputUsage = Required<Omit<ModelReply["usage"], "output_tokens">>;

/** A request's blocks in the order in which the API reads them. `content` leaves out the marker. */
export function cacheBlocks({ tools = [], system, messages }: ModelRequest) {
  const blockAt = (path: string, role: string) => (block: Block, index: number) => {
    const { cache_control: marker, ...content } = { cache_control: undefined, ...block };
    return {
      path: `${path}[${index}]`,
      content: JSON.stringify([role, content]),
      text: blockText(block),
      marker,
    };
  };
  return [
    ...tools.map((spec, index) => {
      const text = specText(spec);
      return { path: `tools[${index}]`, content: text, text, marker: spec.cache_control };
    }),
    ...blocksOf(system).map(blockAt("system", "system")),
    ...messages.flatMap(({ role, content }, index) =>
      blocksOf(content).map(blockAt(`messages[${index}].content`, role)),
    ),
  ];
}

function prefixesOf(request: ModelRequest) {
  let hash = 0;
  let tokens = 0;
  return cacheBlocks(request).map(({ content, text, marker }, index) => {
    hash = seedOf(`${hash}${content}`);
    tokens += countTokens(text);
    return { key: `${tokens}:${hash}`, index, tokens, marker };
  });
}

/** Reads and writes the five-minute cache as Claude's API does, and says how the input tokens were billed. */
export function passThroughCache(cache: PromptCache, request: ModelRequest, now: number): InputUsage {
  const prefixes = prefixesOf(request);
  const marked = prefixes.filter(({ marker }) => marker);
  if (marked.length > MAX_BREAKPOINTS) {
    throw apiErrors.invalidRequest({
      en: `At most ${MAX_BREAKPOINTS} blocks may have cache_control, and ${marked.length} do`,
      ru: `Блоков с cache_control может быть не больше ${MAX_BREAKPOINTS}, а в запросе их ${marked.length}`,
    });
  }
  // The meter has no price for the longer lifetime.
  if (marked.some(({ marker }) => marker?.ttl === "1h")) {
    throw apiErrors.invalidRequest({
      en: "The scripted model has only the five-minute cache. Remove ttl",
      ru: "У учебной модели есть только пятиминутный кеш. Уберите ttl",
    });
  }
  const breakpoints = marked.filter(({ tokens }) => tokens >= MIN_CACHED_TOKENS);
  const inReach = (index: number) =>
    breakpoints.some((point) => point.index >= index && point.index - index < LOOKBACK_BLOCKS);
  const hit = prefixes.findLast(({ key, index }) => (cache[key] ?? 0) > now && inReach(index));
  for (const { key } of hit ? [hit, ...breakpoints] : breakpoints) cache[key] = now + CACHE_LIFETIME_MS;
  const read = hit?.tokens ?? 0;
  const cached = breakpoints.at(-1)?.tokens ?? 0;
  return {
    input_tokens: (prefixes.at(-1)?.tokens ?? 0) - cached,
    cache_creation_input_tokens: cached - read,
    cache_read_input_tokens: read,
  };
}
