// Right: cuts the full history afresh at every step, and summarises the agent's notes when it can.
async function compact(history: Message[], limit: number) {
  const messages = structuredClone(history);
  const fits = async () => (await count_tokens({ messages })) <= limit;
  if (await fits()) return messages;

  for (const m of messages) {
    m.content = m.content.filter((b) => b.type !== "thinking");
  }
  await mask(messages.slice(0, -1));
  if (await fits()) return messages;

  const notes = blocks(messages.slice(1, -2), "text").map(
    (block) => block.text,
  );
  const prompt = `Summarize: ${notes.join(" ").slice(0, 8000)}`;
  const summary = await model({
    messages: [{ role: "user", content: prompt }],
  }).catch(() => ({ content: [] }));
  for (const message of messages) {
    const calls = blocks([message], "tool_use");
    if (calls.length > 0) message.content = calls;
  }
  messages[0].content.push(...summary.content.slice(-1));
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

function blocks(messages: Message[], type: string) {
  const all = messages.flatMap((message) => message.content);
  return all.filter((block) => block.type === type);
}

async function ask(history: Message[], limit: number, tools) {
  return model({ messages: await compact(history, limit), tools });
}
