const { history, tools } = await load_run({});

const messages = history;

console.log("Tokens:", await count_tokens({ messages }));
try {
  const reply = await model({ messages, tools });
  const move = reply.content.at(-1);
  console.log("Next:", move.name, JSON.stringify(move.input));
} catch (error) {
  console.log("400:", error.message);
}
