import time
from itertools import count

META = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {
        "elicitation": {"form": {}},
    },
}
ids = count(1)


async def send(server, method, params):
    # en: 1. Every request needs META in params["_meta"].
    # ru: 1. В каждом запросе нужен META в params["_meta"].
    message = {"jsonrpc": "2.0", "id": next(ids),
               "method": method, "params": params}
    return await mcp_send(server=server, message=message)


async def list_tools(server):
    # en: 2. Read every page. 3. Keep the list while it is fresh.
    # ru: 2. Прочитайте все страницы. 3. Храните список, пока он свеж.
    reply = await send(server, "tools/list", {})
    print(reply)
    return reply.get("result", {}).get("tools", [])


async def call_tool(server, name, args):
    # en: 4. Tell the outcomes apart. 5. Handle input_required.
    # ru: 4. Различайте исходы. 5. Обработайте input_required.
    call = {"name": name, "arguments": args}
    reply = await send(server, "tools/call", call)
    print(reply)
    return {"status": "ok", "text": text_of(reply["result"])}


def text_of(result):
    return "\n".join(block["text"] for block in result["content"]
                     if block["type"] == "text")
