// What else a real skills folder holds: broken skills, an unusual one, and a file that only looks like one.

const description = [
  "Drafts a claim for a pallet, whichever carrier moved it.",
  "Use when freight booked before 17:00 missed its collection, or arrived with its wrapping cut, its straps replaced or fewer cartons than the consignment note lists.",
  "It covers full, half and quarter pallets, and loose cartons that a depot has put on a pallet of its own.",
  "Do not use it for a single parcel, even a heavy one, or for goods that a customer has collected in person.",
  "If the driver signed for the load as unchecked, use it all the same and say so in the claim.",
].join(" ");

const heading = "The freight procedure of the claims desk";

export const oddSkill = {
  name: "freight-pallet",
  path: "skills/freight-pallet/SKILL.md",
  description,
  heading,
};

const unreadable = { en: "whose front matter is unreadable", ru: "у которого не читается заголовок" };
const undescribed = { en: "which has no description", ru: "у которого нет описания" };

const broken = (name: string, why: typeof unreadable, text: string) => ({
  name,
  path: `skills/${name}/SKILL.md`,
  why,
  text,
});

/** They sort before, among and after the valid skills. */
export const unlisted = [
  broken(
    "acme-draft",
    unreadable,
    "---\nname: acme-draft\ndescription: Not closed.\n\nSomebody forgot the dashes.",
  ),
  broken(
    "acme-untitled",
    undescribed,
    "---\nname: acme-untitled\ndescription:\n---\nNo one can tell when to use this.",
  ),
  broken(
    "midland-notes",
    unreadable,
    "How to write a skill:\n---\nname: midland-notes\ndescription: An example.\n---\n",
  ),
  broken(
    "midland-plain",
    undescribed,
    "---\nname: midland-plain\n---\ndescription: This line is in the body.",
  ),
  broken("zenith-blank", undescribed, "---\ndescription:   \nname: zenith-blank\n---\nOnly spaces."),
  {
    name: "blank-form",
    path: "skills/freight-pallet/references/form.md",
    why: { en: "which is not a SKILL.md", ru: "хотя это не SKILL.md" },
    text: "---\nname: blank-form\ndescription: A form to fill in.\n---\nCartons:",
  },
];

export const oddFiles = Object.fromEntries([
  ...unlisted.map(({ path, text }) => [path, text]),
  [
    oddSkill.path,
    `---\nlicense: Proprietary\ndescription: ${description}\nname: ${oddSkill.name}\nmetadata:\n  name: Freight team\n---\n# ${heading}\n\nFill in references/form.md:\n\ndescription: what happened\n---\n`,
  ],
]);
