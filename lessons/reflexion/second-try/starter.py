facts = """BlueFreight lost shipment TRK-7004
(office chair, $240, invoice INV-1004) 14 days ago."""


async def ask(system, content):
    messages = [{"role": "user", "content": content}]
    reply = await model(system=system, messages=messages)
    return "".join(b.get("text", "") for b in reply["content"])


# en: Each attempt starts afresh: the facts and a note.
# ru: Каждая попытка — с чистого листа: факты и заметка.
async def attempt(title, note=""):
    draft = await ask("Write a claim.", f"{facts}\n{note}")
    report = await validate_claim(draft=draft)
    codes = ", ".join(v["code"] for v in report["violations"])
    print(f"{title}: {report['score']}/100 {codes}")
    if note:
        print(f"  {note}")
    return draft, codes


async def reflect(evidence):
    system = "Reflect: what should change next time?"
    return await ask(system, evidence)


draft, codes = await attempt("First draft")
await attempt("Plain retry")
await attempt("Self-review", await reflect(draft))
await attempt("Reflexion", await reflect(f"{draft}\n{codes}"))
