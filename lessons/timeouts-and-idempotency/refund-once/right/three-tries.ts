// The fewest tries that the task allows, with no pauses, and a memory of what is settled.
const settled = new Map();

async function refund_once({ input }) {
  const { claim_id } = input;
  for (let tries = 0; tries < 3 && !settled.has(claim_id); tries++) {
    try {
      const request = {
        ...input,
        idempotency_key: claim_id,
        timeout_ms: 9000,
      };
      const { refund_id } =
        (await find_refund({ claim_id })) ?? (await issue_refund(request));
      settled.set(claim_id, { status: "refunded", refund_id });
    } catch ({ code }) {
      if (code === "declined") settled.set(claim_id, { status: "failed" });
    }
  }
  return settled.get(claim_id) ?? { status: "unknown" };
}
