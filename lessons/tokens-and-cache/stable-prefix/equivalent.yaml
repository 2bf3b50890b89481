- line: "tools.sort((a, b) => (a.name < b.name ? -1 : 1));"
  changes:
    - a.name < b.name → a.name <= b.name
    - a.name < b.name → a.name >= b.name
  why: Tool names are unique, so each gives one fixed order, and the task does not say which.
- line: if (role === "user" && content[0].type === "text") {
  changes:
    - content[0].type === "text" → true
  why: It also gives the time with tool results, and keeps it there, which the task allows.
