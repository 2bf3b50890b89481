const system = "Classify the ticket.";
const schema = {
  type: "object",
  properties: {
    label: { type: "string", enum: ["status", "investigate", "other"] },
    order_id: { anyOf: [{ type: "string" }, { type: "null" }] },
  },
  required: ["label", "order_id"],
  additionalProperties: false,
};

async function handle({ ticket_id, text }: Ticket) {
  const messages = [{ role: "user", content: text }];
  const reply = await model({
    system,
    messages,
    output_config: { format: { type: "json_schema", schema } },
  });
  // en: Only a finished reply is sure to match the schema.
  // ru: Схеме точно соответствует только законченный ответ.
  if (reply.stop_reason !== "end_turn") {
    return escalate({ ticket_id, reason: reply.stop_reason });
  }
  const json = reply.content.find((b) => b.type === "text").text;
  const { label, order_id } = JSON.parse(json);
  console.log(text, "→", label);

  await routes[label.toLowerCase()](ticket_id, order_id);
}

async function status(ticket_id: string, order_id: string) {
  const { tracking_id } = await get_order({ order_id });
  const parcel = await track_shipment({ tracking_id });
  const text = `${order_id}: ${parcel.status}, ${parcel.location}.`;
  await send_reply({ ticket_id, text });
}

async function person(ticket_id: string) {
  await escalate({ ticket_id, reason: "No route for this" });
}

const routes = { status, investigate: person, other: person };
