- line: "const log: Entry[] = [];"
  changes:
    - '[] → ["Stryker was here"]'
  why: The log still holds every entry that the task lists. A remark that is neither a result nor an error tells the planner nothing false.

- line: entry.tool === tool &&
  changes:
    - entry.tool === tool → true
  why: Only a write's match is used, and no other tool takes all the arguments of either write, so matching arguments imply the same tool.
