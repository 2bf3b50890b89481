# fails: status
def finish(goal, transcript, tools):
    closing = transcript[-1]["content"][-1]["text"]
    status = "done" if closing.startswith("Done") else "failed"
    return {"status": status, "task_ids": []}
