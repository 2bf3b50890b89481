async def implement(job):
    messages = []
    spec = await fs_read(path="spec.md")
    files, blocked = await propose(messages, spec)
    print(job, files, blocked)

    # en: Check the paths, apply, test. If the patch falls short,
    # en: revert it and call propose again with the reason.
    # ru: Проверьте пути, примените патч, запустите тесты. Если он
    # ru: не годится, откатите его и передайте причину в propose.
    await write_all(files)
    return {"status": "accepted", "reason": ""}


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
