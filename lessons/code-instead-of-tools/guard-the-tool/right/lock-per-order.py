from collections import defaultdict

locks = defaultdict(asyncio.Lock)
paid = []
NO_ORDER = "у покупателя нет такого заказа"

async def handle_refund(call, rules):
    refund = {key: call[key] for key in ("order_id", "amount_cents")}
    cents = call["amount_cents"]
    try:
        async with locks[call["order_id"]]:
            assert call["caller"] in rules["allowed_callers"], "вызов запрещён"
            order = await get_order(order_id=call["order_id"])
            total = order["refunded_cents"] + cents
            assert order["customer_id"] == rules["customer_id"], NO_ORDER
            assert cents > 0 and cents == int(cents) and total <= order["total_cents"], "неверная сумма"
            if total > rules["approval_above_cents"]:
                assert (await ask_approval(refund))["approved"], "не согласовано"
            assert sum(paid) + cents <= rules["budget_cents"], "бюджет исчерпан"
            paid.append(cents)
            await send_money(refund)
    except (AssertionError, ToolError) as error:
        return dict(ok=False, reason=NO_ORDER if getattr(error, "code", None) == "not_found" else str(error))
    return dict(ok=True, reason=None)
