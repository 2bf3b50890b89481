async def step(messages, tools):
    reply = await model(messages=messages, tools=tools)
    content = reply["content"]
    messages.append({"role": "assistant", "content": content})

    results = []
    for block in content:
        if block["type"] == "tool_use":
            results.append(await run_call(block, tools))
    if results:
        messages.append({"role": "user", "content": results})
    return messages


async def run_call(call, tools):
    handler = handlers.get(call["name"])
    if handler is None:
        names = ", ".join(handlers)
        return result(call, f"No such tool. Use: {names}", True)
    missing = missing_args(call, tools)
    if missing:
        return result(call, f"Missing arguments: {missing}", True)
    try:
        output = await handler(call["input"])
        return result(call, json.dumps(output))
    except Exception as error:
        return result(call, str(error), True)


handlers = {"get_order": get_order, "get_customer": get_customer}


# en: The required arguments that a call lacks.
# ru: Обязательные аргументы, которых нет в вызове.
def missing_args(call, tools):
    specs = {tool["name"]: tool["input_schema"] for tool in tools}
    required = specs.get(call["name"], {}).get("required", [])
    return [name for name in required if name not in call["input"]]


def result(call, content, is_error=False):
    return {"type": "tool_result", "tool_use_id": call["id"],
            "content": content, "is_error": is_error}
