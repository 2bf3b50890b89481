// Right: masks the newest of the old results first, so that the thinking before the cut survives.
let messages: Message[] = [];

async function ask(history: Message[], limit: number, tools) {
  messages = [...messages, ...history.slice(messages.length)];
  const places = [...messages.keys()].reverse();
  const older = places.slice(1);
  const cuts = [
    ...older.map((place) => ({ place, type: "tool_result" })),
    ...older
      .filter((place) => place % 2)
      .map((place) => ({ place, type: "text" })),
    { place: places[0], type: "tool_result" },
  ];
  for (const { place, type } of cuts) {
    const long = messages[place].content.filter(
      (b) => b.type === type && (b.text ?? b.content).length > 100,
    );
    if (long.length === 0) continue;
    if ((await count_tokens({ messages })) <= limit) break;
    for (const block of long) {
      if (type === "text") block.text = "…";
      else {
        await store_put({ key: block.tool_use_id, value: block.content });
        block.content = `[stored: ${block.tool_use_id}]`;
      }
    }
    for (const later of messages.slice(place + 1)) {
      later.content = later.content.filter((b) => b.type !== "thinking");
    }
  }
  return model({ messages, tools, cache_control: { type: "ephemeral" } });
}
