from copy import deepcopy


async def build_request(state):
    tools = await list_tools({})
    tools.sort(key=lambda tool: tool["name"])
    system = [marked(text(state["policy"])), text(state["customer"])]
    messages = deepcopy(state["messages"])
    # en: Each question keeps the time it was first sent with.
    # ru: При каждом вопросе остаётся время первой отправки.
    for message, time in zip(messages, state["times"]):
        content = message["content"]
        if message["role"] == "user" and content[0]["type"] == "text":
            content.append(text(f"The time is {time}."))
    blocks = messages[-1]["content"]
    blocks[-1] = marked(blocks[-1])
    return {"tools": tools, "system": system, "messages": messages}


def cost(usage, prices):
    written = usage["cache_creation_input_tokens"]
    read = usage["cache_read_input_tokens"]
    total = (
        usage["input_tokens"] * prices["input"]
        + written * prices["cache_write"]
        + read * prices["cache_read"]
        + usage["output_tokens"] * prices["output"]
    )
    return total / 1_000_000


def text(value):
    return {"type": "text", "text": value}


# en: A copy of a block, with a cache breakpoint on it.
# ru: Копия блока с точкой кеширования.
def marked(block):
    return {**block, "cache_control": {"type": "ephemeral"}}


# en: The agent's loop calls this at every step.
# ru: Цикл агента вызывает эту функцию на каждом шаге.
async def ask(state):
    reply = await model(await build_request(state))
    print(reply["usage"])
    return reply
