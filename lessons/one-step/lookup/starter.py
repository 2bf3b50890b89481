question = "Where is my order NW-1001?"
messages = [{"role": "user", "content": question}]
tools = [{
    "name": "get_order",
    "description": "Returns an order by its ID.",
    "input_schema": {
        "type": "object",
        "properties": {"order_id": {"type": "string"}},
        "required": ["order_id"],
    },
}]

# en: 1. Ask the model, and keep its reply.
# ru: 1. Спрашиваем модель и сохраняем её ответ.
reply = await model(messages=messages, tools=tools)
messages.append({"role": "assistant", "content": reply["content"]})

# en: 2. Run each call that it asked for.
# ru: 2. Выполняем каждый вызов, который она запросила.
results = []
for block in reply["content"]:
    if block["type"] != "tool_use":
        continue
    order = await get_order(block["input"])
    results.append({
        "type": "tool_result",
        "tool_use_id": block["id"],
        "content": json.dumps(order),
    })

# en: 3. Add the results. The step is over.
# ru: 3. Добавляем результаты. Шаг закончен.
messages.append({"role": "user", "content": results})

answer = await model(messages=messages, tools=tools)
for block in answer["content"]:
    if block["type"] == "text":
        print(block["text"])
