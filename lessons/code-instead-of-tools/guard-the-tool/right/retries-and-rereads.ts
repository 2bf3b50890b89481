// Right: retries a failed tool, waits for the manager outside the queue, and then checks everything again.
let tail: Promise<unknown> = Promise.resolve();
let spent = 0;

const retried = (work) =>
  work().catch((error) =>
    error.code === "unavailable" ? work() : Promise.reject(error),
  );

async function tryToPay(
  { caller, ...refund }: RefundCall,
  rules: Rules,
  isApproved: boolean,
) {
  const { order_id, amount_cents } = refund;
  const order = await retried(() => get_order({ order_id })).catch(
    () => null,
  );
  if (order?.customer_id !== rules.customer_id)
    return `No order ${order_id} for ${rules.customer_id}`;
  if (!rules.allowed_callers.includes(caller))
    return `${caller} may not refund`;
  const total = order.refunded_cents + amount_cents;
  if (
    !Number.isSafeInteger(amount_cents) ||
    amount_cents < 1 ||
    total > order.total_cents
  )
    return "Bad amount";
  if (amount_cents > rules.budget_cents - spent) return "Over budget";
  if (total > rules.approval_above_cents && !isApproved)
    return "Not approved";
  await retried(() => send_money(refund));
  spent += amount_cents;
}

async function handle_refund(call: RefundCall, rules: Rules) {
  const inTurn = (isApproved: boolean) =>
    (tail = tail.then(() => tryToPay(call, rules, isApproved)));
  let reason = await inTurn(false);
  if (reason === "Not approved") {
    const { order_id, amount_cents } = call;
    const { approved } = await retried(() =>
      ask_approval({ order_id, amount_cents }),
    );
    if (approved) reason = await inTurn(true);
  }
  return { ok: !reason, reason, budget_left: rules.budget_cents - spent };
}
