# Right: retries a failed tool, asks the manager outside the order's lock, and then checks everything again.
from collections import defaultdict

locks = defaultdict(asyncio.Lock)

async def retried(tool, **arguments):
    try:
        return await tool(**arguments)
    except ToolError as error:
        if error.code != "unavailable":
            raise
        return await tool(**arguments)

async def try_to_pay(refund, customer, is_approved):
    order_id, cents = refund["order_id"], refund["amount_cents"]
    async with locks[order_id]:
        try:
            order = await retried(get_order, order_id=order_id)
        except ToolError:
            order = {}
        if order.get("customer_id") != customer:
            return {"status": "refused", "reason": f"{customer} has no order {order_id}"}
        if isinstance(cents, bool) or not isinstance(cents, int) or cents < 1:
            return {"status": "refused", "reason": f"{cents!r} is not an amount"}
        total = cents + sum(r["amount_cents"] for r in await retried(list_refunds) if r["order_id"] == order_id)
        if total > order["amount_cents"]:
            return {"status": "refused", "reason": f"More than the {order['item']} cost"}
        if total <= 10_000 or is_approved:
            return {"status": "paid", "receipt": await retried(issue_refund, **refund)}

async def handle_refund(call, session):
    refund = {key: call["input"].get(key) for key in ("order_id", "amount_cents")}
    if answer := await try_to_pay(refund, session["customer_id"], False):
        return answer
    record = await retried(request_approval, call_id=call["id"], **refund)
    if record["decision"] == "pending":
        return {"status": "pending"}
    if record == {**refund, "call_id": call["id"], "decision": "approved"}:
        return await try_to_pay(refund, session["customer_id"], True)
    return {"status": "refused", "reason": "Not approved"}
