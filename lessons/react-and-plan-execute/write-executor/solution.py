MAX_PLANS = 3


async def reship(goal, tools):
    log = []
    for _ in range(MAX_PLANS):
        waves = to_waves(await ask_planner(goal, log))
        if waves is None:
            log.append({"error": "Bad tool, reference or cycle"})
        elif await execute(waves, log):
            return {"status": "done", "shipments": shipments_in(log)}
    return {"status": "failed", "shipments": shipments_in(log)}


# en: Groups of steps that can run together; None if invalid.
# ru: Группы одновременных шагов; None, если план некорректен.
def to_waves(plan):
    if any(step["tool"] not in handlers for step in plan):
        return None
    placed, waves = set(), []
    while len(placed) < len(plan):
        wave = [step for step in plan
                if step["id"] not in placed
                and placed.issuperset(needs(step))]
        if not wave:
            return None
        placed.update(step["id"] for step in wave)
        waves.append(wave)
    return waves


async def execute(waves, log):
    results = {}
    for wave in waves:
        # en: A failure stops only the steps that need its result.
        # ru: Сбой останавливает только шаги, которым нужен его результат.
        ready = [step for step in wave
                 if all(name in results for name in needs(step))]
        entries = await asyncio.gather(*(
            run(step["tool"], fill(step, results), log)
            for step in ready))
        for step, entry in zip(ready, entries):
            if "result" in entry:
                results[step["id"]] = entry["result"]
    return len(results) == sum(map(len, waves))


async def run(tool, args, log):
    for entry in log:
        if tool in WRITES and "result" in entry:
            if (entry["tool"], entry["args"]) == (tool, args):
                return entry
    entry = {"tool": tool, "args": args}
    try:
        entry["result"] = await handlers[tool](args)
    except ToolError as error:
        entry["error"] = error.message
    log.append(entry)
    return entry


handlers = {"get_order": get_order, "check_stock": check_stock,
            "reserve_stock": reserve_stock,
            "create_shipment": create_shipment}
WRITES = ["reserve_stock", "create_shipment"]

SYSTEM = """Plan the calls that reach the goal, given the log.
Answer with bare JSON: [{"id": ..., "tool": ..., "args": {...}}].
An argument such as "$s1.item" is a field of step s1's result.
get_order(order_id) -> order_id, item
check_stock(item) -> warehouse
reserve_stock(order_id, warehouse) -> reservation_id
create_shipment(reservation_id) -> shipment_id"""


async def ask_planner(goal, log):
    content = json.dumps({"goal": goal, "log": log})
    messages = [{"role": "user", "content": content}]
    reply = await model(system=SYSTEM, messages=messages)
    text = "".join(b.get("text", "") for b in reply["content"])
    return json.loads(text)


# en: The IDs of the steps that this one refers to.
# ru: ID шагов, на которые ссылается этот шаг.
def needs(step):
    return [value[1:].split(".")[0]
            for value in step["args"].values()
            if value.startswith("$")]


# en: The step's arguments, with "$s1.item" looked up in results.
# ru: Аргументы шага: "$s1.item" заменено значением из results.
def fill(step, results):
    args = dict(step["args"])
    for key, value in args.items():
        if value.startswith("$"):
            source, field = value[1:].split(".")
            args[key] = results[source][field]
    return args


def shipments_in(log):
    results = [entry.get("result") or {} for entry in log]
    return [r["shipment_id"] for r in results if "shipment_id" in r]
