async function run(
  ticket: string,
  tools: ToolSpec[],
  limits: Limits,
): Promise<Outcome> {
  const messages: Message[] = [{ role: "user", content: ticket }];
  try {
    // en: 3. Stop after limits.max_turns replies.
    // ru: 3. Остановитесь после limits.max_turns ответов.
    while (true) {
      const ask = () => model({ messages, tools });
      const { content } = await withRetries(ask, limits);
      const calls = content.filter((b) => b.type === "tool_use");
      if (calls.length === 0)
        return { status: "done", text: textOf(content) };

      const results = [];
      for (const call of calls) {
        const result = await runCall(call, limits);
        results.push(result);
        // en: 4. Notice when the run is stuck.
        // ru: 4. Заметьте зацикливание.
      }
      messages.push({ role: "assistant", content });
      messages.push({ role: "user", content: results });
    }
  } catch (error) {
    if (error instanceof OutOfTime) return { status: "deadline" };
    if (isApiError(error)) return { status: "failed" };
    throw error;
  }
}

async function withRetries<T>(send: () => T, limits: Limits) {
  // en: 1. Retry transient errors; throw the others on.
  // en: 2. Throw new OutOfTime() when time is up.
  // ru: 1. Повторяйте при временных ошибках, прочие пробрасывайте.
  // ru: 2. Когда время вышло, бросьте new OutOfTime().
  return await send();
}

// en: Ready to use from here on.
// ru: Дальше всё уже готово.
class OutOfTime extends Error {}

// en: With the SDK at hand, use instanceof Anthropic.APIError
// en: and instanceof Anthropic.APIConnectionError.
// ru: Если SDK под рукой, проверяйте через instanceof классы
// ru: Anthropic.APIError и Anthropic.APIConnectionError.
const isApiError = (error) => "status" in error;
const gotNoResponse = (error) => error.name.startsWith("APIConnection");

const handlers = new Map(Object.entries({ get_order, get_export_status }));

async function runCall(call: ToolUse, limits: Limits) {
  const block = { type: "tool_result", tool_use_id: call.id };
  const handler = handlers.get(call.name);
  try {
    if (!handler) throw new ToolError("unknown", "No such tool");
    const send = () => handler(call.input);
    const output = await withRetries(send, limits);
    return { ...block, content: JSON.stringify(output) };
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    return { ...block, content: error.message, is_error: true };
  }
}

function textOf(content: ContentBlock[]) {
  return content.map((block) => block.text ?? "").join("");
}

function sleep(ms: number) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
