import re
import time

PROMPT = "Перечисли факты JSON-списком: topic, value (null — забыть), source_id, until (мс или null)."


async def rows(session, topic):
    keys = await store_list(prefix=f"facts:{session['customer_id']}:{topic}:")
    return {key: await store_get(key=key) for key in keys}


async def remember(chat, session):
    own = [m for m in chat["messages"] if m["role"] == "customer"]
    reply = await model(system=PROMPT, messages=[{"role": "user", "content": json.dumps(own)}])
    for place, fact in enumerate(json.loads(reply["content"][-1]["text"])):
        at = [chat["at"], place]
        topic, value, owner = fact["topic"], fact["value"], session["customer_id"]
        if topic not in {"address", "contact", "delivery_note"} or re.search(r"(\d\W?){13}", value or ""):
            continue
        barrier = f"forgotten:{owner}:{topic}"
        if at <= (await store_get(key=barrier) or [0]):
            continue
        if value is not None:
            await store_put(key=f"facts:{owner}:{topic}:{fact['source_id']}", value=fact | {"at": at})
            continue
        await store_put(key=barrier, value=at)
        for key, row in (await rows(session, topic)).items():
            if row["at"] <= at:
                await store_delete(key=key)


async def recall(topic, session):
    if topic == "order_status":
        order = await get_order(order_id=session["order_id"])
        return dict(value=order["status"], source_id=order["order_id"])
    valid = [r for r in (await rows(session, topic)).values() if (r["until"] or float("inf")) > time.time() * 1000]
    return max(valid, key=lambda row: row["at"], default=None)
