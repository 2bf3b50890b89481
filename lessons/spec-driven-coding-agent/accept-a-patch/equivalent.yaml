- line: const shown = results.filter((t) => !t.passed && !t.unseen);
  changes:
    - (t) => !t.passed && !t.unseen → () => undefined
    - "!t.passed && !t.unseen → false"
    - "!t.passed → t.passed"
  why: The feedback still names each unmet ID and no unseen case. Which visible details it adds is left free.

- line: "return { unmet, details: shown.map((test) => test.detail) };"
  changes:
    - (test) => test.detail → () => undefined
  why: The feedback still names each unmet ID. The task does not ask for the details of visible tests.
