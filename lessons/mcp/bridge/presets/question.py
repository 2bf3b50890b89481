from itertools import count

META = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {
        "elicitation": {"form": {}},
    },
}
ids = count(1)


async def send(method, params):
    message = {"jsonrpc": "2.0", "id": next(ids), "method": method,
               "params": {**params, "_meta": META}}
    headers = {"MCP-Protocol-Version": "2026-07-28",
               "Mcp-Method": method}
    if method == "tools/call":
        headers["Mcp-Name"] = params["name"]
    reply = await mcp_send(
        server="northpost", headers=headers, message=message)
    if "error" in reply:
        raise RuntimeError(reply["error"])
    return reply["result"]


call = {
    "name": "redirect_parcel",
    "arguments": {"tracking_id": "NP-4471", "address": "5 Mill Road"},
}
first = await send("tools/call", call)
form = first["inputRequests"]["fee"]["params"]
print(first["resultType"], form["message"])

fee = await ask_user(server="northpost", params=form)
second = await send("tools/call", {
    **call,
    "inputResponses": {"fee": fee},
    "requestState": first["requestState"],
})
print(second["resultType"], second.get("content"))
