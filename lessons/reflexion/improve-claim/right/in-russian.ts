async function claim(facts: string, notes: string[]) {
  const tried: (Report & { draft: string })[] = [];
  let memory = notes.slice(-3);
  while (tried.length < 4) {
    const last = tried.at(-1);
    if (last) {
      const lesson = await ask(
        `Что стоит сделать иначе в следующий раз?\n${facts}\n${JSON.stringify(last)}`,
      );
      memory = [
        ...memory,
        `${lesson} ${last.violations.map(({ code }) => code)}`,
      ].slice(-3);
    }
    const previous = last ? `Прошлый вариант: ${last.draft}` : "";
    const draft = await ask(
      `Составь претензию перевозчику.\n${facts}\n${previous}\n- ${memory.join("\n- ")}`,
    );
    const report = await validate_claim({ draft });
    if (report.passed) {
      await submit_claim({ draft });
      return { status: "submitted", draft };
    }
    tried.push({ ...report, draft });
  }
  return {
    status: "needs_review",
    draft: tried.reduce((a, b) => (b.score >= a.score ? b : a)).draft,
  };
}

async function ask(content: string) {
  const reply = await model({ messages: [{ role: "user", content }] });
  return reply.content.find((block) => block.type === "text")
    .text as string;
}
