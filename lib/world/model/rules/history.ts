import {
  type Block,
  blocksOf,
  isFailure,
  type Message,
  type ToolResult,
  type Turn,
  toolResultsOf,
  toolUsesOf,
  turnsOf,
} from "../messages";
import { at, type Fault, firstFault, firstRepeat } from "./fault";

const OWNERS: Partial<Record<Block["type"], Message["role"]>> = {
  thinking: "assistant",
  redacted_thinking: "assistant",
  tool_use: "assistant",
  server_tool_use: "assistant",
  tool_result: "user",
  image: "user",
  document: "user",
  search_result: "user",
};

const isBlank = (block: Block) => block.type === "text" && !block.text.trim();

const BLANK_TEXT = { en: "text content blocks must be non-empty", ru: "текстовый блок не может быть пустым" };

function resultFault(result: ToolResult): Fault {
  const { content, status, is_error } = result;
  if (status && is_error !== undefined) {
    return {
      en: "`status` and `is_error` cannot be sent together",
      ru: "`status` и `is_error` нельзя передавать вместе",
    };
  }
  if (status === "running") {
    return {
      en: "the API can keep a call `running`, but the scripted model needs its final result",
      ru: "API умеет оставлять вызов в состоянии `running`, но учебной модели нужен его итоговый результат",
    };
  }
  if (isFailure(result) && !content?.length) {
    return {
      en: "content cannot be empty if `is_error` is true",
      ru: "у результата с `is_error` не может быть пустого `content`: модель должна узнать, что случилось",
    };
  }
  if (isFailure(result) && blocksOf(content).some(({ type }) => type !== "text")) {
    return {
      en: "all content must be type `text` if `is_error` is true",
      ru: "в результате с `is_error` допустим только текст",
    };
  }
  return Array.isArray(content) && content.some(isBlank) ? BLANK_TEXT : undefined;
}

function blockFault(block: Block, role: Message["role"]): Fault {
  if (isBlank(block)) return BLANK_TEXT;
  const owner = OWNERS[block.type] ?? role;
  if (owner !== role) {
    return {
      en: `\`${block.type}\` blocks can only be in \`${owner}\` messages`,
      ru: `блоки \`${block.type}\` допустимы только в сообщениях с ролью \`${owner}\``,
    };
  }
  const texts = block.type === "search_result" ? block.content : [block];
  if (role === "user" && texts.some((text) => text.type === "text" && text.citations?.length)) {
    return {
      en: "`citations` cannot be set on text in `user` messages",
      ru: "у текста в сообщении с ролью `user` не может быть `citations`",
    };
  }
  return block.type === "tool_result" ? resultFault(block) : undefined;
}

function contentFault({ role, content }: Message, index: number): Fault {
  const path = `messages.${index}`;
  if (content.length > 0) return firstFault(`${path}.content`, blocksOf(content), (b) => blockFault(b, role));
  return at(path, { en: "all messages must have non-empty content", ru: "сообщение не может быть пустым" });
}

function systemFault(turn: Turn, previous?: Turn, next?: Turn): Fault {
  if (turn.role !== "system" || (previous?.role === "user" && next?.role !== "user")) return undefined;
  return {
    en: "a `system` message must follow a `user` message, and be last or precede an `assistant` message. Instructions for the whole conversation go in the top-level `system` parameter",
    ru: "сообщение с ролью `system` ставят сразу после сообщения `user`: последним или перед сообщением `assistant`. Инструкции на весь разговор передают в параметре `system`",
  };
}

function endingFault({ content }: Turn): Fault {
  if (content.at(-1)?.type !== "thinking") return undefined;
  return {
    en: "The final block in an assistant message cannot be `thinking`.",
    ru: "сообщение модели не может заканчиваться блоком `thinking`.",
  };
}

function resultsFault(turn: Turn, previous?: Turn): Fault {
  const asked = toolUsesOf(previous?.content ?? []).map(({ id }) => id);
  const answered = toolResultsOf(turn.content).map(({ tool_use_id }) => tool_use_id);
  const unknown = answered.find((id) => !asked.includes(id));
  if (unknown !== undefined) {
    return {
      en: `unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${unknown}. Each \`tool_result\` block must have a corresponding \`tool_use\` block in the previous message.`,
      ru: `в блоке \`tool_result\` неизвестный \`tool_use_id\`: ${unknown}. Каждому результату должен соответствовать блок \`tool_use\` в предыдущем сообщении.`,
    };
  }
  const repeated = firstRepeat(answered);
  if (repeated === undefined) return undefined;
  return {
    en: `each tool_use must have a single result. Found multiple \`tool_result\` blocks with id: ${repeated}`,
    ru: `у вызова должен быть ровно один результат, а блоков \`tool_result\` с ID ${repeated} несколько`,
  };
}

function callsFault(turn: Turn, next?: Turn): Fault {
  const blocks = next?.content ?? [];
  // Results count only while they lead the message.
  const end = blocks.findIndex(({ type }) => type !== "tool_result");
  const answered = toolResultsOf(end < 0 ? blocks : blocks.slice(0, end)).map(
    ({ tool_use_id }) => tool_use_id,
  );
  const missing = toolUsesOf(turn.content).flatMap(({ id }) => (answered.includes(id) ? [] : [id]));
  if (missing.length === 0) return undefined;
  return {
    en: `\`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${missing.join(", ")}. Each \`tool_use\` block must have a corresponding \`tool_result\` block in the next message.`,
    ru: `сразу за вызовами нет их результатов: ${missing.join(", ")}. Каждому блоку \`tool_use\` нужен свой блок \`tool_result\` в начале следующего сообщения.`,
  };
}

export function historyFault(messages: Message[]): Fault {
  const malformed = messages.map(contentFault).find(Boolean);
  if (malformed) return malformed;
  const turns = turnsOf(messages);
  const repeated = firstRepeat(turns.flatMap(({ content }) => toolUsesOf(content).map(({ id }) => id)));
  if (repeated !== undefined) {
    return at("messages", {
      en: `\`tool_use\` ids must be unique: ${repeated}`,
      ru: `ID блоков \`tool_use\` не должны повторяться: ${repeated}`,
    });
  }
  const inTurns = (faultOf: (turn: Turn, previous?: Turn, next?: Turn) => Fault) =>
    turns
      .map((turn, index) => at(`messages.${turn.index}`, faultOf(turn, turns[index - 1], turns[index + 1])))
      .find(Boolean);
  const misplaced =
    inTurns(systemFault) ??
    inTurns(endingFault) ??
    inTurns(resultsFault) ??
    inTurns((turn, _, next) => callsFault(turn, next));
  if (misplaced || turns.at(-1)?.role !== "assistant") return misplaced;
  return {
    en: "This model does not support assistant message prefill. The conversation must end with a user message.",
    ru: "Модель не дописывает сообщения с ролью assistant. История должна заканчиваться сообщением с ролью user.",
  };
}
