const schema = {
  type: "object",
  properties: {
    label: {
      type: "string",
      enum: ["status", "refund", "investigate", "other"],
    },
    order_id: { anyOf: [{ type: "string" }, { type: "null" }] },
    reason: { type: "string" },
  },
  required: ["label", "order_id", "reason"],
  additionalProperties: false,
};

const textOf = (reply: ModelReply) =>
  reply.content.map((block) => block.text ?? "").join("");

async function handle({ ticket_id, text }: Ticket, tools: ToolSpec[]) {
  try {
    await send_reply({ ticket_id, text: await answer(text, tools) });
  } catch (error) {
    await escalate({ ticket_id, reason: error.message });
  }
}

async function answer(text: string, tools: ToolSpec[]) {
  const named: string[] = text.match(/NW-\d+/g) ?? [];
  if (named.length === 0) throw new Error("В обращении нет номера заказа");
  const reply = await model({
    system: "Определи, чего хочет покупатель и о каком заказе речь.",
    messages: [{ role: "user", content: `<ticket>\n${text}\n</ticket>` }],
    output_config: { format: { type: "json_schema", schema } },
  });
  if (reply.stop_reason !== "end_turn") throw new Error(reply.stop_reason);
  const { label, order_id, reason } = JSON.parse(textOf(reply));
  const route = label.toLowerCase();
  if (route === "other") throw new Error(reason);
  if (!named.includes(order_id))
    throw new Error("Этого номера нет в обращении");
  const { tracking_id, amount_cents } = await get_order({ order_id });
  if (route === "investigate") return investigate(text, tools);

  const { status, days_late } = await track_shipment({ tracking_id });
  if (route === "status") return `Статус отправления: ${status}.`;
  if (status !== "lost" && (status !== "delayed" || days_late < 7)) {
    return `Статус: ${status}. Если посылка потеряется или опоздает на неделю, мы вернём деньги.`;
  }
  await issue_refund({ order_id, amount_cents });
  return `Статус: ${status}. Деньги вернули.`;
}

async function investigate(text: string, all: ToolSpec[]) {
  const reads = { get_order, track_shipment };
  const tools = all.filter(({ name }) => name in reads);
  const messages: Message[] = [{ role: "user", content: text }];
  for (let turn = 0; turn < 6; turn++) {
    const reply = await model({
      system: "Выясни, где посылка.",
      messages,
      tools,
    });
    if (reply.stop_reason === "end_turn") return textOf(reply);
    const results = [];
    for (const { id, name, input } of reply.content.filter(
      (block) => block.type === "tool_use",
    )) {
      const result = { type: "tool_result", tool_use_id: id };
      try {
        results.push({
          ...result,
          content: JSON.stringify(await reads[name](input)),
        });
      } catch (error) {
        results.push({ ...result, content: error.message, is_error: true });
      }
    }
    messages.push(
      { role: "assistant", content: reply.content },
      { role: "user", content: results },
    );
  }
  throw new Error("У агента кончились ходы");
}
