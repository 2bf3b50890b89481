- line: "const orders: Order[] = [];"
  changes:
    - '[] → ["Stryker was here"]'
  why: The string has no carrier, so the filter drops it before any call.

- line: "const failed: string[] = [];"
  changes:
    - '[] → ["Stryker was here"]'
  why: It adds words that name no order and no number, and the report's wording is free.

- line: 'console.log(`failed: ${failed.join(", ") || "none"}`);'
  changes:
    - '", " → ""'
    - '"none" → ""'
  why: The report names the same orders, each still set apart by its error code, and its wording is free.
