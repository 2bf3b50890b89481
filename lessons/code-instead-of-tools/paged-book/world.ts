import { doc, type Random, ToolError, tool, type WorldOptions, z } from "@/lib/exercise";
import {
  bookOrderSchema,
  type CrmWorld,
  createCrmWorld,
  createFollowUp,
  LAST_MONTH,
  monthSchema,
  needsFollowUp,
} from "@/lib/world/northwind";

interface BookPage {
  /** Null for the first page. */
  cursor: string | null;
  from: number;
  to: number;
}

export interface PagedWorld extends CrmWorld {
  pages: BookPage[];
  /** Late orders for which the CRM never takes a task. */
  locked: string[];
  quota: { left: number; renewsAt: number };
}

interface Plan {
  pageSizes: number[];
  firstId: number;
  late: number;
  /** How many of the late orders are in each special case. */
  cancelled: number;
  withTask: number;
  locked: number;
}

// Loose enough that three attempts suffice even when every call starts at once.
const CALLS_PER_WINDOW = 20;
const WINDOW_MS = 10_000;

export function pagesOf(sizes: number[], random: Random): BookPage[] {
  let rows = 0;
  return sizes.map((size, index) => {
    rows += size;
    return { cursor: index === 0 ? null : random.id("cur"), from: rows - size, to: rows };
  });
}

export const existingTasks = (orderIds: string[]): CrmWorld["tasks"] =>
  orderIds.map((order_id, index) => ({ task_id: `T-${5001 + index}`, order_id, kind: "follow_up" }));

export function createPagedWorld(options: WorldOptions, plan: Plan): PagedWorld {
  const { random } = options;
  const pages = pagesOf(plan.pageSizes, random);
  const rows = pages.at(-1)?.to ?? 0;
  const world = createCrmWorld(options, { rows, late: plan.late, firstId: plan.firstId });
  const late = world.orders.filter(needsFollowUp);
  // Locked orders come late in the book, so that a learner meets one difficulty at a time.
  const locked = random.shuffle(late.slice(late.length / 2)).slice(0, plan.locked);
  const others = random.shuffle(late.filter((order) => !locked.includes(order)));
  for (const order of others.splice(0, plan.cancelled)) order.status = "cancelled";
  const tasks = existingTasks(others.slice(0, plan.withTask).map(({ order_id }) => order_id));
  const quota = { left: 0, renewsAt: 0 };
  return { ...world, tasks, pages, quota, locked: locked.map(({ order_id }) => order_id).sort() };
}

const orderSchema = bookOrderSchema
  .extend({
    task_id: doc(z.string().nullable(), {
      en: "The order’s task in the CRM, or null if it has none",
      ru: "Задача по этому заказу в CRM или null, если её нет",
    }),
  })
  .meta({ title: "Order" });

export const listOrdersByPage = tool({
  description: {
    en: "Returns one page of a month’s orders. A page may be short or empty.",
    ru: "Возвращает одну страницу заказов за месяц. Страница может быть неполной или пустой.",
  },
  input: z.strictObject({
    month: monthSchema,
    cursor: doc(z.string().max(40).nullish(), {
      en: "The previous page’s next_cursor. Omit it or pass null for the first page",
      ru: "next_cursor предыдущей страницы. Для первой страницы не указывайте его или передайте null",
    }),
  }),
  output: z.object({
    orders: z.array(orderSchema),
    next_cursor: doc(z.string().nullable(), {
      en: "Null on the last page",
      ru: "На последней странице — null",
    }),
  }),
  returnsText: true,
  readOnly: true,
  latencyMs: 300,
  run({ month, cursor }, { state }: { state: PagedWorld }) {
    if (month !== LAST_MONTH) return { orders: [], next_cursor: null };
    const index = state.pages.findIndex((page) => page.cursor === (cursor || null));
    const page = state.pages[index];
    if (!page) {
      throw new ToolError("invalid_cursor", {
        en: `There is no cursor “${cursor}”. Pass the next_cursor of the previous page`,
        ru: `Курсора «${cursor}» не существует. Передайте next_cursor предыдущей страницы`,
      });
    }
    const taskOf = new Map(state.tasks.map((task) => [task.order_id, task.task_id]));
    return {
      orders: state.orders
        .slice(page.from, page.to)
        .map((order) => ({ ...order, task_id: taskOf.get(order.order_id) ?? null })),
      next_cursor: state.pages[index + 1]?.cursor ?? null,
    };
  },
});

export const rateLimited = (wait: number) =>
  new ToolError(
    "rate_limited",
    { en: `Rate limited, retry after ${wait} ms`, ru: `Слишком много вызовов, повторите через ${wait} мс` },
    { retry_after_ms: wait },
  );

function spendQuota({ quota }: PagedWorld, now: number) {
  if (now >= quota.renewsAt) Object.assign(quota, { left: CALLS_PER_WINDOW, renewsAt: now + WINDOW_MS });
  if (quota.left-- <= 0) throw rateLimited(quota.renewsAt - now);
}

const plainCreateTask = createFollowUp<PagedWorld>();

export const createTaskWithLimits: typeof plainCreateTask = {
  ...plainCreateTask,
  description: {
    en: "Creates a CRM task for an order. Calling it twice makes two tasks. Fails with rate_limited (wait for the error’s retry_after_ms) or order_locked (permanent).",
    ru: "Создаёт в CRM задачу по заказу. Два вызова создают две задачи. Ошибки: rate_limited (подождите retry_after_ms из ошибки) и order_locked (повтор не поможет).",
  },
  run(input, context) {
    const { order_id } = input as { order_id: string };
    spendQuota(context.state, context.now);
    if (context.state.locked.includes(order_id)) {
      throw new ToolError("order_locked", {
        en: `${order_id} is locked by a dispute. Retrying will not help`,
        ru: `Заказ ${order_id} заблокирован из-за спора. Повтор не поможет`,
      });
    }
    return plainCreateTask.run(input, context);
  },
};
