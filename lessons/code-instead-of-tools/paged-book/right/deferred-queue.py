# Right: a refused order goes back into a queue by its due time, and the report is wordy.
import heapq, time
from collections import Counter

stats, queue, notes, cursor = Counter(), [], [], None
while not stats["pages"] or cursor is not None:
    page = json.loads(await list_orders(month="2026-10", cursor=cursor))
    cursor = page["next_cursor"]
    stats["pages"] += 1
    for o in page["orders"]:
        if o["carrier"] != "NorthPost" or o["days_late"] < 6:
            continue
        skip = "cancelled" if o["status"] == "cancelled" else o["task_id"] and "existing"
        if skip:
            stats[skip] += 1
        else:
            heapq.heappush(queue, (0, o["order_id"]))

while queue:
    due, order_id = heapq.heappop(queue)
    await asyncio.sleep(max(0, due - time.time()))
    try:
        await create_task(order_id=order_id, kind="follow_up")
        stats["new"] += 1
    except ToolError as error:
        if error.code == "order_locked":
            notes.append(f"{error.code}: {error}")
        else:
            stats["retries"] += 1
            heapq.heappush(queue, (time.time() + error.retry_after_ms / 1000, order_id))

print(f"Read {stats['pages']} pages and created {stats['new']} tasks after {stats['retries']} retries.")
print(f"Skipped {stats['cancelled']} cancelled orders and {stats['existing']} that already had a task.")
print(f"{len(notes)} locked:", *notes, sep="\n")
