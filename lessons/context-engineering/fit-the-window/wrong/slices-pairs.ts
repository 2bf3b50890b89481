// fails: valid-requests
async function compact(history: Message[], limit: number) {
  const messages = structuredClone(history);
  const fits = async () => (await count_tokens({ messages })) <= limit;
  if (await fits()) return messages;
  for (const m of messages) {
    m.content = m.content.filter((b) => b.type !== "thinking");
  }
  return [messages[0], ...messages.slice(-3)];
}

async function ask(history: Message[], limit: number, tools) {
  return model({ messages: await compact(history, limit), tools });
}
