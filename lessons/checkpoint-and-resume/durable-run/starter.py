# en: Correct, until the process dies. Then it is called again
# en: with the same arguments, and only the store remembers.
# ru: Работает, пока процесс жив. После падения функцию вызовут
# ru: с теми же аргументами, но уцелеет только хранилище.
async def run(run_id, ticket, tools):
    messages = [{"role": "user", "content": ticket}]
    for turn in range(1, 6):
        reply = await model(messages=messages, tools=tools)
        content = reply["content"]
        calls = [b for b in content if b["type"] == "tool_use"]
        if not calls:
            text = "".join(b.get("text", "") for b in content)
            return {"status": "done", "text": text}
        results = []
        for call in calls:
            results.append(await run_call(call))
        messages.append({"role": "assistant", "content": content})
        messages.append({"role": "user", "content": results})
    return {"status": "out_of_turns", "text": ""}


# en: Runs one call and returns its tool_result. If you pass a
# en: key, a tool with side effects gets it as idempotency_key.
# ru: Выполняет вызов и возвращает tool_result. Если передать
# ru: key, пишущий инструмент получит его как idempotency_key.
async def run_call(call, key=None):
    writes = {"issue_refund": issue_refund,
              "create_task": create_task,
              "send_email": send_email}
    result = {"type": "tool_result", "tool_use_id": call["id"]}
    tool = writes.get(call["name"], track_shipment)
    args = dict(call["input"])
    if key and call["name"] in writes:
        args["idempotency_key"] = key
    try:
        return {**result, "content": json.dumps(await tool(args))}
    except ToolError as error:
        return {**result, "content": str(error), "is_error": True}
