handlers = {"get_order": get_order,
            "get_export_status": get_export_status}


async def run(ticket, tools):
    messages = [{"role": "user", "content": ticket}]
    seen = []

    for turn in range(1, 11):
        reply = await model(messages=messages, tools=tools)
        content = reply["content"]
        calls = [b for b in content if b["type"] == "tool_use"]
        if not calls:
            texts = [b["text"] for b in content if "text" in b]
            return print("done:", *texts)

        results = []
        for call in calls:
            name, args = call["name"], call["input"]
            output = json.dumps(await handlers[name](args))
            print(turn, name, output[:42])

            # en: What makes two calls "the same"?
            # ru: Какие два вызова считать одинаковыми?
            key = [name, args]
            seen.append(key)
            if seen.count(key) == 3:
                return print("stuck")

            results.append({"type": "tool_result",
                            "tool_use_id": call["id"],
                            "content": output})
        messages.append({"role": "assistant", "content": content})
        messages.append({"role": "user", "content": results})
    print("max_turns")
