async function buildRequest(state: State) {
  const tools = await list_tools({});
  tools.sort((a, b) => (a.name < b.name ? -1 : 1));
  const system = [marked(text(state.policy)), text(state.customer)];
  const messages = structuredClone(state.messages);
  // en: Each question keeps the time it was first sent with.
  // ru: При каждом вопросе остаётся время первой отправки.
  for (const [index, { role, content }] of messages.entries()) {
    if (role === "user" && content[0].type === "text") {
      content.push(text(`The time is ${state.times[index]}.`));
    }
  }
  const blocks = messages.at(-1).content;
  blocks.push(marked(blocks.pop()));
  return { tools, system, messages };
}

function cost(usage: Usage, prices: Prices) {
  const total =
    usage.input_tokens * prices.input +
    usage.cache_creation_input_tokens * prices.cache_write +
    usage.cache_read_input_tokens * prices.cache_read +
    usage.output_tokens * prices.output;
  return total / 1_000_000;
}

function text(text: string): TextBlock {
  return { type: "text", text };
}

// en: A copy of a block, with a cache breakpoint on it.
// ru: Копия блока с точкой кеширования.
function marked(block) {
  return { ...block, cache_control: { type: "ephemeral" } };
}

// en: The agent's loop calls this at every step.
// ru: Цикл агента вызывает эту функцию на каждом шаге.
async function ask(state: State) {
  const reply = await model(await buildRequest(state));
  console.log(JSON.stringify(reply.usage));
  return reply;
}
