const MAX_PLANS = 3;

async function reship(goal: string): Promise<Outcome> {
  const log: Entry[] = [];
  for (let attempt = 0; attempt < MAX_PLANS; attempt++) {
    const waves = toWaves(await askPlanner(goal, log));
    if (!waves) log.push({ error: "Bad tool, reference or cycle" });
    else if (await execute(waves, log)) {
      return { status: "done", shipments: shipmentsIn(log) };
    }
  }
  return { status: "failed", shipments: shipmentsIn(log) };
}

// en: Groups of steps that can run together; null if invalid.
// ru: Группы одновременных шагов; null, если план некорректен.
function toWaves(plan: Step[]) {
  if (plan.some((step) => !handlers.has(step.tool))) return null;
  const placed = new Set<string>();
  const waves: Step[][] = [];
  while (waves.flat().length < plan.length) {
    const wave = plan.filter(
      (step) =>
        !placed.has(step.id) && needs(step).every((id) => placed.has(id)),
    );
    if (wave.length === 0) return null;
    for (const step of wave) placed.add(step.id);
    waves.push(wave);
  }
  return waves;
}

async function execute(waves: Step[][], log: Entry[]) {
  const results = {};
  for (const wave of waves) {
    // en: A failure stops only the steps that need its result.
    // ru: Сбой останавливает только шаги, которым нужен его результат.
    const ready = wave.filter((step) =>
      needs(step).every((id) => results[id]),
    );
    const entries = await Promise.all(
      ready.map((step) => run(step.tool, fill(step, results), log)),
    );
    for (const [i, { id }] of ready.entries()) {
      results[id] = entries[i].result;
    }
  }
  return waves.flat().every(({ id }) => results[id]);
}

async function run(tool: string, args: object, log: Entry[]) {
  const earlier = log.find(
    (entry) =>
      entry.tool === tool &&
      entry.result &&
      Object.keys(args).every((k) => args[k] === entry.args[k]),
  );
  if (earlier && WRITES.includes(tool)) return earlier;
  const entry: Entry = { tool, args };
  try {
    entry.result = await handlers.get(tool)(args);
  } catch (error) {
    entry.error = error.message;
  }
  log.push(entry);
  return entry;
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
