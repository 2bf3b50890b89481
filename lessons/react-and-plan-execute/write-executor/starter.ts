async function reship(goal: string): Promise<Outcome> {
  const log: Entry[] = [];

  // en: Check the plan, run it, and replan if it fails.
  // ru: Проверьте план и выполните. При сбое запросите новый.
  const plan = await askPlanner(goal, log);
  for (const step of plan) console.log(step, needs(step));

  return { status: "failed", shipments: shipmentsIn(log) };
}

const handlers = new Map<string, (args) => Promise<object>>(
  Object.entries({
    get_order,
    check_stock,
    reserve_stock,
    create_shipment,
  }),
);
const WRITES = ["reserve_stock", "create_shipment"];

const system = `Plan the calls that reach the goal, given the log.
Answer with bare JSON: [{"id": ..., "tool": ..., "args": {...}}].
An argument such as "$s1.item" is a field of step s1's result.
get_order(order_id) -> order_id, item
check_stock(item) -> warehouse
reserve_stock(order_id, warehouse) -> reservation_id
create_shipment(reservation_id) -> shipment_id`;

async function askPlanner(goal: string, log: Entry[]) {
  const content = JSON.stringify({ goal, log });
  const messages = [{ role: "user", content }];
  const reply = await model({ system, messages });
  const text = reply.content.map((b) => b.text ?? "").join("");
  return JSON.parse(text) as Step[];
}

// en: The IDs of the steps that this one refers to.
// ru: ID шагов, на которые ссылается этот шаг.
function needs(step: Step) {
  return Object.values(step.args)
    .filter((value) => value.startsWith("$"))
    .map((value) => value.slice(1).split(".")[0]);
}

// en: The step's arguments, with "$s1.item" as results.s1.item.
// ru: Аргументы шага: вместо "$s1.item" стоит results.s1.item.
function fill(step: Step, results: object) {
  const args = { ...step.args };
  for (const [key, value] of Object.entries(args)) {
    const [id, field] = value.slice(1).split(".");
    if (value.startsWith("$")) args[key] = results[id][field];
  }
  return args;
}

function shipmentsIn(log: Entry[]): string[] {
  return log.flatMap(({ result }) => result?.shipment_id ?? []);
}
