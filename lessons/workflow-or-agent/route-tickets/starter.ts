async function handle(ticket: Ticket, tools: ToolSpec[]) {
  const { ticket_id, text } = ticket;

  // en: Check this answer, then choose a route by its label.
  // ru: Проверьте этот ответ и выберите маршрут по метке.
  console.log(text, "→", await classify(text));

  await escalate({ ticket_id, reason: "No routes yet" });
}

const system = `Classify the ticket. Answer with bare JSON, no code fence:
{"label": "status" | "refund" | "investigate" | "other",
 "order_id": string | null}
Use "investigate" when the customer asks what went wrong.`;

// en: One request. Returns the model's text, unchecked.
// ru: Один запрос. Возвращает текст модели без проверки.
async function classify(text: string) {
  const messages = [{ role: "user", content: text }];
  return textOf(await model({ system, messages }));
}

// en: Returns the agent's answer, or null if its turns run out.
// ru: Возвращает ответ агента или null, если ходы кончились.
async function agent(text: string, tools: ToolSpec[], turns: number) {
  const handlers = { get_order, track_shipment, issue_refund };
  const messages: Message[] = [{ role: "user", content: text }];
  for (let turn = 0; turn < turns; turn++) {
    const reply = await model({ messages, tools });
    const calls = reply.content.filter((b) => b.type === "tool_use");
    if (calls.length === 0) return textOf(reply);
    const results = [];
    for (const { id, name, input } of calls) {
      const result = { type: "tool_result", tool_use_id: id };
      try {
        if (!tools.some((tool) => tool.name === name)) {
          throw new Error("No such tool");
        }
        const content = JSON.stringify(await handlers[name](input));
        results.push({ ...result, content });
      } catch ({ message }) {
        results.push({ ...result, content: message, is_error: true });
      }
    }
    messages.push({ role: "assistant", content: reply.content });
    messages.push({ role: "user", content: results });
  }
  return null;
}

function textOf(reply: ModelReply) {
  return reply.content.map((block) => block.text ?? "").join("");
}
