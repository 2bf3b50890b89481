- line: 'if (isApiError(error)) return { status: "failed" };'
  changes:
    - isApiError(error) → true
  why: Any other error here is a bug in the script itself. The task does not say whether that is thrown or reported.

- line: if (Date.now() + pause >= limits.deadline_ms) throw new OutOfTime();
  changes:
    - Date.now() + pause >= limits.deadline_ms → Date.now() + pause > limits.deadline_ms
  why: With jitter, a pause never ends exactly at the deadline. Without it, the scenario exact-limits catches this change.

- line: if (!handler) throw new ToolError("unknown", "No such tool");
  changes:
    - '"unknown" → ""'
  why: Nothing reads this error's code. Only its message goes to the model.
