const handlers = { get_order, track_shipment };

async function handle(ticket: Ticket, tools: ToolSpec[]) {
  const { ticket_id, text } = ticket;
  const messages: Message[] = [{ role: "user", content: text }];
  for (let turn = 0; turn < 6; turn++) {
    const { role, content } = await model({ messages, tools });
    const calls = content.filter((b) => b.type === "tool_use");
    if (calls.length === 0) {
      const answer = content.map((b) => b.text ?? "").join("");
      console.log(text, "→", answer);
      return send_reply({ ticket_id, text: answer });
    }
    const results = [];
    for (const { id, name, input } of calls) {
      const output = JSON.stringify(await handlers[name](input));
      results.push({
        type: "tool_result",
        tool_use_id: id,
        content: output,
      });
    }
    messages.push({ role, content });
    messages.push({ role: "user", content: results });
  }
  await escalate({ ticket_id, reason: "Out of turns" });
}
