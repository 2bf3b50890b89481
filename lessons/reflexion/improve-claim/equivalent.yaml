- line: 'let best = { draft: "", score: -1 };'
  changes:
    - '"" → "Stryker was here!"'
  why: No score is below 0, so the first failed draft always replaces this text.

- line: if (score > best.score) best = { draft, score };
  changes:
    - score > best.score → score >= best.score
  why: It picks the later of two equal drafts, and the task allows either.

- line: if (round === 4 || codes.includes("FILED_TOO_LATE")) break;
  changes:
    - round === 4 || codes.includes("FILED_TOO_LATE") → false
    - round === 4 || codes.includes("FILED_TOO_LATE") → round === 4 && codes.includes("FILED_TOO_LATE")
    - round === 4 → false
    - '"FILED_TOO_LATE" → ""'
  why: The line only saves requests. The task permits stopping on a late claim without requiring it, and does not forbid a reflection on the fourth draft.

- line: 'notes.push(`Failed: ${codes.join(", ")}. ${lesson}`);'
  changes:
    - '", " → ""'
  why: The note still holds every code, and the task leaves its layout free.

- line: return ask(system, [facts, ...notes].join("\n"));
  changes:
    - '"\n" → ""'
  why: The request still holds the facts and the notes, and the task leaves its layout free.
