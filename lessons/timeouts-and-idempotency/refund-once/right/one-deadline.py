# Looks up once, and uses asyncio's timeouts in place of timeout_ms.
import hashlib


async def insist(tool, arguments):
    while True:
        try:
            return await asyncio.wait_for(tool(arguments), 5)
        except TimeoutError:
            pass
        except ToolError as error:
            if error.code != "unavailable":
                raise
        await asyncio.sleep(2)


async def settle(claim):
    key = hashlib.sha256(claim["claim_id"].encode()).hexdigest()
    found = await insist(find_refund, {"claim_id": claim["claim_id"]})
    return found or await insist(issue_refund, claim | {"idempotency_key": key})


async def refund_once(call):
    try:
        refund = await asyncio.wait_for(settle(call["input"]), 29)
    except TimeoutError:
        return {"status": "unknown", "refund_id": None}
    except ToolError as error:
        return {"status": "failed" if error.code == "declined" else "unknown"}
    return {"status": "refunded", **refund}
