- line: 'return { status: "out_of_turns", text: "" };'
  changes:
    - '"" → "Stryker was here!"'
  why: The task says what the text is only for done. With out_of_turns it is free, as long as a second start repeats it.
