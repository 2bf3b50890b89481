async def implement(job):
    messages = []
    text = await fs_read(path="spec.md")
    # en: Until a patch is tested, no requirement has evidence.
    # ru: Пока ни один патч не проверен, не подтверждено ничего.
    unmet = job["requirements"]
    for _ in range(5):
        files, blocked = await propose(messages, text)
        if blocked:
            return {"status": "blocked", "reason": blocked}
        outside = [p for p in files if p not in job["writable"]]
        if outside:
            text = f"You may not change {outside}."
            continue
        unmet, details = await try_patch(job, files)
        if not unmet:
            return {"status": "accepted"}
        text = f"No passing evidence for {unmet}. {details}"
    return {"status": "blocked", "reason": f"Still unmet: {unmet}"}


# en: Applies the patch, and undoes it if anything is unmet.
# ru: Применяет патч и откатывает его, если что-то не выполнено.
async def try_patch(job, files):
    before = {path: await fs_read(path=path) for path in files}
    await write_all(files)
    results = await run_tests(suite="acceptance")
    failed = [test for test in results if not test["passed"]]
    met = {test["requirement"] for test in results}
    met -= {test["requirement"] for test in failed}
    unmet = [r for r in job["requirements"] if r not in met]
    if unmet:
        await write_all(before)
    return unmet, [t["detail"] for t in failed if not t["unseen"]]


SYSTEM = """Reply with JSON: {"files": {path: new text}},
or {"blocked": reason} if the spec cannot be met."""


# en: Adds your text and the model's reply to the history.
# ru: Добавляет в историю ваш текст и ответ модели.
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
