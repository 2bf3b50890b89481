// Runs a reply's calls at once, and stops waiting for them at the deadline.
async function run(ticket, tools, { max_turns, deadline_ms }) {
  const never = new Promise(() => {});
  let finish: (outcome: object) => void;
  let isOver = false;
  const outcome = new Promise((resolve) => {
    finish = (value) => {
      isOver = true;
      resolve(value);
    };
  });
  const end = (status, more = {}) => {
    finish({ status, ...more });
    return never;
  };

  async function send(tool, input, attempt = 1) {
    if (isOver) return never;
    if (Date.now() >= deadline_ms) return end("deadline");
    try {
      return { value: await tool(input) };
    } catch (error) {
      const transient = error.status
        ? error.status >= 500 ||
          (error.status === 429 && !error.error.error.details)
        : /^APIConnection/.test(error.name);
      if (!transient || attempt === 4) return { error };
      const asked = Number(error.headers?.get("Retry-After"));
      const pause = (1000 * asked || 250 << attempt) * (1 + Math.random());
      if (Date.now() + pause >= deadline_ms) return end("deadline");
      await new Promise((resolve) => setTimeout(resolve, pause));
      return send(tool, input, attempt + 1);
    }
  }

  const counts = {};
  async function answer({ id, name, input }) {
    const tool = { get_order, get_export_status }[name];
    const { value, error } = tool
      ? await send(tool, input)
      : { error: `${name} is not a tool` };
    const content = error ? String(error) : JSON.stringify(value);
    const key =
      name + JSON.stringify(input, Object.keys(input).sort()) + content;
    counts[key] = (counts[key] ?? 0) + 1;
    if (counts[key] >= 3) return end("stuck");
    return {
      type: "tool_result",
      tool_use_id: id,
      content,
      is_error: !!error,
    };
  }

  async function turn(messages, left) {
    if (left === 0) return end("max_turns");
    const { value: reply } = await send(model, {
      system: "Be brief.",
      messages,
      tools,
    });
    if (!reply) return end("failed");
    const { role, content } = reply;
    if (reply.stop_reason === "end_turn")
      return end("done", {
        text: content.flatMap((block) => block.text ?? []).join("\n"),
      });
    const results = await Promise.all(
      content.filter((block) => block.type === "tool_use").map(answer),
    );
    return turn(
      [...messages, { role, content }, { role: "user", content: results }],
      left - 1,
    );
  }

  const timer = setTimeout(() => end("deadline"), deadline_ms - Date.now());
  turn([{ role: "user", content: ticket }], max_turns);
  return outcome.finally(() => clearTimeout(timer));
}
