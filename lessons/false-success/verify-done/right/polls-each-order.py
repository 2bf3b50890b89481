import time


async def locate(ticket, order):
    deadline = time.time() + 5
    errors = 0
    while errors < 3:
        is_final = time.time() >= deadline
        try:
            for task in await list_tasks(order_id=order):
                if task["ticket_id"] == ticket:
                    return task["task_id"]
            if is_final:
                return ""
        except ToolError:
            errors += 1
        await asyncio.sleep(0.5)
    return None


async def settle(ticket, order):
    found = await locate(ticket, order)
    if found != "":
        return found
    try:
        await create_task(order_id=order, ticket_id=ticket, note="Late")
    except ToolError:
        pass
    return await locate(ticket, order)


async def finish(goal, transcript, tools):
    found = await asyncio.gather(
        *(settle(goal["ticket_id"], o) for o in goal["order_ids"]))
    status = ("unverified" if None in found else
              "done" if all(found) else
              "partial" if any(found) else "failed")
    return {"status": status, "task_ids": [i for i in found if i]}
