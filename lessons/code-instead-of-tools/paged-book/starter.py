# en: The lesson's script. It knows nothing of further
# en: pages, orders to skip or calls that fail.
# ru: Скрипт из урока. Он не знает ни о других страницах,
# ru: ни о заказах-исключениях, ни об ошибках.
text = await list_orders({"month": "2026-10"})
orders = json.loads(text)["orders"]

late = [
    o for o in orders
    if o["carrier"] == "NorthPost" and o["days_late"] > 5
]
for o in late:
    await create_task(
        {"order_id": o["order_id"], "kind": "follow_up"}
    )

print(f"tasks: {len(late)}")
