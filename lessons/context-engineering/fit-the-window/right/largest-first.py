# Right: removes the largest pieces first, and only as many as it must.
saved = set()


async def ask(history, limit, tools):
    over = await count_tokens(messages=history) - limit
    if over > 0:
        for message in history:
            message["content"] = [b for b in message["content"] if b["type"] != "thinking"]
        over = await count_tokens(messages=history) - limit
    candidates = [
        (message is history[-1], -len(block.get("text") or block["content"]), place, block)
        for place, (message, block) in enumerate((m, b) for m in history for b in m["content"])
        if block["type"] == "tool_result" or (block["type"] == "text" and message["role"] == "assistant")
    ]
    for *_, block in sorted(candidates):
        if over <= 0:
            break
        before = await size(block)
        if block["type"] == "text":
            block["text"] = "(notes removed)"
        else:
            key = "results/" + block["tool_use_id"]
            if key not in saved:
                await store_put(key=key, value=block["content"])
                saved.add(key)
            block["content"] = f"{block['content'][:30]}... [stored: {key}]"
        over -= before - await size(block)
    return await model(messages=history, tools=tools)


async def size(block):
    return await count_tokens(messages=[{"role": "user", "content": [block]}])
