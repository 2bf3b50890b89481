# Right: keeps its own copy of what it sent, with the time in system messages and an automatic breakpoint.
MARK = {"type": "ephemeral"}
FIELDS = {
    "input_tokens": "input",
    "output_tokens": "output",
    "cache_read_input_tokens": "cache_read",
    "cache_creation_input_tokens": "cache_write",
}
tools = []
sent = []


async def ask(state):
    if not tools:
        tools.extend(await list_tools())
    history = state["messages"]
    if len(history) == 1:
        sent[:] = [{"role": "user", "content": state["customer"]}]
    sent.extend(history[-2:])
    sent.append({"role": "system", "content": "For your information, the current time is " + state["now"]})
    policy = {"type": "text", "text": state["policy"], "cache_control": MARK}
    return await model(tools=tools, system=[policy], messages=sent, cache_control=MARK)


def cost(usage, prices):
    return sum(usage[field] / 1e6 * prices[price] for field, price in FIELDS.items())
