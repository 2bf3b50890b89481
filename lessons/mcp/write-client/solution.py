import time
from itertools import count

META = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {
        "elicitation": {"form": {}},
    },
}
ids = count(1)
MAX_REQUESTS = 5
cache = {}


async def send(server, method, params):
    message = {"jsonrpc": "2.0", "id": next(ids), "method": method,
               "params": {**params, "_meta": META}}
    return await mcp_send(server=server, message=message)


async def list_tools(server):
    tools, until = cache.get(server, ([], 0))
    if time.time() < until:
        return tools

    tools, until, params = [], float("inf"), {}
    while True:
        reply = await send(server, "tools/list", params)
        if "error" in reply:
            raise RuntimeError(reply["error"]["message"])
        page = reply["result"]
        tools += page["tools"]
        until = min(until, time.time() + page.get("ttlMs", 0) / 1000)
        # en: "" is a cursor like any other.
        # ru: "" — такой же курсор, как любой другой.
        if page.get("nextCursor") is None:
            break
        params = {"cursor": page["nextCursor"]}
    cache[server] = (tools, until)
    return tools


async def call_tool(server, name, args):
    retry = {}
    for sent in count(1):
        call = {"name": name, "arguments": args, **retry}
        reply = await send(server, "tools/call", call)
        if error := reply.get("error"):
            return {"status": "protocol_error",
                    "code": error["code"], "text": error["message"]}
        result = reply["result"]
        if result.get("resultType") != "input_required":
            status = "tool_error" if result.get("isError") else "ok"
            return {"status": status, "text": text_of(result)}
        if sent == MAX_REQUESTS:
            return {"status": "gave_up"}
        retry = await answer(server, result)


# en: Built afresh each round, so nothing old is sent again.
# ru: Собирается заново в каждом раунде: старое не уйдёт повторно.
async def answer(server, result):
    retry = {}
    for key, request in result.get("inputRequests", {}).items():
        given = await ask_user(server=server, params=request["params"])
        retry.setdefault("inputResponses", {})[key] = given
    if "requestState" in result:
        retry["requestState"] = result["requestState"]
    return retry


def text_of(result):
    return "\n".join(block["text"] for block in result["content"]
                     if block["type"] == "text")
