async function catalogue() {
  const lines: string[] = [];
  for (const path of await fs_list()) {
    if (!path.endsWith("/SKILL.md")) continue;
    const text = await fs_read({ path });
    try {
      const { name, description } = frontMatter(text);
      if (!description) throw new Error("No description");
      lines.push(`- ${name}: ${description} (${path})`);
    } catch (error) {
      console.warn("Skipped", path, String(error));
    }
  }
  return lines.join("\n");
}

const ENDED = /COMPLETED|FAILED|CANCELED|REJECTED/;

async function delegate(claim: string, facts: Data) {
  const deadline = Date.now() + 60_000;
  let task = await send({ text: claim });
  while (!ENDED.test(task.status.state)) {
    const { state, message: question } = task.status;
    if (Date.now() >= deadline) return cancel(task, "timed_out");
    if (state === "TASK_STATE_AUTH_REQUIRED") {
      return cancel(task, "needs_human");
    }
    if (state === "TASK_STATE_INPUT_REQUIRED") {
      const field = dataOf(question).field;
      if (!Object.hasOwn(facts, field)) {
        return cancel(task, "needs_human");
      }
      const ids = { taskId: task.id, contextId: task.contextId };
      await send({ data: { [field]: facts[field] } }, ids);
    }
    await new Promise((resolve) => setTimeout(resolve, 2000));
    task = (await rpc("GetTask", { id: task.id })).result;
  }
  return outcome(task);
}

async function send(part: object, ids = {}) {
  const reply = await rpc("SendMessage", {
    message: { ...message(part), ...ids },
    configuration: { returnImmediately: true },
  });
  return reply.result.task;
}

async function cancel({ id }: Data, status: string) {
  const { error } = await rpc("CancelTask", { id });
  if (!error) return { status };
  // en: It ended before the cancellation arrived. See how.
  // ru: Задача завершилась раньше отмены. Узнаем, чем именно.
  return outcome((await rpc("GetTask", { id })).result);
}

function outcome({ status, artifacts = [] }: Data) {
  if (status.state === "TASK_STATE_COMPLETED") {
    for (const artifact of artifacts) {
      const { claim_id } = dataOf(artifact);
      if (claim_id) return { status: "filed", claim_id };
    }
  }
  return { status: "failed" };
}

// en: rpc returns { result } or { error }.
// ru: rpc возвращает { result } или { error }.
let url: string;
async function rpc(method: string, params: object) {
  const domain = "northpost.example";
  url ??= (await get_agent_card({ domain })).supportedInterfaces.find(
    (one: Data) => one.protocolBinding === "JSONRPC",
  ).url;
  const id = crypto.randomUUID();
  const request = { jsonrpc: "2.0", id, method, params };
  return a2a_send({ url, request });
}

function message(part: object) {
  const messageId = crypto.randomUUID();
  return { messageId, role: "ROLE_USER", parts: [part] };
}

// en: The fields of all the data parts of a message or an artifact.
// ru: Поля из data всех частей сообщения или артефакта.
function dataOf(holder: Data) {
  const parts: Data[] = holder?.parts ?? [];
  return Object.assign({}, ...parts.map((part) => part.data));
}

// en: The front matter's fields. Throws if there is none.
// ru: Поля заголовка. Если заголовка нет, бросает исключение.
function frontMatter(text: string): Record<string, string> {
  const head = /^---\n(.*?)\n---/s.exec(text);
  if (!head) throw new Error("No front matter");
  const fields = [...head[1].matchAll(/^([\w-]+): *(.*)/gm)];
  return Object.fromEntries(fields.map((f) => [f[1], f[2]]));
}

const tools = [
  {
    name: "read_file",
    description: "Reads a skill, or a file that it refers to.",
    input_schema: {
      type: "object",
      properties: { path: { type: "string" } },
    },
  },
];

async function draft_claim(ticket: string) {
  const system = `Read the skill that fits.\n${await catalogue()}`;
  const messages: Message[] = [{ role: "user", content: ticket }];
  for (let step = 0; step < 5; step++) {
    const { content } = await model({ system, messages, tools });
    const calls = content.filter((b) => b.type === "tool_use");
    if (calls.length === 0) {
      return content.map((block) => block.text ?? "").join("");
    }
    const results = [];
    for (const { id, input } of calls) {
      const content = await fs_read(input);
      results.push({ type: "tool_result", tool_use_id: id, content });
    }
    messages.push({ role: "assistant", content });
    messages.push({ role: "user", content: results });
  }
}
