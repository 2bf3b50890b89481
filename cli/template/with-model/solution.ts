async function ask(question: string, tools: ToolSpec[]) {
  const messages: Message[] = [{ role: "user", content: question }];
  const reply = await model({ messages, tools });
  const [call] = reply.content.filter((block) => block.type === "tool_use");
  const result = {
    type: "tool_result",
    tool_use_id: call.id,
    content: JSON.stringify(await list_items()),
  };
  messages.push({ role: "assistant", content: reply.content });
  messages.push({ role: "user", content: [result] });
  const answer = await model({ messages, tools });
  return answer.content.map((block) => block.text ?? "").join("");
}
