- line: "default: () => [],"
  changes:
    - () => [] → () => undefined
  why: With no default, LangGraph takes the first update as the value, which is what appending it to [] gives.
