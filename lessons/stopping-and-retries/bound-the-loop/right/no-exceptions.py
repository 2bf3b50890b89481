import time
from collections import Counter


async def run(ticket, tools, limits):
    deadline = limits["deadline_ms"] / 1000

    async def attempt(tool, arguments):
        for pause in (1, 2, 4, None):
            if time.time() >= deadline:
                return "deadline", None
            try:
                return "ok", await tool(arguments)
            except ToolError as error:
                transient = "Connection" in type(error).__name__ or "APITimeout" in type(error).__name__
                if hasattr(error, "status_code"):
                    transient = error.status_code >= 500 or (error.status_code == 429 and not error.error_code)
                if pause is None or not transient:
                    return "failed", str(error)
                if hasattr(error, "response") and "Retry-After" in error.response.headers:
                    pause = max(pause, int(error.response.headers["Retry-After"]))
            if time.time() + pause >= deadline:
                return "deadline", None
            await asyncio.sleep(pause)

    history = [{"role": "user", "content": ticket}]
    repeats = Counter()
    turns_left = limits["max_turns"]
    while max(repeats.values(), default=0) < 3:
        if turns_left == 0:
            return {"status": "max_turns", "text": None}
        how, reply = await attempt(model, {"messages": history, "tools": tools})
        if how != "ok":
            return {"status": how, "text": None}
        turns_left -= 1
        uses = [block for block in reply["content"] if "id" in block]
        if not uses:
            return {"status": "done", "text": "\n".join(b["text"] for b in reply["content"] if b["type"] == "text")}
        if turns_left == 0:
            return {"status": "max_turns", "text": None}
        answers = []
        for use in uses:
            tool = {"get_order": get_order, "get_export_status": get_export_status}.get(use["name"])
            how, value = await attempt(tool, use["input"]) if tool else ("failed", "Unknown tool")
            if how == "deadline":
                return {"status": how, "text": None}
            repeats[json.dumps([use["name"], use["input"], value], sort_keys=True)] += 1
            answers.append({"type": "tool_result", "tool_use_id": use["id"],
                            "content": json.dumps(value), "is_error": how != "ok"})
        history += [{"role": "assistant", "content": reply["content"]}, {"role": "user", "content": answers}]
    return {"status": "stuck", "text": None}
