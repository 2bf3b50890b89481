const handlers = {
  get_order,
  check_stock,
  reserve_stock,
  create_shipment,
};

const system = `Plan the calls that reach the goal.
Answer with bare JSON: [{"id": ..., "tool": ..., "args": {...}}].
An argument such as "$s1.item" is a field of step s1's result.
get_order(order_id) -> order_id, item
check_stock(item) -> warehouse
reserve_stock(order_id, warehouse) -> reservation_id
create_shipment(reservation_id) -> shipment_id`;

async function reship(goal: string) {
  const messages = [{ role: "user", content: goal }];
  const reply = await model({ system, messages });
  const text = reply.content.map((b) => b.text ?? "").join("");
  const plan: Step[] = JSON.parse(text);
  for (const { id, tool, args } of plan) console.log(id, tool, args);

  // en: No model from here on. One step at a time, for now.
  // ru: Дальше модель не нужна. Шаги пока идут по одному.
  const results = {};
  for (const { id, tool, args } of plan) {
    for (const [key, value] of Object.entries(args)) {
      if (!value.startsWith("$")) continue;
      const [step, field] = value.slice(1).split(".");
      args[key] = results[step][field];
    }
    results[id] = await handlers[tool](args);
  }
}
