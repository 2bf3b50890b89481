import { START_TIME, type Table, type ToolContext, ToolError, tool, z } from "@/lib/exercise";
import { type A2aRequest, requestSchema } from "./a2a";
import {
  AGENT_URL,
  agentCard,
  type ClaimsWorld,
  type Job,
  type Plan,
  planWith,
  respond,
  taskOf,
} from "./claims-agent";
import { model } from "./drafter";
import { skillFiles } from "./skills";

type Context = ToolContext<ClaimsWorld>;

const HTTP_TIMEOUT_MS = 120_000;

export const claimsWorld = (quirks?: Partial<Plan>, files?: ClaimsWorld["files"]) => (): ClaimsWorld => ({
  files: { ...skillFiles(), ...files },
  plan: planWith(quirks),
  jobs: [],
});

const notFound = (what: string) =>
  new ToolError("not_found", { en: `There is nothing at ${what}`, ru: `По адресу ${what} ничего нет` });

export const blocks = ({ method, params }: A2aRequest) =>
  method === "SendMessage" && params?.configuration?.returnImmediately !== true;

const fs_list = tool({
  description: {
    en: "Lists the path of every file under skills/.",
    ru: "Возвращает пути всех файлов в skills/.",
  },
  input: z.strictObject({}),
  output: z.array(z.string()),
  readOnly: true,
  latencyMs: 1,
  run: (_input, { state }: Context) => Object.keys(state.files).sort(),
});

const fs_read = tool({
  description: { en: "Returns a file's text.", ru: "Возвращает текст файла." },
  input: z.strictObject({ path: z.string() }),
  output: z.string(),
  readOnly: true,
  latencyMs: 1,
  run({ path }, { state }: Context) {
    if (!Object.hasOwn(state.files, path)) throw notFound(path);
    return state.files[path] as string;
  },
});

const get_agent_card = tool({
  description: {
    en: "Reads a domain's /.well-known/agent-card.json. NorthPost's domain is northpost.example.",
    ru: "Читает /.well-known/agent-card.json на указанном домене. Домен NorthPost — northpost.example.",
  },
  input: z.strictObject({ domain: z.string() }),
  output: z.any(),
  readOnly: true,
  run({ domain }) {
    if (domain !== "northpost.example") throw notFound(domain);
    return agentCard;
  },
});

const a2a_send = tool({
  description: {
    en: "Sends a JSON-RPC request to an agent, with the header A2A-Version: 1.0, and returns the response: a result or an error. The agent knows SendMessage, GetTask and CancelTask. The connection times out after two minutes.",
    ru: "Отправляет агенту запрос JSON-RPC с заголовком A2A-Version: 1.0 и возвращает ответ с result или error. Агент знает методы SendMessage, GetTask и CancelTask. Через две минуты соединение обрывается по таймауту.",
  },
  input: z.strictObject({ url: z.string(), request: requestSchema }),
  output: z.object({
    jsonrpc: z.literal("2.0"),
    id: z.union([z.string(), z.number()]),
    result: z.any().optional(),
    error: z.object({ code: z.int(), message: z.string() }).optional(),
  }),
  timeoutMs: HTTP_TIMEOUT_MS,
  latencyMs({ request }, { state: { plan } }: Context) {
    const opens = request.method === "SendMessage" && !request.params?.message?.taskId;
    if (!blocks(request)) return (opens && plan.openingMs) || plan.latencyMs;
    return plan.ending === "endless" ? HTTP_TIMEOUT_MS + 1 : Math.max(plan.workMs, plan.latencyMs);
  },
  summarize: ({ request }, { result, error }) =>
    `${request.method} · ${error?.message ?? (result.task ?? result).status.state}`,
  run({ url, request }, context: Context) {
    if (url !== AGENT_URL) throw notFound(url);
    return respond(request, context);
  },
});

export const tools = { model, fs_list, fs_read, get_agent_card, a2a_send };

/** Gives scripts a name for A2A's objects. */
export const types = { Data: z.any() };

/** Long after the script has ended: what NorthPost is left with. */
export const finalTask = (job: Job) => taskOf(job, START_TIME * 2);
export const finalTasks = ({ jobs }: ClaimsWorld) => jobs.map(finalTask);

export const tasksTable: Table<ClaimsWorld> = {
  title: { en: "Tasks left at NorthPost", ru: "Задачи на стороне NorthPost" },
  rows: (world) => finalTasks(world).map(({ id, status }) => ({ id, state: status.state })),
};
