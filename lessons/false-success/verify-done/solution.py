async def finish(goal, transcript, tools):
    found = await read_back(goal)
    if found is not None and missing(goal, found):
        text = f"The CRM has no task for {missing(goal, found)}."
        await repair(transcript, tools, text)
        found = await read_back(goal)
    if found is None:
        return {"status": "unverified", "task_ids": []}
    status = "partial" if found else "failed"
    if not missing(goal, found):
        status = "done"
    task_ids = [task["task_id"] for task in found]
    return {"status": status, "task_ids": task_ids}


def missing(goal, found):
    covered = {task["order_id"] for task in found}
    return [o for o in goal["order_ids"] if o not in covered]


# en: Presence counts at once; absence, only after the lag.
# ru: Найденному верим сразу, отсутствию — только после паузы.
async def read_back(goal):
    found = await read(goal)
    if found is not None and not missing(goal, found):
        return found
    await asyncio.sleep(5)
    return await read(goal)


# en: None means "could not look", which is not "found nothing".
# ru: None — это «не удалось прочитать», а не «ничего нет».
async def read(goal):
    for _ in range(3):
        try:
            return [task for task in await list_tasks()
                    if task["ticket_id"] == goal["ticket_id"]
                    and task["order_id"] in goal["order_ids"]]
        except ToolError:
            await asyncio.sleep(1)
    return None


# en: Adds your message to the history, asks the model once and
# en: runs its calls.
# ru: Добавляет ваше сообщение в историю, один раз обращается
# ru: к модели и выполняет её вызовы.
async def repair(transcript, tools, text):
    messages = [*transcript, {"role": "user", "content": text}]
    reply = await model(messages=messages, tools=tools)
    calls = [create_task(block["input"])
             for block in reply["content"]
             if block["type"] == "tool_use"]
    await asyncio.gather(*calls, return_exceptions=True)
