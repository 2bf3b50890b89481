async function implement(job: Job) {
  const messages: Message[] = [];
  const spec = await fs_read({ path: "spec.md" });
  const { files, blocked } = await propose(messages, spec);
  console.log(job, files, blocked);

  // en: Check the paths, apply, test. If the patch falls short,
  // en: revert it and call propose again with the reason.
  // ru: Проверьте пути, примените патч, запустите тесты. Если он
  // ru: не годится, откатите его и передайте причину в propose.
  await writeAll(files);
  return { status: "accepted", reason: "" };
}

// en: Adds your text and the model's reply to the history.
// ru: Добавляет в историю ваш текст и ответ модели.
async function propose(messages: Message[], text: string | null) {
  const system = `Reply with JSON: {"files": {path: new text}},
    or {"blocked": reason} if the spec cannot be met.`;
  messages.push({ role: "user", content: text });
  const { content } = await model({ system, messages });
  messages.push({ role: "assistant", content });
  const json = content.map((block) => block.text ?? "").join("");
  const { files = {}, blocked = "" } = JSON.parse(json);
  return { files: files as Files, blocked: blocked as string };
}

type Files = Record<string, string | null>;

async function writeAll(files: Files) {
  for (const [path, content] of Object.entries(files)) {
    await fs_write({ path, content });
  }
}
