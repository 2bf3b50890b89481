- line: if (await fits()) return messages;
  changes:
    - await fits() → false
  why: After the first stage, it also drops the agent's text when masking was enough. The task calls that text expendable.
- line: await mask(messages.slice(-1));
  changes:
    - messages.slice(-1) → messages
    - -1 → +1
  why: The older results are masked by then, and mask skips a placeholder.
