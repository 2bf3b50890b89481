- line: "} else {"
  changes:
    - '{ console.warn("Needs a new review:", server, definition.name); } → {}'
  why: The tool is still hidden. The task does not ask for a log.

- line: console.warn("Needs a new review:", server, definition.name);
  changes:
    - '"Needs a new review:" → ""'
  why: Only the wording of a log line differs.

- line: for (let step = 0; step < 10; step++) {
  changes:
    - step < 10 → step <= 10
    - step++ → step--
  why: The task sets no limit on the steps of the ready-made loop.
