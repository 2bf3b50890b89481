async def implement(job):
    baseline = {p: await fs_read(path=p) for p in job["writable"]}
    messages, complaints = [], []
    prompt = await fs_read(path="spec.md")
    while len(complaints) < 5:
        files, blocked = await propose(messages, prompt)
        if blocked:
            complaints.append(blocked)
            break
        problems = set(files) - set(baseline)
        if not problems:
            await asyncio.gather(*(fs_write(path=p, content=c)
                                   for p, c in {**baseline, **files}.items()))
            for suite in ("examples", "acceptance"):
                results = await run_tests(suite=suite)
                problems = {t["requirement"] for t in results if not t["passed"]}
                if problems:
                    break
            else:
                problems = set(job["requirements"]) - {t["requirement"] for t in results}
            if not problems:
                return {"status": "accepted"}
        prompt = "Rejected: " + ", ".join(sorted(problems))
        complaints.append(prompt)
    await write_all(baseline)
    passing = {t["requirement"] for t in await run_tests(suite="acceptance") if t["passed"]}
    complaints += sorted(set(job["requirements"]) - passing)
    return {"status": "blocked", "reason": " / ".join(complaints)}


SYSTEM = """Reply with JSON: {"files": {path: new text}},
or {"blocked": reason} if the spec cannot be met."""
async def propose(messages, text):
    messages.append({"role": "user", "content": text})
    reply = await model(system=SYSTEM, messages=messages)
    content = reply["content"]
    messages.append({"role": "assistant", "content": content})
    answer = json.loads("".join(b.get("text", "") for b in content))
    return answer.get("files", {}), answer.get("blocked", "")


async def write_all(files):
    for path, content in files.items():
        await fs_write(path=path, content=content)
