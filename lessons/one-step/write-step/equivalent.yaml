- line: if (!handler) {
  changes:
    - "!handler → false"
    - "{ const names = [...handlers.keys()…such tool. Use: ${names}`, true); } → {}"
  why: An invented tool still runs nothing and gets an error result with a reason. The task leaves its wording free.

- line: const names = [...handlers.keys()].join(", ");
  changes:
    - "[...handlers.keys()] → []"
    - '", " → ""'
  why: Only the wording of the reason changes.

- line: const required = spec?.input_schema.required ?? [];
  changes:
    - spec?.input_schema → spec.input_schema
    - '[] → ["Stryker was here"]'
  why: It is asked only about the two tools in handlers. Each is in tools and has a required list, so neither fallback is read.
