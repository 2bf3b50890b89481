import { clsx } from "clsx";
import { type Block, blocksOf, type Message, textOf } from "@/lib/world/model/messages";
import { softTones } from "./tones";

const ID_COLOURS = ["text-parallel", "text-sequential", "text-code"];

/** A call and its result share an ID and so a colour. */
function IdChip({ id, ids }: { id: string; ids: string[] }) {
  const colour = ID_COLOURS[ids.indexOf(id) % ID_COLOURS.length] ?? "text-muted";
  return (
    <span className={clsx("rounded border border-current bg-surface px-1 font-semibold", colour)}>
      {id.slice(0, "toolu_123".length)}
    </span>
  );
}

function BlockView({ block, ids }: { block: Block; ids: string[] }) {
  if (block.type === "text") return <p className="text-sm/5">{block.text}</p>;
  if (block.type !== "tool_use" && block.type !== "tool_result") {
    return (
      <p translate="no" className="rounded-lg border border-dashed px-2 py-1 font-mono text-muted text-xs/5">
        {block.type}
        {block.type === "thinking" && ` ${block.thinking || `signature: ${block.signature.slice(0, 8)}…`}`}
      </p>
    );
  }
  const isCall = block.type === "tool_use";
  const isError = !isCall && block.is_error;
  return (
    <div
      translate="no"
      className={clsx(
        "rounded-lg border px-2 py-1.5 font-mono text-xs/5",
        softTones[isError ? "bad" : "neutral"],
      )}
    >
      <div className="flex flex-wrap items-center gap-x-2 text-muted">
        {block.type}
        <IdChip id={isCall ? block.id : block.tool_use_id} ids={ids} />
        {isError && <span className="text-bad">is_error</span>}
      </div>
      <div className="text-ink">
        {isCall ? `${block.name} ${JSON.stringify(block.input)}` : textOf(block.content)}
      </div>
    </div>
  );
}

interface MessageListProps {
  messages: Message[];
  /** Messages from this place on are outlined as new. */
  newFrom?: number;
}

/** A history in the Messages API's format. */
export function MessageList({ messages, newFrom = Infinity }: MessageListProps) {
  const blocks = messages.flatMap(({ content }) => blocksOf(content));
  const ids = blocks.flatMap((block) => (block.type === "tool_use" ? [block.id] : []));
  return (
    <ol className="grid grid-cols-1 gap-2">
      {messages.map(({ role, content }, index) => (
        <li
          // biome-ignore lint/suspicious/noArrayIndexKey: a message is known only by its place
          key={index}
          className={clsx(
            "wrap-anywhere grid grid-cols-1 gap-1.5 rounded-xl border px-3 py-2",
            role === "assistant" ? "@md:ml-8 ml-3 bg-accent-soft/50" : "@md:mr-8 mr-3",
            index >= newFrom && "border-accent ring-1 ring-accent",
          )}
        >
          <span
            translate="no"
            className={clsx(
              "font-mono font-semibold text-xs",
              role === "assistant" ? "text-accent" : "text-muted",
            )}
          >
            {role}
          </span>
          {blocksOf(content).map((block, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: so is a block
            <BlockView key={place} block={block} ids={ids} />
          ))}
        </li>
      ))}
    </ol>
  );
}
