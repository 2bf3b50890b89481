import { doc, type Table, type ToolContext, ToolError, tool, z } from "@/lib/exercise";
import { createTask, tasksTable } from "@/lib/world/northwind";
import { findingSchema, type Inquiry, type Investigation } from "./carriers";

type Context = ToolContext<Investigation>;

const READS = ["list_orders", "track_shipment"] as const;
const TROUBLE_MS = { crashes: 4000, hangs: 600_000, wanders: undefined };
/** Three helpers, each of which starts three more. A real tree need not stop there. */
const DESCENDANTS = 3 + 9;

const create_task = createTask<Investigation>();

export const assignmentSchema = z.strictObject({
  brief: doc(z.string(), { en: "All that the worker knows", ru: "Всё, что будет знать субагент" }),
  tools: z.array(z.enum([...READS, "create_task", "run_worker"])).meta({ ts: "string[]" }),
  max_tokens: doc(z.number().positive(), {
    en: "The most that this worker may spend. Its own workers are not counted",
    ru: "Предел расходов субагента. Расходы его собственных субагентов сюда не входят",
  }),
  timeout_ms: doc(z.number().positive(), {
    en: "Stops the worker; nothing else does",
    ru: "Единственный способ остановить субагента",
  }).optional(),
});

/** The last one, since a brief may quote an earlier question as background. */
export const inquiryIn = ({ inquiries }: Investigation, brief: string) =>
  inquiries.findLast((inquiry) => brief.includes(inquiry.brief));

export const lacksClue = ({ inquiries }: Investigation, { after }: Inquiry, brief: string) =>
  inquiries.some(({ id, summary }) => id === after && !brief.includes(summary));

function fail(code: string, en: string, ru: string): never {
  throw new ToolError(code, { en, ru });
}

function work({ brief, tools, max_tokens }: z.infer<typeof assignmentSchema>, context: Context) {
  const { state } = context;
  const inquiry = inquiryIn(state, brief);
  if (!inquiry)
    fail("unclear_brief", "The brief contains none of the questions", "В задании нет ни одного из вопросов");
  if (!READS.every((name) => tools.includes(name))) {
    fail("missing_tool", `The worker needs ${READS.join(" and ")}`, `Субагенту нужны ${READS.join(" и ")}`);
  }
  const { id: question, trouble, summary } = inquiry;
  const appetite = trouble ? Infinity : inquiry.tokens;
  const tokens = Math.min(appetite, Math.floor(max_tokens));
  state.workers.push({ question, started_by: "script", tokens });
  for (let count = 0; count < (tools.includes("run_worker") ? DESCENDANTS : 0); count++) {
    state.workers.push({ question, started_by: "worker", tokens: inquiry.tokens });
  }
  if (trouble === "crashes")
    fail("worker_failed", `The ${question} portal is down`, `Портал ${question} не работает`);
  if (trouble === "hangs")
    fail("worker_failed", `${question} never answered`, `${question} так и не ответил`);
  if (appetite > max_tokens)
    fail(
      "out_of_tokens",
      "The worker spent max_tokens without an answer",
      "Субагент потратил max_tokens и не нашёл ответа",
    );
  if (lacksClue(state, inquiry, brief))
    return { summary: "I found no such pallet.", findings: [], tokens_used: tokens };

  if (tools.includes("create_task"))
    for (const finding of inquiry.findings) create_task.run(finding, context);
  return { summary, findings: inquiry.findings, tokens_used: tokens };
}

export const tools = {
  run_worker: tool({
    description: {
      en: "Runs an agent with an empty history on one brief. The worker is scripted: it looks for a question’s text in the brief, and uses every tool that it is given. Fails with worker_failed, out_of_tokens or timeout.",
      ru: "Запускает агента с пустой историей на одно задание. Субагент учебный: ищет в задании текст вопроса и пользуется всеми выданными инструментами. Возможные ошибки: worker_failed, out_of_tokens, timeout.",
    },
    input: assignmentSchema,
    output: z
      .object({ summary: z.string(), findings: z.array(findingSchema), tokens_used: z.number() })
      .meta({ title: "Report" }),
    latencyMs({ brief }, { state }: Context) {
      const inquiry = inquiryIn(state, brief);
      return (inquiry?.trouble && TROUBLE_MS[inquiry.trouble]) ?? inquiry?.durationMs ?? 1000;
    },
    timeoutMs: ({ timeout_ms }) => timeout_ms,
    run: work,
  }),
  create_task,
};

export const tokensSpent = ({ workers }: Investigation) =>
  workers.reduce((sum, { tokens }) => sum + tokens, 0);

export const tables: Table<Investigation>[] = [
  tasksTable(),
  { title: { en: "Workers", ru: "Субагенты" }, rows: ({ workers }) => workers },
];
