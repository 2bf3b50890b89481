const question = "Where is my order NW-1001?";
const messages: Message[] = [{ role: "user", content: question }];
const tools = [
  {
    name: "get_order",
    description: "Returns an order by its ID.",
    input_schema: {
      type: "object",
      properties: { order_id: { type: "string" } },
      required: ["order_id"],
    },
  },
];

// en: 1. Ask the model, and keep its reply.
// ru: 1. Спрашиваем модель и сохраняем её ответ.
const reply = await model({ messages, tools });
messages.push({ role: "assistant", content: reply.content });

// en: 2. Run each call that it asked for.
// ru: 2. Выполняем каждый вызов, который она запросила.
const results = [];
for (const block of reply.content) {
  if (block.type !== "tool_use") continue;
  const order = await get_order(block.input);
  results.push({
    type: "tool_result",
    tool_use_id: block.id,
    content: JSON.stringify(order),
  });
}

// en: 3. Add the results. The step is over.
// ru: 3. Добавляем результаты. Шаг закончен.
messages.push({ role: "user", content: results });

const answer = await model({ messages, tools });
for (const block of answer.content)
  if (block.type === "text") console.log(block.text);
