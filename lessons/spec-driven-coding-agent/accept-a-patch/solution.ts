async function implement(job: Job) {
  const messages: Message[] = [];
  let text = await fs_read({ path: "spec.md" });
  // en: Until a patch is tested, no requirement has evidence.
  // ru: Пока ни один патч не проверен, не подтверждено ничего.
  let unmet = job.requirements;
  for (let attempt = 1; attempt <= 5; attempt++) {
    const { files, blocked } = await propose(messages, text);
    if (blocked) return { status: "blocked", reason: blocked };
    const paths = Object.keys(files);
    const outside = paths.filter((p) => !job.writable.includes(p));
    if (outside.length) {
      text = `You may not change ${outside}.`;
      continue;
    }
    const trial = await tryPatch(job, files);
    unmet = trial.unmet;
    if (unmet.length === 0) return { status: "accepted" };
    text = `No passing evidence for ${unmet}. ${trial.details}`;
  }
  return { status: "blocked", reason: `Still unmet: ${unmet}` };
}

// en: Applies the patch, and undoes it if anything is unmet.
// ru: Применяет патч и откатывает его, если что-то не выполнено.
async function tryPatch(job: Job, files: Files) {
  const before: Files = {};
  for (const path in files) before[path] = await fs_read({ path });
  await writeAll(files);
  const results = await run_tests({ suite: "acceptance" });
  const unmet = job.requirements.filter((id) => {
    const tests = results.filter((t) => t.requirement === id);
    return tests.length === 0 || tests.some((t) => !t.passed);
  });
  if (unmet.length > 0) await writeAll(before);
  const shown = results.filter((t) => !t.passed && !t.unseen);
  return { unmet, details: shown.map((test) => test.detail) };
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
