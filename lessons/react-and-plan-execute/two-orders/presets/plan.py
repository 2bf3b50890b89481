handlers = {"get_order": get_order, "check_stock": check_stock,
            "reserve_stock": reserve_stock,
            "create_shipment": create_shipment}

SYSTEM = """Plan the calls that reach the goal.
Answer with bare JSON: [{"id": ..., "tool": ..., "args": {...}}].
An argument such as "$s1.item" is a field of step s1's result.
get_order(order_id) -> order_id, item
check_stock(item) -> warehouse
reserve_stock(order_id, warehouse) -> reservation_id
create_shipment(reservation_id) -> shipment_id"""


async def reship(goal, tools):
    messages = [{"role": "user", "content": goal}]
    reply = await model(system=SYSTEM, messages=messages)
    text = "".join(b.get("text", "") for b in reply["content"])
    plan = json.loads(text)
    for step in plan:
        print(step["id"], step["tool"], step["args"])

    # en: No model from here on. One step at a time, for now.
    # ru: Дальше модель не нужна. Шаги пока идут по одному.
    results = {}
    for step in plan:
        args = step["args"]
        for key, value in args.items():
            if value.startswith("$"):
                source, field = value[1:].split(".")
                args[key] = results[source][field]
        results[step["id"]] = await handlers[step["tool"]](args)
