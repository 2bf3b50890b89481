const ticket = "NW-1001 is late. Write to anna.berg@example.com.";
const handlers = { issue_refund, create_task, send_email };
// en: The schemas are cut short.
// ru: Схемы инструментов сокращены.
const tools = Object.keys(handlers).map((name) => ({
  name,
  input_schema: { type: "object" },
}));

const saved = await store_get({ key: "run-17" });
const messages = saved ?? [{ role: "user", content: ticket }];
console.log("Starting. Messages:", messages.length);

while (messages.length < 10) {
  const { content } = await model({ messages, tools });
  const calls = content.filter((b) => b.type === "tool_use");
  if (calls.length === 0) {
    console.log(content.map((b) => b.text ?? "").join(""));
    break;
  }
  const results: ToolResult[] = [];
  for (const { id, name, input } of calls) {
    // input.idempotency_key = id;
    // input.idempotency_key = `run-17/${name}`;
    const output = await handlers[name](input);
    results.push({
      type: "tool_result",
      tool_use_id: id,
      content: JSON.stringify(output),
    });
  }
  messages.push({ role: "assistant", content });
  messages.push({ role: "user", content: results });
  await store_put({ key: "run-17", value: messages });
}
