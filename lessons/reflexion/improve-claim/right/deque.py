from collections import deque


async def claim(facts, notes):
    memory = deque(notes, maxlen=3)
    tried = []
    while len(tried) < 4:
        draft = await write(facts, memory)
        report = await validate_claim({"draft": draft})
        tried.append((report["score"], draft))
        if report["passed"]:
            receipt = await submit_claim({"draft": draft})
            return {"status": "submitted", "draft": draft, **receipt}
        memory.append(json.dumps({
            "reflection": await reflect(draft, report),
            "violations": report["violations"],
        }))
    return {"status": "needs_review", "draft": max(tried)[1]}


async def write(facts, notes):
    system = "Write a claim to the carrier. Heed the notes."
    return await ask(system, "\n".join([facts, *notes]))


async def reflect(draft, report):
    system = "Reflect: what should the next draft change?"
    return await ask(system, f"{draft}\n{json.dumps(report)}")


async def ask(system, content):
    messages = [{"role": "user", "content": content}]
    reply = await model(system=system, messages=messages)
    return "".join(b.get("text", "") for b in reply["content"])
