// fails: instructions-kept
async function compact(history: Message[], limit: number) {
  const messages = structuredClone(history);
  const fits = async () => (await count_tokens({ messages })) <= limit;
  if (await fits()) return messages;
  for (const m of messages) {
    m.content = m.content.filter((b) => b.type !== "thinking");
  }
  const old = messages.slice(0, -2).flatMap((m) => m.content);
  const lines = old.map((b) => JSON.stringify(b).slice(0, 300));
  const prompt = `Summarize, keeping every rule:\n${lines.join("\n")}`;
  const { content } = await model({
    messages: [{ role: "user", content: prompt }],
  });
  return [
    { role: "user", content: content.slice(-1) },
    ...messages.slice(-2),
  ];
}

async function ask(history: Message[], limit: number, tools) {
  return model({ messages: await compact(history, limit), tools });
}
