import re, time
from uuid import uuid4


async def catalogue():
    lines = []
    for path in await fs_list():
        if not path.endswith("/SKILL.md"):
            continue
        # en: 1. One line for each valid skill, not the whole file.
        # ru: 1. По строке на исправный навык, а не весь файл.
        lines.append(f"{path}\n{await fs_read(path=path)}")
    return "\n".join(lines)


async def delegate(claim, facts):
    # en: 2. Do not block. 3. Poll, answer questions, cancel.
    # ru: 2. Не блокируйтесь. 3. Опрашивайте, отвечайте, отменяйте.
    reply = await rpc("SendMessage", {
        "message": message({"text": claim}),
    })
    print(reply["result"]["task"])
    return {"status": "filed"}


# en: The rest is ready. rpc returns a "result" or an "error".
# ru: Остальное готово. В ответе rpc есть "result" или "error".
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
