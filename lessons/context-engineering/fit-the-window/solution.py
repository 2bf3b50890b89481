from copy import deepcopy


async def compact(history, limit):
    # en: Build on the last request, so that new thinking stays valid.
    # ru: Продолжаем прошлый запрос: так новые размышления уцелеют.
    sent = await store_get(key="sent") or []
    news = deepcopy(history[len(sent) :])
    messages = await cut(sent + news, limit)
    await store_put(key="sent", value=messages)
    return messages


async def cut(messages, limit):
    async def fits():
        return await count_tokens(messages=messages) <= limit

    if await fits():
        return messages

    # en: The API refuses thinking that comes after an edit.
    # ru: Размышления, которые стоят после правки, API не примет.
    for m in messages:
        kept = [b for b in m["content"] if b["type"] != "thinking"]
        m["content"] = kept
    await mask(messages[:-1])
    if await fits():
        return messages

    # en: Drop what the agent said before its calls.
    # ru: Убираем комментарии агента перед вызовами.
    for message in messages:
        if calls := blocks([message], "tool_use"):
            message["content"] = calls
    if await fits():
        return messages

    await mask(messages[-1:])
    return messages


async def mask(messages):
    for result in blocks(messages, "tool_result"):
        key = result["tool_use_id"]
        placeholder = f"[stored: {key}]"
        if len(result["content"]) > len(placeholder):
            await store_put(key=key, value=result["content"])
            result["content"] = placeholder


# en: The blocks of one type in these messages, not copies.
# ru: Блоки одного типа из этих сообщений, без копирования.
def blocks(messages, kind):
    every = [block for m in messages for block in m["content"]]
    return [block for block in every if block["type"] == kind]


# en: The agent's loop calls this with the full history.
# ru: Цикл агента вызывает эту функцию с полной историей.
async def ask(history, limit, tools):
    messages = await compact(history, limit)
    return await model(messages=messages, tools=tools)
