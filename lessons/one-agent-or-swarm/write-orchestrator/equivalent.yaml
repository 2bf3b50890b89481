- line: if (timeout_ms <= 0) return;
  changes:
    - timeout_ms <= 0 → false
    - timeout_ms <= 0 → timeout_ms < 0
  why: run_worker refuses a timeout that is not positive before any worker starts, and the catch leaves the same gap.

- line: .catch((error) => console.log(id, error.code));
  changes:
    - (error) => console.log(id, error.code) → () => undefined
  why: The failure is still caught, and the task asks for no log.

- line: notes.set(order_id, [...(notes.get(order_id) ?? []), note]);
  changes:
    - '[] → ["Stryker was here"]'
  why: A task must hold every note, and may hold other words too.

- line: 'await create_task({ order_id, note: all.join("; ") });'
  changes:
    - '"; " → ""'
  why: The task leaves the separator between notes free.
