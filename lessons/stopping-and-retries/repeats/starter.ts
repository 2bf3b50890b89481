const handlers = { get_order, get_export_status };

async function run(ticket: string, tools: ToolSpec[]) {
  const messages: Message[] = [{ role: "user", content: ticket }];
  const seen: string[] = [];

  for (let turn = 1; turn <= 10; turn++) {
    const { content } = await model({ messages, tools });
    const calls = content.filter((b) => b.type === "tool_use");
    if (!calls.length)
      return console.log("done:", ...content.flatMap((b) => b.text ?? []));

    const results = [];
    for (const { id, name, input } of calls) {
      const output = JSON.stringify(await handlers[name](input));
      console.log(turn, name, output.slice(0, 42));

      // en: What makes two calls "the same"?
      // ru: Какие два вызова считать одинаковыми?
      const key = JSON.stringify([name, input]);
      seen.push(key);
      if (seen.filter((other) => other === key).length === 3)
        return console.log("stuck");

      results.push({
        type: "tool_result",
        tool_use_id: id,
        content: output,
      });
    }
    messages.push({ role: "assistant", content });
    messages.push({ role: "user", content: results });
  }
  console.log("max_turns");
}
