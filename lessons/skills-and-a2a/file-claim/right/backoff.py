import re, time
from uuid import uuid4


async def catalogue():
    paths = [path for path in await fs_list() if path.endswith("SKILL.md")]
    texts = await asyncio.gather(*(fs_read(path=path) for path in paths))
    listed = []
    for path, text in zip(paths, texts):
        head, closed, _ = text.removeprefix("---\n").partition("\n---")
        fields = {key: value.strip() for key, _, value in
                  (line.partition(":") for line in head.splitlines())}
        if text.startswith("---") and closed and fields.get("description"):
            listed.append([fields["name"], fields["description"], path])
    return json.dumps(listed)


async def delegate(claim, facts):
    began, pause, reason = time.time(), 1, "failed"
    quick = {"returnImmediately": True}
    first = await rpc("SendMessage", {"message": message({"text": claim}), "configuration": quick})
    ref = {"id": first["result"]["task"]["id"]}
    while True:
        await asyncio.sleep(pause)
        pause = min(pause * 2, 5)
        task = (await rpc("GetTask", ref))["result"]
        output = {key: value for artifact in task.get("artifacts", [])
                  for key, value in data_of(artifact).items()}
        match task["status"]["state"].removeprefix("TASK_STATE_"):
            case "COMPLETED" if "claim_id" in output:
                return {"status": "filed", **output}
            case "COMPLETED" | "FAILED" | "REJECTED":
                return {"status": "failed", "claim_id": None}
            case "CANCELED":
                return {"status": reason}
            case _ if time.time() - began > 60:
                if "result" in await rpc("CancelTask", ref):
                    reason = "timed_out"
            case "INPUT_REQUIRED" if (field := data_of(task["status"]["message"])["field"]) in facts:
                answer = message({"data": {field: facts[field]}}) | {"taskId": ref["id"]}
                await rpc("SendMessage", {"message": answer, "configuration": quick})
            case "INPUT_REQUIRED" | "AUTH_REQUIRED":
                if "result" in await rpc("CancelTask", ref):
                    reason = "needs_human"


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


def data_of(holder):
    found = [part.get("data") for part in holder["parts"]]
    return {key: value for data in found if isinstance(data, dict)
            for key, value in data.items()}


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
