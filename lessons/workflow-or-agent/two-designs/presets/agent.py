handlers = {"get_order": get_order,
            "track_shipment": track_shipment}


async def handle(ticket, tools):
    ticket_id = ticket["ticket_id"]
    messages = [{"role": "user", "content": ticket["text"]}]
    for _ in range(6):
        reply = await model(messages=messages, tools=tools)
        content = reply["content"]
        calls = [b for b in content if b["type"] == "tool_use"]
        if not calls:
            text = "".join(b.get("text", "") for b in content)
            print(ticket["text"], "→", text)
            return await send_reply(ticket_id=ticket_id, text=text)
        results = []
        for call in calls:
            output = await handlers[call["name"]](call["input"])
            results.append({"type": "tool_result",
                            "tool_use_id": call["id"],
                            "content": json.dumps(output)})
        messages.append({"role": "assistant", "content": content})
        messages.append({"role": "user", "content": results})
    await escalate(ticket_id=ticket_id, reason="Out of turns")
