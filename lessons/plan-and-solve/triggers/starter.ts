const { problem, amounts } = await get_case({ case_id: "RET-31" });
const task = `${problem}\nCents: ${JSON.stringify(amounts)}`;

const instructions = [
  "Think step by step.",
  "Write a plan, then carry it out.",
  "List the variables, write a plan, then carry it out.",
];

for (const instruction of instructions) {
  // en: One request each. The plan never leaves the reply.
  // ru: По одному запросу. План остаётся внутри ответа.
  const content = `${task}\n${instruction}`;
  const reply = await model({
    messages: [{ role: "user", content }],
  });
  const text = reply.content.map((b) => b.text ?? "").join("");
  console.log(`> ${instruction}\n${text}\n`);
}
