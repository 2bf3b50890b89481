// No queue: amounts are reserved before the next await, and given back on a refusal.
const taken = new Map<string, number>();
let reserved = 0;

const handle_refund = async (
  { caller, ...refund }: RefundCall,
  rules: Rules,
): Promise<Answer> => {
  const { order_id, amount_cents } = refund;
  const [found] = await Promise.allSettled([get_order({ order_id })]);
  if (
    found.status === "rejected" ||
    found.value.customer_id !== rules.customer_id
  )
    return { ok: false, reason: `Cannot find ${order_id}` };
  const order = found.value;
  const after =
    (taken.get(order_id) ?? order.refunded_cents) + amount_cents;
  const broken = Object.entries({
    caller: !rules.allowed_callers.includes(caller),
    amount:
      amount_cents < 1 ||
      amount_cents % 1 !== 0 ||
      after > order.total_cents,
    budget: reserved + amount_cents > rules.budget_cents,
  }).find(([, isBroken]) => isBroken);
  if (broken) return { ok: false, reason: broken[0] };

  taken.set(order_id, after);
  reserved += amount_cents;
  if (
    after > rules.approval_above_cents &&
    !(await ask_approval(refund)).approved
  ) {
    taken.set(order_id, taken.get(order_id) - amount_cents);
    reserved -= amount_cents;
    return { ok: false, reason: "declined" };
  }
  return { ok: true, ...(await send_money(refund)) };
};
