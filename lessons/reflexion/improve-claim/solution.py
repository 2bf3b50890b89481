async def claim(facts, notes):
    best, best_score = "", -1
    for number in range(1, 5):
        draft = await write(facts, notes[-3:])
        report = await validate_claim(draft=draft)
        if report["passed"]:
            await submit_claim(draft=draft)
            return {"status": "submitted", "draft": draft}
        if report["score"] > best_score:
            best, best_score = draft, report["score"]

        codes = [v["code"] for v in report["violations"]]
        if number == 4 or "FILED_TOO_LATE" in codes:
            break
        # en: The codes go in even if the reflection omits them.
        # ru: Коды попадут в заметку, даже если модель их опустит.
        lesson = await reflect(draft, report)
        notes.append(f"Failed: {', '.join(codes)}. {lesson}")
    return {"status": "needs_review", "draft": best}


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
