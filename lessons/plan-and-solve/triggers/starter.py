case = await get_case(case_id="RET-31")
task = f"{case['problem']}\nCents: {json.dumps(case['amounts'])}"

instructions = [
    "Think step by step.",
    "Write a plan, then carry it out.",
    "List the variables, write a plan, then carry it out.",
]

for instruction in instructions:
    # en: One request each. The plan never leaves the reply.
    # ru: По одному запросу. План остаётся внутри ответа.
    content = f"{task}\n{instruction}"
    reply = await model(
        messages=[{"role": "user", "content": content}])
    text = "".join(b.get("text", "") for b in reply["content"])
    print(f"> {instruction}\n{text}\n")
