async function investigate(job: Job): Promise<Outcome> {
  const reports = new Map<string, Report>();

  const stopAt = Date.now() + job.time_limit_ms - 5000;
  const tools = ["list_orders", "track_shipment"];
  const { questions, token_budget } = job;
  const max_tokens = Math.floor(token_budget / questions.length);
  const started = new Map<string, Promise<void>>();
  const running = new Set<Promise<unknown>>();

  async function ask({ id, brief, after }: Question) {
    if (after) {
      await started.get(after);
      if (!reports.has(after)) return;
      brief += `\nKnown so far: ${reports.get(after).summary}`;
    }
    // en: Wait for a free place, and only then look at the clock.
    // ru: Дождитесь свободного места и лишь потом смотрите на часы.
    while (running.size >= 3) await Promise.race(running);
    const timeout_ms = Math.min(20_000, stopAt - Date.now());
    if (timeout_ms <= 0) return;
    const worker = run_worker({ brief, tools, max_tokens, timeout_ms })
      .then((report) => reports.set(id, report))
      .catch((error) => console.log(id, error.code));
    running.add(worker);
    await worker;
    running.delete(worker);
  }

  for (const question of questions) {
    started.set(question.id, ask(question));
  }
  await Promise.all(started.values());

  const notes = new Map<string, string[]>();
  for (const { findings } of reports.values()) {
    for (const { order_id, note } of findings) {
      notes.set(order_id, [...(notes.get(order_id) ?? []), note]);
    }
  }
  for (const [order_id, all] of notes) {
    await create_task({ order_id, note: all.join("; ") });
  }
  return outcome(job, reports);
}

// en: A question without a report is a gap.
// ru: Вопрос без отчёта попадает в gaps.
function outcome(job: Job, reports: Map<string, Report>): Outcome {
  const ids = job.questions.map(({ id }) => id);
  const gaps = ids.filter((id) => !reports.has(id));
  return { status: gaps.length ? "partial" : "complete", gaps };
}
