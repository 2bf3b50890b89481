SYSTEM = "Classify the ticket."
SCHEMA = {
    "type": "object",
    "properties": {
        "label": {"type": "string",
                  "enum": ["status", "investigate", "other"]},
        "order_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
    },
    "required": ["label", "order_id"],
    "additionalProperties": False,
}


async def handle(ticket, tools):
    messages = [{"role": "user", "content": ticket["text"]}]
    config = {"format": {"type": "json_schema", "schema": SCHEMA}}
    reply = await model(system=SYSTEM, messages=messages,
                        output_config=config)
    # en: Only a finished reply is sure to match the schema.
    # ru: Схеме точно соответствует только законченный ответ.
    if reply["stop_reason"] != "end_turn":
        return await escalate(ticket_id=ticket["ticket_id"],
                              reason=reply["stop_reason"])
    text = "".join(b.get("text", "") for b in reply["content"])
    answer = json.loads(text)
    print(ticket["text"], "→", answer["label"])

    route = routes[answer["label"].lower()]
    await route(ticket["ticket_id"], answer["order_id"])


async def status(ticket_id, order_id):
    order = await get_order(order_id=order_id)
    parcel = await track_shipment(tracking_id=order["tracking_id"])
    text = f"{order_id}: {parcel['status']}, {parcel['location']}."
    await send_reply(ticket_id=ticket_id, text=text)


async def person(ticket_id, order_id):
    await escalate(ticket_id=ticket_id, reason="No route for this")


routes = {"status": status, "investigate": person, "other": person}
