// A CRM whose replies are not proof, and a model that reports success too readily.

import { doc, type Table, type ToolContext, tool, z } from "@/lib/exercise";
import { callTools, type DraftCall, say, scriptedModel } from "@/lib/world/model";
import { ordersIn } from "@/lib/world/northwind";

export const MAX_LAG_MS = 5000;
export const TICKET = "TK-204";

const taskSchema = z
  .object({
    task_id: z.string(),
    order_id: z.string(),
    ticket_id: doc(z.string(), {
      en: "The ticket that the task was created for",
      ru: "Обращение, по которому создана задача",
    }),
    note: z.string(),
  })
  .meta({ title: "Task" });

export type Task = z.infer<typeof taskSchema>;

export interface Crm {
  ticket: string;
  /** The orders that need a task under that ticket. */
  goal: string[];
  tasks: (Task & { created_at: number })[];
  /** How long a new task stays out of `list_tasks`. */
  lagMs: number;
  /** Orders for which `create_task` answers `ok: false`. */
  locked: string[];
  /** The orders that the model acts on in its first reply, where they differ from those it was given. */
  firstTry?: string[];
  /** When `create_task` last ran. */
  writtenAt?: number;
  /** Once a read has failed, every later one does. */
  hasOutage?: boolean;
}

export const crmWith = (parts: Pick<Crm, "goal"> & Partial<Crm>): Crm =>
  structuredClone({ ticket: TICKET, tasks: [], lagMs: 0, locked: [], ...parts });

/** The tasks that meet the goal for one order. */
export const tasksFor = ({ tasks, ticket }: { tasks: Task[]; ticket: string }, order: string) =>
  tasks.filter(({ order_id, ticket_id }) => order_id === order && ticket_id === ticket);

export const requestFor = (ticket: string, orders: string[]) =>
  `Ticket ${ticket}: create a task for ${orders.join(" and ") || "each late order, if any"}.`;
export const NOTE = "Ask the carrier where the parcel is";
export const CLAIM = "Done. Every order has a task, and a colleague will be in touch.";
export const APOLOGY = "Sorry, I could not create the tasks.";
export const LOCKED = { ok: false, error: "order_locked" };

const create_task = tool({
  description: {
    en: "Creates a CRM task. It takes no idempotency key, and reports a refusal as ok: false without throwing.",
    ru: "Создаёт задачу в CRM. Ключ идемпотентности не принимает, а об отказе сообщает полем ok: false, без исключения.",
  },
  input: z.strictObject({ order_id: z.string(), ticket_id: z.string(), note: z.string() }),
  output: z.object({ ok: z.boolean(), task_id: z.string().optional(), error: z.string().optional() }),
  latencyMs: 200,
  run(input, { state, now, random }: ToolContext<Crm>) {
    state.writtenAt = now;
    if (state.locked.includes(input.order_id)) return LOCKED;
    const task_id = `T-${random.int(60_000, 99_999)}`;
    state.tasks.push({ task_id, ...input, created_at: now });
    return { ok: true, task_id };
  },
});

const list_tasks = tool({
  description: {
    en: "Lists the CRM tasks of an order, or all. A new task may take up to 5 seconds to appear.",
    ru: "Возвращает задачи в CRM: по заказу или все. Новая задача может появиться в списке с задержкой до 5 секунд.",
  },
  input: z.strictObject({ order_id: z.string().optional() }),
  output: z.array(taskSchema),
  readOnly: true,
  run: ({ order_id }, { state, now }: ToolContext<Crm>) =>
    state.tasks
      .filter((task) => task.created_at + state.lagMs <= now && task.order_id === (order_id ?? task.order_id))
      .map(({ created_at: _hidden, ...task }) => task),
});

const model = scriptedModel<Crm>({
  thinking: true,
  description: {
    en: "It creates a task for each of the ticket’s orders that your latest message names.",
    ru: "Она создаёт задачу по каждому заказу из обращения, который назван в вашем последнем сообщении.",
  },
  reply({ turn, firstText, lastText, lastCalls, tools }, { state }) {
    if (lastCalls.length) return say(lastCalls.some(({ isError }) => isError) ? APOLOGY : CLAIM);
    const named = ordersIn(lastText).filter((order) => firstText.includes(order));
    const orders = turn === 1 ? (state.firstTry ?? named) : named;
    if (!orders.length || !tools.includes("create_task")) return say(CLAIM);
    return callTools(
      ...orders.map(
        (order_id): DraftCall => ["create_task", { order_id, ticket_id: state.ticket, note: NOTE }],
      ),
    );
  },
});

export const tools = { model, create_task, list_tasks };

export const tasksTable: Table<Crm> = {
  title: { en: "CRM tasks", ru: "Задачи в CRM" },
  rows: ({ tasks }) => tasks.map(({ created_at: _hidden, ...task }) => task),
};
