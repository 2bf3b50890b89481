import { canonical } from "@/lib/json";
import { type Block, blocksOf, blockText, type ModelRequest, partsOf, specText } from "./messages";
import { blockEssence } from "./signature";

type Marker = NonNullable<ModelRequest["cache_control"]>;

export interface CacheBlock {
  path: string;
  section: "tools" | "system" | "messages";
  /** A tool's definition has none. */
  block?: Block;
  /** What is compared. Markers are left out. */
  content: string;
  text: string;
  /** Its breakpoints. One on a part of a result is taken to end the whole result. */
  markers: Marker[];
}

const markersIn = (block: Block): Marker[] => [
  ...partsOf(block).flatMap(markersIn),
  ...("cache_control" in block && block.cache_control ? [block.cache_control] : []),
];

function blocksInOrder({ tools = [], system, messages }: ModelRequest): CacheBlock[] {
  const blockAt =
    (section: CacheBlock["section"], path: string, role: string) => (block: Block, index: number) => {
      // The text keeps the order of a call's arguments, which counts.
      const text = blockText(block);
      const content = `${role}${canonical(blockEssence(block))}${block.type === "tool_use" ? text : ""}`;
      return { path: `${path}.${index}`, section, block, content, text, markers: markersIn(block) };
    };
  return [
    ...tools.map(({ cache_control, ...spec }, index) => ({
      path: `tools.${index}`,
      section: "tools" as const,
      content: JSON.stringify(spec),
      text: specText(spec),
      markers: cache_control ? [cache_control] : [],
    })),
    ...blocksOf(system || []).map(blockAt("system", "system", "system")),
    ...messages.flatMap(({ role, content }, index) =>
      blocksOf(content).map(blockAt("messages", `messages.${index}.content`, role)),
    ),
  ];
}

export const ttlOf = ({ ttl = "5m" }: Marker) => ttl;

/** A request's blocks in the order in which the API reads them. A top-level `cache_control` marks the last. */
export function cacheBlocks(request: ModelRequest): CacheBlock[] {
  const blocks = blocksInOrder(request);
  const last = blocks.at(-1);
  if (request.cache_control && last?.markers.length === 0) last.markers.push(request.cache_control);
  return blocks;
}
