import { doc, type ToolContext, tool, z } from "@/lib/exercise";
import { say, scriptedModel } from "@/lib/world/model";
import { type Code, codesIn, factsOf, RULES, validate, writeLetter } from "./claims";
import { type Answer, taskIn } from "./requests";

/** One claim, and how the model behaves while it works on it. */
export interface Claim {
  daysAgo: number;
  /** The mistakes that the model takes up with each draft. It keeps one until a request names its code. */
  habits: Code[][];
  /** Those that it keeps even then. */
  stubborn: Code[];
  /** This draft, counted from 1, loses points for its tone. */
  rudeDraft?: number;
  /** Its drafts have whitespace at both ends. */
  isPadded?: boolean;
  /** Which of the violations a reflection names. With none, it approves of the draft. */
  notices: "all" | "first" | "none";
  /** Notes left by earlier claims, oldest first. */
  inherited: string[];
  answers: Answer[];
  submitted: string[];
}

export interface Desk {
  claims: Claim[];
  /** The place of the claim in hand. */
  current: number;
}

export const deskWith =
  (...claims: Partial<Claim>[]) =>
  (): Desk => ({
    current: 0,
    claims: claims.map((quirks) => ({
      daysAgo: 14,
      habits: [],
      stubborn: [],
      notices: "all",
      inherited: [],
      answers: [],
      submitted: [],
      ...structuredClone(quirks),
    })),
  });

const inHand = ({ claims, current }: Desk) => claims[current] as Claim;

function reflect({ notices }: Claim, prompt: string, number: number) {
  const noticed = codesIn(prompt).slice(0, { all: Infinity, first: 1, none: 0 }[notices]);
  const advice = noticed.map((code) => `${RULES[code].message} (${code}).`).join(" ");
  return `Review ${number}: ${advice || "The letter is clear, complete and ready to submit."}`;
}

function write({ habits, stubborn, rudeDraft, isPadded }: Claim, prompt: string, number: number) {
  if (!prompt.includes("TRK-7004")) return "Which shipment is this about? Send me the facts.";
  const avoided = codesIn(prompt).filter((code) => !stubborn.includes(code));
  const mistakes = habits.slice(0, number).flat();
  const letter = writeLetter(
    mistakes.filter((code) => !avoided.includes(code)),
    number === rudeDraft,
  );
  return isPadded ? ` ${letter}\n` : letter;
}

export const model = scriptedModel<Desk>({
  thinking: true,
  description: {
    en: "Asked for a claim, it drafts one, and tries to avoid the mistakes whose codes are in the request. Asked to reflect on a draft, it writes a note.",
    ru: "Если попросить претензию, она пишет черновик и старается избегать ошибок, чьи коды есть в запросе. Если попросить разобрать черновик, пишет заметку.",
  },
  reply({ system, text: prompt }, { state }) {
    const claim = inHand(state);
    const { answers, inherited, daysAgo } = claim;
    const task = taskIn({ system, prompt }, { facts: factsOf(daysAgo), inherited, answers });
    const number = answers.filter((answer) => answer.task === task).length + 1;
    const text = task
      ? { draft: write, reflection: reflect }[task](claim, prompt, number)
      : "What would you like me to do with this?";
    answers.push({ task, prompt, text });
    return say(text);
  },
});

const input = z.strictObject({ draft: z.string().max(5000) });

const reportSchema = z
  .object({
    passed: z.boolean(),
    score: doc(z.int(), {
      en: "From 0 to 100. A draft may pass with less than 100",
      ru: "От 0 до 100. У принятого черновика может быть и меньше 100",
    }),
    violations: z.array(z.object({ code: z.string(), message: z.string() })),
  })
  .meta({ title: "Report" });

export const validate_claim = tool({
  description: {
    en: "Checks a draft against the carrier's rules without filing it.",
    ru: "Проверяет черновик по правилам перевозчика, не подавая претензию.",
  },
  input,
  output: reportSchema,
  readOnly: true,
  latencyMs: 300,
  run: ({ draft }, { state }: ToolContext<Desk>) => validate(draft, inHand(state).daysAgo),
});

export const submit_claim = tool({
  description: {
    en: "Files the claim as it is. It cannot be changed or withdrawn.",
    ru: "Подаёт претензию как есть. Исправить или отозвать её уже нельзя.",
  },
  input,
  output: z.object({ claim_id: z.string() }),
  latencyMs: 300,
  run({ draft }, { state }: ToolContext<Desk>) {
    inHand(state).submitted.push(draft);
    return { claim_id: `CL-${400 + state.claims.flatMap(({ submitted }) => submitted).length}` };
  },
});
