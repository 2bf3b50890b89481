orders = []
cursor = None
while True:
    text = await list_orders({"month": "2026-10", "cursor": cursor})
    page = json.loads(text)
    orders += page["orders"]
    cursor = page["next_cursor"]
    if cursor is None:
        break


async def create_with_retry(order_id):
    while True:
        try:
            return await create_task(
                {"order_id": order_id, "kind": "follow_up"}
            )
        except ToolError as error:
            # en: Waiting cures only this error.
            # ru: Ожидание помогает только при этой ошибке.
            if error.code != "rate_limited":
                raise
            await asyncio.sleep(error.retry_after_ms / 1000)


late = [
    o for o in orders
    if o["carrier"] == "NorthPost" and o["days_late"] > 5
]
made = 0
failed = []
for o in late:
    if o["status"] == "cancelled" or o["task_id"]:
        continue
    try:
        await create_with_retry(o["order_id"])
        made += 1
    except ToolError as error:
        failed.append(f"{o['order_id']} ({error.code})")

print(f"tasks: {made}")
print("failed:", ", ".join(failed) or "none")
