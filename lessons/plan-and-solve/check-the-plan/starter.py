async def quote(case_id):
    case = await get_case(case_id=case_id)
    cents = json.dumps(case["amounts"])
    content = f"{case['problem']}\nCents: {cents}"
    messages = [{"role": "user", "content": content}]

    plan = await ask_for_plan(messages)
    print(plan)
    # en: 2. On a flaw, ask for one repair. Then escalate.
    # ru: 2. При изъяне — одно исправление, затем escalate.
    value, flaw = evaluate(plan, case)
    await submit_quote(case_id=case_id, amount_cents=value)


def evaluate(plan, case):
    # en: 1. Return (the last step's value, None), or a flaw
    # en: such as (None, "wrong_input: coupon").
    # ru: 1. Верните (значение последнего шага, None) или
    # ru: изъян, например (None, "wrong_input: coupon").
    return plan["total"], None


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
