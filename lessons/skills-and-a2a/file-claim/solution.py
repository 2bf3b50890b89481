import re, time
from uuid import uuid4


async def catalogue():
    lines = []
    for path in await fs_list():
        if not path.endswith("/SKILL.md"):
            continue
        try:
            skill = front_matter(await fs_read(path=path))
            if not skill.get("description"):
                raise ValueError("No description")
        except ValueError as error:
            print("Skipped", path, error)
            continue
        name, description = skill.get("name"), skill["description"]
        lines.append(f"- {name}: {description} ({path})")
    return "\n".join(lines)


ENDED = ("COMPLETED", "FAILED", "CANCELED", "REJECTED")


async def delegate(claim, facts):
    deadline = time.time() + 60
    task = await send({"text": claim})
    while not (state := task["status"]["state"]).endswith(ENDED):
        if time.time() >= deadline:
            return await cancel(task, "timed_out")
        if state == "TASK_STATE_AUTH_REQUIRED":
            return await cancel(task, "needs_human")
        if state == "TASK_STATE_INPUT_REQUIRED":
            field = data_of(task["status"]["message"]).get("field")
            if field not in facts:
                return await cancel(task, "needs_human")
            await send(
                {"data": {field: facts[field]}},
                taskId=task["id"], contextId=task["contextId"])
        await asyncio.sleep(2)
        task = (await rpc("GetTask", {"id": task["id"]}))["result"]
    return outcome(task)


async def send(part, **ids):
    reply = await rpc("SendMessage", {
        "message": {**message(part), **ids},
        "configuration": {"returnImmediately": True},
    })
    return reply["result"]["task"]


async def cancel(task, status):
    params = {"id": task["id"]}
    if "error" not in await rpc("CancelTask", params):
        return {"status": status}
    # en: It ended before the cancellation arrived. See how.
    # ru: Задача завершилась раньше отмены. Узнаем, чем именно.
    return outcome((await rpc("GetTask", params))["result"])


def outcome(task):
    if task["status"]["state"] == "TASK_STATE_COMPLETED":
        for artifact in task.get("artifacts", []):
            if claim_id := data_of(artifact).get("claim_id"):
                return {"status": "filed", "claim_id": claim_id}
    return {"status": "failed"}


# en: rpc returns a "result" or an "error".
# ru: В ответе rpc есть "result" или "error".
url = None


async def rpc(method, params):
    global url
    if not url:
        card = await get_agent_card(domain="northpost.example")
        url = next(one["url"] for one in card["supportedInterfaces"]
                   if one["protocolBinding"] == "JSONRPC")
    return await a2a_send(url=url, request={
        "jsonrpc": "2.0", "id": str(uuid4()),
        "method": method, "params": params})


def message(part):
    return {"messageId": str(uuid4()), "role": "ROLE_USER",
            "parts": [part]}


# en: The fields of all the data parts of a message or an artifact.
# ru: Поля из data всех частей сообщения или артефакта.
def data_of(holder):
    found = [part.get("data") for part in holder["parts"]]
    return {key: value for data in found if isinstance(data, dict)
            for key, value in data.items()}


# en: The front matter's fields. Raises ValueError if there is none.
# ru: Поля заголовка. Если заголовка нет, бросает ValueError.
def front_matter(text):
    head = re.match(r"(?s)---\n(.*?)\n---", text)
    if not head:
        raise ValueError("No front matter")
    return dict(re.findall(r"(?m)^([\w-]+): *(.*)", head[1]))


TOOLS = [{
    "name": "read_file",
    "description": "Reads a skill, or a file that it refers to.",
    "input_schema": {"type": "object",
                     "properties": {"path": {"type": "string"}}},
}]


async def draft_claim(ticket):
    system = f"Read the skill that fits.\n{await catalogue()}"
    messages = [{"role": "user", "content": ticket}]
    for step in range(5):
        reply = await model(
            system=system, messages=messages, tools=TOOLS)
        content = reply["content"]
        calls = [b for b in content if b["type"] == "tool_use"]
        if not calls:
            return "".join(block.get("text", "") for block in content)
        messages.append({"role": "assistant", "content": content})
        messages.append({"role": "user", "content": [{
            "type": "tool_result",
            "tool_use_id": call["id"],
            "content": await fs_read(call["input"]),
        } for call in calls]})
