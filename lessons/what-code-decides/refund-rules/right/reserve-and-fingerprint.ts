// No queue: a running total per order, reserved before paying. The arguments are part of the request's ID.
const totals = new Map();

async function handle_refund({ id, input }, { customer_id }) {
  const no = (reason) => ({ status: "refused", reason });
  const payment = {
    order_id: input.order_id,
    amount_cents: input.amount_cents,
  };
  const { order_id, amount_cents: cents } = payment;
  const [found, earlier] = await Promise.allSettled([
    get_order({ order_id }),
    list_refunds({ order_id }),
  ]);
  if (
    found.status === "rejected" ||
    found.value.customer_id !== customer_id
  )
    return no("Unknown order");
  if (typeof cents !== "number" || cents % 1 !== 0 || cents < 1)
    return no("Bad amount");
  if (earlier.status === "rejected") return no("Try again later");
  const listed = earlier.value.reduce(
    (sum, row) => sum + row.amount_cents,
    0,
  );
  totals.set(order_id, Math.max(totals.get(order_id) ?? 0, listed));

  const after = () => totals.get(order_id) + cents;
  if (after() > found.value.amount_cents) return no("Too much");
  if (after() > 10000) {
    const { decision } = await request_approval({
      call_id: `${id}/${order_id}/${cents}`,
      ...payment,
    });
    if (decision === "pending") return { status: decision };
    if (decision === "denied" || after() > found.value.amount_cents)
      return no("Not allowed");
  }
  totals.set(order_id, after());
  await issue_refund(payment);
  return { status: "paid" };
}
