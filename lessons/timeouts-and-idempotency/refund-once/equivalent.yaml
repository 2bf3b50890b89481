- line: if (!["timeout", "unavailable"].includes(error.code)) break;
  changes:
    - '!["timeout", "unavailable"].includes(error.code) → false'
  why: The task leaves it free whether to retry after any other error. With the lookup and the key, a retry is safe.

- line: "function sleep(ms: number) {"
  changes:
    - "{ return new Promise((resolve) => setTimeout(resolve, ms)); } → {}"
  why: The task asks for retries, and not for pauses between them.
