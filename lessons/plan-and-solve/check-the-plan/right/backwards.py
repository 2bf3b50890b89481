class Flaw(Exception):
    pass


def compute(plan, case):
    variables, steps = plan["variables"], plan["steps"]
    if not variables.items() <= case["amounts"].items():
        raise Flaw("wrong_input")
    names = [step["name"] for step in steps]
    if any(set(step["args"]) - {*variables, *names[:i]} for i, step in enumerate(steps)):
        raise Flaw("undefined_name")
    reached = set()

    def value(name):
        if name in variables:
            reached.add(name)
            return variables[name]
        step = steps[names.index(name)]
        a, b, *c = map(value, step["args"])
        if step["op"] == "share":
            return int(a * b / c[0] + 0.5)
        return a + b if step["op"] == "add" else a - b

    cents = value(names[-1])
    if set(case["required"]) - reached:
        raise Flaw("unused_adjustment")
    return cents


async def quote(case_id):
    case = await get_case({"case_id": case_id})
    remark = ""
    for _ in range(2):
        prompt = (
            "Распиши расчёт возврата в JSON: variables (имя: центы), steps ({name, op, args}), total. "
            f"Операции: add, subtract, share(сумма, часть, целое). {case} {remark}"
        )
        reply = await model(messages=[{"role": "user", "content": prompt}])
        text = next(block["text"] for block in reply["content"] if block["type"] == "text")
        try:
            cents = compute(json.loads(text), case)
            return await submit_quote(case_id=case_id, amount_cents=cents)
        except Flaw as flaw:
            remark = f"Прошлый вариант отклонён: {flaw}."
    await escalate(case_id=case_id, reason=remark)
