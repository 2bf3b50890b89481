// fails: stopping
async function claim(facts: string, notes: string[]) {
  const content = ["Write a claim.", facts, ...notes].join("\n");
  const reply = await model({ messages: [{ role: "user", content }] });
  const draft = reply.content.map((block) => block.text ?? "").join("");
  await validate_claim({ draft });
  return { status: "needs_review", draft };
}
