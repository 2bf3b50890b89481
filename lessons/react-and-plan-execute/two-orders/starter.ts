const handlers = {
  get_order,
  check_stock,
  reserve_stock,
  create_shipment,
};

async function reship(goal: string, tools: ToolSpec[]) {
  const messages: Message[] = [{ role: "user", content: goal }];
  for (let turn = 0; turn < 10; turn++) {
    const { role, content } = await model({
      messages,
      tools,
      thinking: { type: "adaptive", display: "summarized" },
    });
    for (const { thinking } of content) {
      if (thinking) console.log("Thought:", thinking);
    }
    const calls = content.filter((b) => b.type === "tool_use");
    if (calls.length === 0) return;
    const results = await Promise.all(calls.map(act));
    messages.push({ role, content });
    messages.push({ role: "user", content: results });
  }
}

async function act({ id, name, input }: ToolUse) {
  let content: string;
  let is_error = false;
  try {
    content = JSON.stringify(await handlers[name](input));
  } catch (error) {
    content = error.message;
    is_error = true;
  }
  console.log("  Action:", name, "| Observation:", content);
  return { type: "tool_result", tool_use_id: id, content, is_error };
}
