const system = [
  'Reply with JSON: {"files": {path: new text}}.',
  // 'If you cannot, reply {"blocked": reason}.',
].join(" ");
const spec = await fs_read({ path: "spec.md" });
const messages: Message[] = [{ role: "user", content: spec }];

for (let attempt = 1; attempt <= 3; attempt++) {
  const { content } = await model({ system, messages });
  const json = content.map((block) => block.text ?? "").join("");
  const { files, blocked } = JSON.parse(json);
  if (blocked) {
    console.log("Blocked:", blocked);
    break;
  }
  console.log(`Patch ${attempt}:`, Object.keys(files));
  for (const path in files) {
    await fs_write({ path, content: files[path] });
  }

  const results = await run_tests({ suite: "examples" });
  const failed = results.filter((test) => !test.passed);
  if (failed.length === 0) {
    console.log("All green. Shipping:");
    console.log(await fs_read({ path: "src/refund.js" }));
    break;
  }
  const feedback = failed
    .map((test) => `${test.requirement} fails. ${test.detail}`)
    .join("\n");
  console.log(feedback);
  messages.push({ role: "assistant", content });
  messages.push({ role: "user", content: feedback });
}
