book = await list_orders({"month": "2026-10"})
orders = json.loads(book)

late = [
    o for o in orders
    if o["carrier"] == "NorthPost" and o["days_late"] > 5
]
for o in late:
    await create_task(
        {"order_id": o["order_id"], "kind": "follow_up"}
    )

print(f"orders: {len(orders)}, tasks: {len(late)}")
