from graphlib import TopologicalSorter


async def reship(goal, tools):
    log, written, status = [], {}, "failed"

    async def perform(step, tasks):
        args = fill(step, {id: await tasks[id] for id in needs(step)})
        key = (step["tool"], json.dumps(args, sort_keys=True))
        if key in written:
            return written[key]
        try:
            result = await handlers[step["tool"]](args)
        except ToolError as error:
            log.append({"tool": step["tool"], "args": args, "error": str(error)})
            raise
        log.append({"tool": step["tool"], "args": args, "result": result})
        if step["tool"] in WRITES:
            written[key] = result
        return result

    for _ in range(3):
        steps = {step["id"]: step for step in await ask_planner(goal, log)}
        try:
            order = list(TopologicalSorter({id: needs(s) for id, s in steps.items()}).static_order())
            assert all(steps[id]["tool"] in handlers for id in order)
        except Exception as error:
            log.append({"error": repr(error)})
            continue
        tasks = {}
        for id in order:
            tasks[id] = asyncio.create_task(perform(steps[id], tasks))
        ended = await asyncio.gather(*tasks.values(), return_exceptions=True)
        if not any(isinstance(e, Exception) for e in ended):
            status = "done"
            break
    return {"status": status, "shipments": shipments_in(log)}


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
