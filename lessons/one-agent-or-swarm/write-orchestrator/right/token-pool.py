import time


async def investigate(job):
    """Level by level, handing on the tokens that workers leave over."""
    end = time.monotonic() + job["time_limit_ms"] / 1000 - 5.5
    pool, unfunded = job["token_budget"], len(job["questions"])
    slots, answers = asyncio.Semaphore(3), {None: {"summary": "", "findings": []}}

    async def ask(question):
        nonlocal pool, unfunded
        async with slots:
            seconds = min(30, end - time.monotonic())
            if seconds < 1:
                return
            grant = pool // unfunded
            pool, unfunded = pool - grant, unfunded - 1
            report = await run_worker({
                "brief": answers[question["after"]]["summary"] + question["brief"],
                "tools": ["list_orders", "track_shipment"],
                "max_tokens": grant,
                "timeout_ms": int(seconds * 1000),
            })
            pool += grant - report["tokens_used"]
            answers[question["id"]] = report

    todo = job["questions"]
    while level := [q for q in todo if q["after"] in answers]:
        todo = [q for q in todo if q not in level]
        await asyncio.gather(*map(ask, level), return_exceptions=True)

    found = [f for report in answers.values() for f in report["findings"]]
    for order in sorted({f["order_id"] for f in found}):
        notes = {f["note"] for f in found if f["order_id"] == order}
        await create_task(order_id=order, note="\n".join(sorted(notes)))
    gaps = sorted(q["id"] for q in job["questions"] if q["id"] not in answers)
    return {"status": "partial" if gaps else "complete", "gaps": gaps}
