- line: const facts = (await store_get({ key })) ?? [];
  changes:
    - '[] → ["Stryker was here"]'
  why: A string in the list has no value, so recall reads it as nothing known, as it does an empty list.
- line: return /(\d[ -]?){13,19}/.test(value ?? "");
  changes:
    - '"" → "Stryker was here!"'
  why: Neither text holds a digit.
