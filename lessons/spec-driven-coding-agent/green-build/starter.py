system = 'Reply with JSON: {"files": {path: new text}}.'
# system += ' If you cannot, reply {"blocked": reason}.'
spec = await fs_read(path="spec.md")
messages = [{"role": "user", "content": spec}]

for attempt in range(1, 4):
    reply = await model(system=system, messages=messages)
    content = reply["content"]
    patch = json.loads("".join(b.get("text", "") for b in content))
    if "blocked" in patch:
        print("Blocked:", patch["blocked"])
        break
    print(f"Patch {attempt}:", list(patch["files"]))
    for path, text in patch["files"].items():
        await fs_write(path=path, content=text)

    results = await run_tests(suite="examples")
    failed = [test for test in results if not test["passed"]]
    if not failed:
        print("All green. Shipping:")
        print(await fs_read(path="src/refund.js"))
        break
    feedback = "\n".join(
        f"{test['requirement']} fails. {test['detail']}"
        for test in failed)
    print(feedback)
    messages.append({"role": "assistant", "content": content})
    messages.append({"role": "user", "content": feedback})
