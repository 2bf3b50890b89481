async def quote(case_id):
    case = await get_case(case_id=case_id)
    cents = json.dumps(case["amounts"])
    content = f"{case['problem']}\nCents: {cents}"
    messages = [{"role": "user", "content": content}]

    plan = await ask_for_plan(messages)
    value, flaw = evaluate(plan, case)
    if flaw:
        messages += [
            {"role": "assistant", "content": json.dumps(plan)},
            {"role": "user", "content": f"Fix this: {flaw}"},
        ]
        value, flaw = evaluate(await ask_for_plan(messages), case)
    if flaw:
        await escalate(case_id=case_id, reason=flaw)
    else:
        await submit_quote(case_id=case_id, amount_cents=value)


def evaluate(plan, case):
    values = dict(plan["variables"])
    for name, value in values.items():
        if case["amounts"].get(name) != value:
            return None, f"wrong_input: {name}"

    # en: The variables that each name's value came from.
    # ru: Переменные, из которых получено каждое значение.
    sources = {name: {name} for name in values}
    for step in plan["steps"]:
        name, args = step["name"], step["args"]
        for arg in args:
            if arg not in values:
                return None, f"undefined_name: {arg}"
        inputs = [values[arg] for arg in args]
        values[name] = OPERATIONS[step["op"]](*inputs)
        sources[name] = {s for arg in args for s in sources[arg]}

    last = plan["steps"][-1]["name"]
    for name in case["required"]:
        if name not in sources[last]:
            return None, f"unused_adjustment: {name}"
    return values[last], None


OPERATIONS = {
    "add": lambda a, b: a + b,
    "subtract": lambda a, b: a - b,
    # en: a * b / c to the nearest cent, with halves rounded up.
    # ru: a * b / c до ближайшего цента, половина — вверх.
    "share": lambda a, b, c: (2 * a * b + c) // (2 * c),
}

SYSTEM = """List the variables, then plan the calculation.
Reply in bare JSON: {variables, steps: [{name, op, args}], total}.
variables maps the given names to cents; args are names only.
Operations: add(a, b), subtract(a, b), share(a, part, whole)."""


async def ask_for_plan(messages):
    reply = await model(system=SYSTEM, messages=messages)
    text = "".join(b.get("text", "") for b in reply["content"])
    return json.loads(text)
