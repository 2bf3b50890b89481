const facts = `BlueFreight lost shipment TRK-7004
(office chair, $240, invoice INV-1004) 14 days ago.`;

async function ask(system: string, content: string) {
  const messages = [{ role: "user", content }];
  const reply = await model({ system, messages });
  return reply.content.map((block) => block.text ?? "").join("");
}

// en: Each attempt starts afresh: the facts and a note.
// ru: Каждая попытка — с чистого листа: факты и заметка.
async function attempt(title: string, note = "") {
  const draft = await ask("Write a claim.", `${facts}\n${note}`);
  const { score, violations } = await validate_claim({ draft });
  const codes = violations.map(({ code }) => code).join(", ");
  console.log(`${title}: ${score}/100 ${codes}`);
  if (note) console.log(`  ${note}`);
  return { draft, codes };
}

const reflect = (evidence: string) =>
  ask("Reflect: what should change next time?", evidence);

const { draft, codes } = await attempt("First draft");
await attempt("Plain retry");
await attempt("Self-review", await reflect(draft));
await attempt("Reflexion", await reflect(`${draft}\n${codes}`));
