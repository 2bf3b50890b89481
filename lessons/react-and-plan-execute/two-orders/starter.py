handlers = {"get_order": get_order, "check_stock": check_stock,
            "reserve_stock": reserve_stock,
            "create_shipment": create_shipment}


async def reship(goal, tools):
    messages = [{"role": "user", "content": goal}]
    for _ in range(10):
        reply = await model(
            messages=messages, tools=tools,
            thinking={"type": "adaptive", "display": "summarized"})
        content = reply["content"]
        for block in content:
            if block["type"] == "thinking":
                print("Thought:", block["thinking"])
        calls = [b for b in content if b["type"] == "tool_use"]
        if not calls:
            return
        results = await asyncio.gather(*map(act, calls))
        messages.append({"role": "assistant", "content": content})
        messages.append({"role": "user", "content": results})


async def act(call):
    try:
        output = await handlers[call["name"]](call["input"])
        content, is_error = json.dumps(output), False
    except ToolError as error:
        content, is_error = error.message, True
    print("  Action:", call["name"], "| Observation:", content)
    return {"type": "tool_result", "tool_use_id": call["id"],
            "content": content, "is_error": is_error}
