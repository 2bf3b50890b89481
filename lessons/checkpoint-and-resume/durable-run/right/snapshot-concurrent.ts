async function run(run_id, ticket, tools) {
  const state = (await store_get({ key: run_id })) ?? {
    messages: [{ role: "user", content: ticket }],
    results: {},
    turns: 0,
  };
  const { messages, results } = state;
  const save = () => store_put({ key: run_id, value: state });
  while (true) {
    if (messages.at(-1).role === "user") {
      if (state.turns++ >= 5) return { status: "out_of_turns" };
      const { content } = await model({ tools, messages });
      messages.push({ role: "assistant", content });
      await save();
    }
    const { content } = messages.at(-1);
    const calls = content.filter((b) => b.type === "tool_use");
    const text = content.map((b) => b.text ?? "").join("");
    if (!calls.length) return { status: "done", text };
    const answers = calls.map(async (call) => {
      results[call.id] ??= await runCall(call, call.id);
      await save();
      return results[call.id];
    });
    messages.push({ role: "user", content: await Promise.all(answers) });
  }
}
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
