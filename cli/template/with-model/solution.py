async def ask(question, tools):
    messages = [{"role": "user", "content": question}]
    reply = await model(messages=messages, tools=tools)
    [call] = [b for b in reply["content"] if b["type"] == "tool_use"]
    result = {
        "type": "tool_result",
        "tool_use_id": call["id"],
        "content": json.dumps(await list_items()),
    }
    messages.append({"role": "assistant", "content": reply["content"]})
    messages.append({"role": "user", "content": [result]})
    answer = await model(messages=messages, tools=tools)
    return "".join(b.get("text", "") for b in answer["content"])
