async function run(run_id: string, ticket: string, tools: ToolSpec[]) {
  const messages: Message[] = [{ role: "user", content: ticket }];
  for (let turn = 1; turn <= 5; turn++) {
    const { content } = await once(`${run_id}/${turn}`, () =>
      model({ messages, tools }),
    );
    const calls = content.filter((b) => b.type === "tool_use");
    if (calls.length === 0) {
      const text = content.map((b) => b.text ?? "").join("");
      return { status: "done", text };
    }
    const results: ToolResult[] = [];
    for (const call of calls) {
      const key = `${run_id}/${turn}/${results.length}`;
      results.push(await once(key, () => runCall(call, key)));
    }
    messages.push({ role: "assistant", content });
    messages.push({ role: "user", content: results });
  }
  return { status: "out_of_turns", text: "" };
}

// en: Replays the journal's entry, or does the work and saves it.
// ru: Берёт запись из журнала, а если её нет — делает и пишет.
async function once<T>(key: string, work: () => Promise<T>) {
  const saved: T | null = await store_get({ key });
  if (saved !== null) return saved;
  const value = await work();
  await store_put({ key, value });
  return value;
}

// en: Runs one call and returns its tool_result. If you pass a
// en: key, a tool with side effects gets it as idempotency_key.
// ru: Выполняет вызов и возвращает tool_result. Если передать
// ru: key, пишущий инструмент получит его как idempotency_key.
async function runCall(call: ToolUse, key?: string) {
  const writes = { issue_refund, create_task, send_email };
  const result = { type: "tool_result", tool_use_id: call.id };
  try {
    const write = writes[call.name];
    const output = write
      ? await write({ ...call.input, idempotency_key: key })
      : await track_shipment(call.input);
    return { ...result, content: JSON.stringify(output) };
  } catch (error) {
    return { ...result, content: String(error), is_error: true };
  }
}
