- line: if (seen?.missing.length === 0) return seen;
  changes:
    - seen?.missing.length === 0 → false
  why: Stopping at the first full read only saves time. Waiting out the lag every time is within the task's 60 seconds.

- line: for (let attempt = 0; attempt < 3; attempt++) {
  changes:
    - attempt < 3 → attempt <= 3
  why: The task asks for at least one retry of a read, and leaves the number free within its 60 seconds.

- line: "} catch {"
  changes:
    - "{ await sleep(1000); } → {}"
  why: The task asks for a retry, and not for a pause before it.
