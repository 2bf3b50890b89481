async function catalogue() {
  const lines: string[] = [];
  for (const path of await fs_list()) {
    if (!path.endsWith("/SKILL.md")) continue;
    // en: 1. One line for each valid skill, not the whole file.
    // ru: 1. По строке на исправный навык, а не весь файл.
    lines.push(`${path}\n${await fs_read({ path })}`);
  }
  return lines.join("\n");
}

async function delegate(claim: string, facts: Data) {
  // en: 2. Do not block. 3. Poll, answer questions, cancel.
  // ru: 2. Не блокируйтесь. 3. Опрашивайте, отвечайте, отменяйте.
  const reply = await rpc("SendMessage", {
    message: message({ text: claim }),
  });
  console.log(reply.result.task);
  return { status: "filed" };
}

// en: The rest is ready. rpc returns { result } or { error }.
// ru: Остальное готово. rpc возвращает { result } или { error }.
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
