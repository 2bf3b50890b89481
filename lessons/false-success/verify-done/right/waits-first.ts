// Always waits out the lag, retries a read only once, and repairs without the model.
async function finish({ ticket_id, order_ids }) {
  async function look() {
    await new Promise((wake) => setTimeout(wake, 5000));
    const tasks = await list_tasks().catch(() => list_tasks());
    return order_ids.map(
      (id) =>
        tasks.find((t) => t.order_id === id && t.ticket_id === ticket_id)
          ?.task_id,
    );
  }
  try {
    const before = await look();
    for (const order_id of order_ids.filter((_, at) => !before[at]))
      await create_task({ order_id, ticket_id, note: "Late" }).catch(
        () => {},
      );
    const task_ids = (await look()).filter(Boolean);
    const status =
      task_ids.length === order_ids.length
        ? "done"
        : task_ids.length
          ? "partial"
          : "failed";
    return { status, task_ids };
  } catch {
    return { status: "unverified", task_ids: [] };
  }
}
