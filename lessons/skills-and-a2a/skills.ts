// Northwind's forty claim procedures, one for each carrier and kind of trouble.

const carriers = ["NorthPost", "Parcelway", "BlueFreight", "CityHop"];

const troubles = {
  lost: "has had no scan for ten days",
  damaged: "arrived broken or wet",
  late: "arrived after the promised date",
  misdelivered: "was left at the wrong address",
  opened: "arrived with its seal cut",
  incomplete: "arrived with a box missing",
  overcharged: "was billed at the wrong weight",
  returned: "was sent back without a delivery attempt",
  held: "is stuck in customs",
  spoiled: "was not kept cold",
};

export interface Skill {
  name: string;
  path: string;
  description: string;
  carrier: string;
  trouble: string;
  /** Appears in the body and nowhere else, so a check can tell whose body a request holds. */
  heading: string;
  body: string;
  referencePath: string;
  code: string;
}

function skillFor(carrier: string, trouble: string, symptom: string, number: number): Skill {
  const name = `${carrier.toLowerCase()}-${trouble}`;
  const heading = `Procedure ${number} of the claims desk`;
  const body = `# ${heading}

1. Make sure that the ticket is about a ${carrier} parcel that ${symptom}. If it is not, stop and say so.
2. Copy the tracking ID exactly as the customer gave it. Never guess a missing digit.
3. Look up the reason code in references/codes.md. ${carrier} rejects a claim without one.
4. Write the claim as one line: the reason code, the tracking ID and what happened.

Leave out the customer's name, address and payment details. The carrier has what it needs on the label,
and will ask if it wants more. Do not promise the customer an amount or a date: ${carrier} decides both.
If one ticket covers several parcels, write a separate claim for each.`;
  return {
    name,
    carrier,
    trouble,
    heading,
    body,
    path: `skills/${name}/SKILL.md`,
    referencePath: `skills/${name}/references/codes.md`,
    description: `Drafts a claim to ${carrier} (${trouble} parcel). Use when a ${carrier} parcel ${symptom}.`,
    code: `R${100 + number * 7}`,
  };
}

export const skills: Skill[] = carriers
  .flatMap((carrier) => Object.entries(troubles).map(([trouble, symptom]) => ({ carrier, trouble, symptom })))
  .map(({ carrier, trouble, symptom }, index) => skillFor(carrier, trouble, symptom, index + 1));

export const skillFiles = (): Record<string, string> =>
  Object.fromEntries(
    skills.flatMap(({ name, description, body, path, referencePath, code }) => [
      [path, `---\nname: ${name}\ndescription: ${description}\n---\n${body}`],
      [referencePath, `Reason code: ${code}`],
    ]),
  );

export const catalogueLine = ({ name, description, path }: Skill) => `- ${name}: ${description} (${path})`;

/** The skill that a ticket calls for: it names the carrier and the trouble. */
export const skillOf = (ticket: string) =>
  skills.find(({ carrier, trouble }) =>
    [carrier, trouble].every((word) => new RegExp(`\\b${word}\\b`, "i").test(ticket)),
  );
