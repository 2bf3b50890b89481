async function compact(history: Message[], limit: number) {
  // en: Build on the last request, so that new thinking stays valid.
  // ru: Продолжаем прошлый запрос: так новые размышления уцелеют.
  const sent = (await store_get({ key: "sent" })) ?? [];
  const news = structuredClone(history.slice(sent.length));
  const messages = await cut([...sent, ...news], limit);
  await store_put({ key: "sent", value: messages });
  return messages;
}

async function cut(messages: Message[], limit: number) {
  const fits = async () => (await count_tokens({ messages })) <= limit;
  if (await fits()) return messages;

  // en: The API refuses thinking that comes after an edit.
  // ru: Размышления, которые стоят после правки, API не примет.
  for (const m of messages) {
    m.content = m.content.filter((b) => b.type !== "thinking");
  }
  await mask(messages.slice(0, -1));
  if (await fits()) return messages;

  // en: Drop what the agent said before its calls.
  // ru: Убираем комментарии агента перед вызовами.
  for (const message of messages) {
    const calls = blocks([message], "tool_use");
    if (calls.length > 0) message.content = calls;
  }
  if (await fits()) return messages;

  await mask(messages.slice(-1));
  return messages;
}

async function mask(messages: Message[]) {
  for (const result of blocks(messages, "tool_result")) {
    const key = result.tool_use_id;
    const placeholder = `[stored: ${key}]`;
    if (result.content.length <= placeholder.length) continue;
    await store_put({ key, value: result.content });
    result.content = placeholder;
  }
}

// en: The blocks of one type in these messages, not copies.
// ru: Блоки одного типа из этих сообщений, без копирования.
function blocks(messages: Message[], type: string) {
  const all = messages.flatMap((message) => message.content);
  return all.filter((block) => block.type === type);
}

// en: The agent's loop calls this with the full history.
// ru: Цикл агента вызывает эту функцию с полной историей.
async function ask(history: Message[], limit: number, tools) {
  return model({ messages: await compact(history, limit), tools });
}
