async def handle(ticket, tools):
    ticket_id, text = ticket["ticket_id"], ticket["text"]

    # en: Check this answer, then choose a route by its label.
    # ru: Проверьте этот ответ и выберите маршрут по метке.
    print(text, "→", await classify(text))

    await escalate(ticket_id=ticket_id, reason="No routes yet")


SYSTEM = """Classify the ticket. Answer with bare JSON, no code fence:
{"label": "status" | "refund" | "investigate" | "other",
 "order_id": string | null}
Use "investigate" when the customer asks what went wrong."""


# en: One request. Returns the model's text, unchecked.
# ru: Один запрос. Возвращает текст модели без проверки.
async def classify(text):
    messages = [{"role": "user", "content": text}]
    return text_of(await model(system=SYSTEM, messages=messages))


# en: Returns the agent's answer, or None if its turns run out.
# ru: Возвращает ответ агента или None, если ходы кончились.
async def agent(text, tools, turns):
    handlers = {"get_order": get_order, "issue_refund": issue_refund,
                "track_shipment": track_shipment}
    messages = [{"role": "user", "content": text}]
    for _ in range(turns):
        reply = await model(messages=messages, tools=tools)
        content = reply["content"]
        calls = [b for b in content if b["type"] == "tool_use"]
        if not calls:
            return text_of(reply)
        results = []
        for call in calls:
            result = {"type": "tool_result", "tool_use_id": call["id"]}
            try:
                if all(t["name"] != call["name"] for t in tools):
                    raise LookupError("No such tool")
                output = await handlers[call["name"]](call["input"])
                result.update(content=json.dumps(output))
            except (ToolError, LookupError) as error:
                result.update(content=str(error), is_error=True)
            results.append(result)
        messages.append({"role": "assistant", "content": content})
        messages.append({"role": "user", "content": results})
    return None


def text_of(reply):
    return "".join(b.get("text", "") for b in reply["content"])
