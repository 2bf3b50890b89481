const PAUSE_SECONDS = 30;
const STAMP = false;
const DROP_THINKING = false;
const policy = await get_policy({});
const cache_control = { type: "ephemeral" };
const history: Message[] = [];

for (const goods of ["lamps", "kettles", "books", "shoes"]) {
  const time = STAMP ? new Date().toISOString() : "";
  const text = `How long do I have to return ${goods}?`;
  // en: Only the newest block carries the breakpoint.
  // ru: Точка кеширования стоит только на последнем блоке.
  const content = [{ type: "text", text, cache_control }];
  const reply = await model({
    system: time + policy,
    messages: [...history, { role: "user", content }],
  });
  history.push({ role: "user", content: text });
  const said = reply.content.filter(
    (block) => !(DROP_THINKING && block.type === "thinking"),
  );
  history.push({ role: "assistant", content: said });

  const { usage } = reply;
  console.log(
    "read",
    usage.cache_read_input_tokens,
    "written",
    usage.cache_creation_input_tokens,
    "plain",
    usage.input_tokens,
  );
  await new Promise((r) => setTimeout(r, PAUSE_SECONDS * 1000));
}
