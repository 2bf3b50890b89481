import random
import time


async def run(ticket, tools, limits):
    messages = [{"role": "user", "content": ticket}]

    def ask():
        return model(messages=messages, tools=tools)

    try:
        # en: 3. Stop after limits["max_turns"] replies.
        # ru: 3. Остановитесь после limits["max_turns"] ответов.
        while True:
            content = (await with_retries(ask, limits))["content"]
            calls = [b for b in content if b["type"] == "tool_use"]
            if not calls:
                return {"status": "done", "text": text_of(content)}

            results = []
            for call in calls:
                result = await run_call(call, limits)
                results.append(result)
                # en: 4. Notice when the run is stuck.
                # ru: 4. Заметьте зацикливание.
            messages += [{"role": "assistant", "content": content},
                         {"role": "user", "content": results}]
    except OutOfTime:
        return {"status": "deadline"}
    except Exception as error:
        if is_api_error(error):
            return {"status": "failed"}
        raise


async def with_retries(send, limits):
    # en: 1. Retry transient errors; raise the others again.
    # en: 2. Raise OutOfTime when time is up.
    # ru: 1. Повторяйте при временных ошибках, прочие пробрасывайте.
    # ru: 2. Когда время вышло, бросьте OutOfTime.
    # en: An error may lack an attribute, so read it like this:
    # ru: Атрибута у ошибки может не быть, читайте его так:
    # getattr(error, "status_code", 0)
    return await send()


# en: Ready to use from here on.
# ru: Дальше всё уже готово.
class OutOfTime(Exception):
    pass


# en: With the SDK at hand, catch anthropic.APIError
# en: and anthropic.APIConnectionError.
# ru: Если SDK под рукой, ловите anthropic.APIError
# ru: и anthropic.APIConnectionError.
def is_api_error(error):
    return hasattr(error, "body")


def got_no_response(error):
    return type(error).__name__ in ("APIConnectionError",
                                    "APITimeoutError")


handlers = {"get_order": get_order,
            "get_export_status": get_export_status}


async def run_call(call, limits):
    block = {"type": "tool_result", "tool_use_id": call["id"]}
    handler = handlers.get(call["name"])
    try:
        if handler is None:
            raise ToolError("unknown", "No such tool")
        output = await with_retries(
            lambda: handler(call["input"]), limits)
        return {**block, "content": json.dumps(output)}
    except ToolError as error:
        return {**block, "content": error.message, "is_error": True}


def text_of(content):
    return "".join(block.get("text", "") for block in content)


def now_ms():
    return time.time() * 1000
