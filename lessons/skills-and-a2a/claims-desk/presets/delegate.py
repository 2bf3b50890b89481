from uuid import uuid4

card = await get_agent_card(domain="northpost.example")
url = next(one["url"] for one in card["supportedInterfaces"]
           if one["protocolBinding"] == "JSONRPC")


async def say(part, **ids):
    message = {"messageId": str(uuid4()), "role": "ROLE_USER",
               "parts": [part], **ids}
    reply = await a2a_send(url=url, request={
        "jsonrpc": "2.0", "id": str(uuid4()),
        "method": "SendMessage", "params": {"message": message}})
    if "error" in reply:
        raise RuntimeError(reply["error"]["message"])
    task = reply["result"]["task"]
    print(task["id"], task["status"]["state"])
    print(task.get("artifacts") or task["status"]["message"]["parts"])
    return task


task = await say({"text": "R107 NP-4471: lost parcel."})
await say(
    {"data": {"value_cents": 8900}},
    contextId=task["contextId"],
    taskId=task["id"],
)
