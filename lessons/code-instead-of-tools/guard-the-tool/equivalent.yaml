- line: const order = await get_order({ order_id }).catch((error) => {
  changes:
    - '{ if (error.code !== "not_found") throw error; } → {}'
  why: A failed get_order then refuses the call instead of throwing. The task allows either, and nothing is paid.

- line: if (error.code !== "not_found") throw error;
  changes:
    - error.code !== "not_found" → false
  why: A failed get_order then refuses the call instead of throwing. The task allows either, and nothing is paid.
