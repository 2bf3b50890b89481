import re
import time

TOPICS = ["address", "contact", "delivery_note"]


async def remember(chat, session):
    for fact in await extract(chat):
        print(fact)
        # en: Should this be saved? Where, and in place of what?
        # ru: Стоит ли это сохранять? Куда и вместо чего?


async def recall(topic, session):
    # en: Return {"value": ..., "source_id": ...}, or None.
    # ru: Верните {"value": ..., "source_id": ...} или None.
    return None


async def extract(chat):
    content = json.dumps(chat["messages"])
    reply = await model(
        system="List facts about the customer as JSON.",
        messages=[{"role": "user", "content": content}],
    )
    texts = [b for b in reply["content"] if b["type"] == "text"]
    return json.loads("".join(b["text"] for b in texts))


# en: Is there something like a card number in the value?
# ru: Есть ли в значении что-то похожее на номер карты?
def has_card(value):
    return bool(re.search(r"(\d[ -]?){13,19}", value or ""))


def now_ms():
    return time.time() * 1000
