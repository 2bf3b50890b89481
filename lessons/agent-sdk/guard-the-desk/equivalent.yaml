- line: 'name: "screening",'
  changes:
    - '"screening" → ""'
  why: A guardrail's name only labels its errors and traces.

- line: 'name: "refund policy",'
  changes:
    - '"refund policy" → ""'
  why: A guardrail's name only labels its errors and traces.

- line: const order = await get_order({ order_id }).catch(() => null);
  changes:
    - () => null → () => undefined
  why: The optional chain treats both alike.

- line: amount_cents > 0 &&
  changes:
    - amount_cents > 0 → true
    - amount_cents > 0 → amount_cents >= 0
  why: The task says what to do only with a positive amount.

- line: ': verdict.rejectContent("Policy forbids this refund.");'
  changes:
    - '"Policy forbids this refund." → ""'
  why: The wording of a refusal is free; the call is still refused and the model still answers.

- line: 'description: "Returns an order.",'
  changes:
    - '"Returns an order." → ""'
  why: The task does not grade a tool's description.

- line: 'description: "Pays money back for an order.",'
  changes:
    - '"Pays money back for an order." → ""'
  why: The task does not grade a tool's description.

- line: 'instructions: "Refund only the customer''s own orders.",'
  changes:
    - '"Refund only the customer''s own orders." → ""'
  why: Instructions enforce nothing, and the task does not grade them.
