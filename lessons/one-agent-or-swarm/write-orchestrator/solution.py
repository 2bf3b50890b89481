import time


async def investigate(job):
    reports = {}

    stop_at = time.time() * 1000 + job["time_limit_ms"] - 5000
    share = job["token_budget"] // len(job["questions"])
    slots = asyncio.Semaphore(3)
    started = {}

    async def ask(question):
        brief, after = question["brief"], question["after"]
        if after:
            await started[after]
            if after not in reports:
                return
            brief += "\nKnown so far: " + reports[after]["summary"]
        async with slots:
            timeout = min(20_000, stop_at - time.time() * 1000)
            if timeout <= 0:
                return
            try:
                reports[question["id"]] = await run_worker(
                    brief=brief, max_tokens=share, timeout_ms=timeout,
                    tools=["list_orders", "track_shipment"])
            except ToolError as error:
                print(question["id"], error.code)

    for question in job["questions"]:
        started[question["id"]] = asyncio.create_task(ask(question))
    await asyncio.gather(*started.values())

    notes = {}
    for report in reports.values():
        for found in report["findings"]:
            notes.setdefault(found["order_id"], []).append(found["note"])
    for order_id, texts in notes.items():
        await create_task(order_id=order_id, note="; ".join(texts))
    return outcome(job, reports)


# en: A question without a report is a gap.
# ru: Вопрос без отчёта попадает в gaps.
def outcome(job, reports):
    ids = [question["id"] for question in job["questions"]]
    gaps = [id for id in ids if id not in reports]
    return {"status": "partial" if gaps else "complete", "gaps": gaps}
