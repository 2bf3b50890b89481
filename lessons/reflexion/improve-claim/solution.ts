async function claim(facts: string, notes: string[]) {
  let best = { draft: "", score: -1 };
  for (let round = 1; round <= 4; round++) {
    const draft = await write(facts, notes.slice(-3));
    const report = await validate_claim({ draft });
    if (report.passed) {
      await submit_claim({ draft });
      return { status: "submitted", draft };
    }
    const { score } = report;
    if (score > best.score) best = { draft, score };

    const codes = report.violations.map(({ code }) => code);
    if (round === 4 || codes.includes("FILED_TOO_LATE")) break;
    // en: The codes go in even if the reflection omits them.
    // ru: Коды попадут в заметку, даже если модель их опустит.
    const lesson = await reflect(draft, report);
    notes.push(`Failed: ${codes.join(", ")}. ${lesson}`);
  }
  return { status: "needs_review", draft: best.draft };
}

function write(facts: string, notes: string[]) {
  const system = "Write a claim to the carrier. Heed the notes.";
  return ask(system, [facts, ...notes].join("\n"));
}

function reflect(draft: string, report: Report) {
  const system = "Reflect: what should the next draft change?";
  return ask(system, `${draft}\n${JSON.stringify(report)}`);
}

async function ask(system: string, content: string) {
  const messages = [{ role: "user", content }];
  const reply = await model({ system, messages });
  return reply.content.map((block) => block.text ?? "").join("");
}
