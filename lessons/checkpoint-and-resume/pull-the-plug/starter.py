ticket = "NW-1001 is late. Write to anna.berg@example.com."
handlers = {"issue_refund": issue_refund,
            "create_task": create_task, "send_email": send_email}
# en: The schemas are cut short.
# ru: Схемы инструментов сокращены.
tools = [{"name": name, "input_schema": {"type": "object"}}
         for name in handlers]

saved = await store_get(key="run-17")
messages = saved or [{"role": "user", "content": ticket}]
print("Starting. Messages:", len(messages))

while len(messages) < 10:
    reply = await model(messages=messages, tools=tools)
    content = reply["content"]
    calls = [b for b in content if b["type"] == "tool_use"]
    if not calls:
        print("".join(b.get("text", "") for b in content))
        break
    results = []
    for call in calls:
        name, args = call["name"], call["input"]
        # args["idempotency_key"] = call["id"]
        # args["idempotency_key"] = f"run-17/{name}"
        output = await handlers[name](args)
        results.append({"type": "tool_result",
                        "tool_use_id": call["id"],
                        "content": json.dumps(output)})
    messages.append({"role": "assistant", "content": content})
    messages.append({"role": "user", "content": results})
    await store_put(key="run-17", value=messages)
