const handlers = { get_order, check_stock, reserve_stock, create_shipment };
const sourceOf = (value: string) => /^\$(\w+)\.(\w+)$/.exec(value);
const needs = ({ args }: Step) =>
  Object.values(args).flatMap((value) => sourceOf(value)?.[1] ?? []);

function isValid(plan: Step[]) {
  const isGrounded = (id: string, path: string[]): boolean => {
    const step = plan.find((step) => step.id === id);
    return (
      !!step &&
      !path.includes(id) &&
      needs(step).every((next) => isGrounded(next, [...path, id]))
    );
  };
  return plan.every(
    ({ id, tool }) =>
      Object.keys(handlers).includes(tool) && isGrounded(id, []),
  );
}

// Reads run together, writes one at a time; a failure stops only the steps that need it.
async function reship(goal: string, tools: ToolSpec[]): Promise<Outcome> {
  const log: Entry[] = [];
  const written = new Map<string, object>();
  const shipments: string[] = [];
  for (let attempt = 0; attempt < 3; attempt++) {
    const reply = await model({
      system:
        "Распиши вызовы списком JSON из {id, tool, args}. Ссылка на результат: $s1.item.",
      messages: [
        {
          role: "user",
          content: `Вот что известно:\n${JSON.stringify({ goal, log }, null, 1)}`,
        },
      ],
      tools,
      tool_choice: { type: "none" },
    });
    const plan: Step[] = JSON.parse(
      reply.content.find((block) => block.type === "text").text,
    );
    if (!isValid(plan)) {
      log.push({ error: "План некорректен" });
      continue;
    }
    const results = new Map<string, object>();
    const started = new Set<Step>();
    const isRead = ({ tool }: Step) =>
      tool === "get_order" || tool === "check_stock";
    async function perform(step: Step) {
      started.add(step);
      const { id, tool } = step;
      const pairs = Object.entries(step.args).map(([name, value]) => {
        const source = sourceOf(value);
        return [name, source ? results.get(source[1])[source[2]] : value];
      });
      const [args, key] = [
        Object.fromEntries(pairs),
        `${tool} ${pairs.sort()}`,
      ];
      if (written.has(key)) return results.set(id, written.get(key));
      try {
        const result = await handlers[tool](args);
        log.push({ tool, args, result });
        results.set(id, result);
        if (!isRead(step)) written.set(key, result);
        if (result.shipment_id) shipments.unshift(result.shipment_id);
      } catch (error) {
        log.push({ tool, args, error: error.code });
      }
    }
    while (true) {
      const ready = plan.filter(
        (step) =>
          !started.has(step) && needs(step).every((id) => results.has(id)),
      );
      if (ready.length === 0) break;
      await Promise.all(
        (ready.some(isRead) ? ready.filter(isRead) : ready.slice(0, 1)).map(
          perform,
        ),
      );
    }
    if (results.size === plan.length) return { status: "done", shipments };
  }
  return { status: "failed", shipments };
}
