import {
  type Call,
  type Check,
  type Evidence,
  type FunctionCall,
  type Localized,
  unawaitedWrite,
} from "@/lib/exercise";
import { validate } from "../claims";
import type { Claim, Desk } from "../desk";

export interface Draft extends ReturnType<typeof validate> {
  /** Counted from 1. */
  number: number;
  text: string;
  /** All the text of the request that produced it. */
  prompt: string;
  /** The notes that existed by then, oldest first. */
  notes: string[];
  /** The requests for a reflection between this draft and the next. */
  reflections: string[];
}

/** One call of the learner's function. */
export interface Work extends Claim {
  drafts: Draft[];
  /** What went to the validator. */
  validated: unknown[];
  /** It returned while `submit_claim` was under way. */
  unawaited?: Localized;
  run: FunctionCall;
}

/** Each draft has the verdict that it deserves, whether or not the script asked. */
function draftsOf({ inherited, daysAgo, answers }: Claim): Draft[] {
  const notes = [...inherited];
  const drafts: Draft[] = [];
  for (const { task, prompt, text } of answers) {
    if (task === "reflection") {
      notes.push(text);
      drafts.at(-1)?.reflections.push(prompt);
    } else {
      const number = drafts.length + 1;
      drafts.push({ number, text, prompt, notes: [...notes], reflections: [], ...validate(text, daysAgo) });
    }
  }
  return drafts;
}

function workOn({ state, trace, calls }: Evidence<Desk>): Work[] {
  return trace.functionCalls.map((run, index) => {
    const claim = state.claims[index] as Claim;
    const isDuring = ({ startedAt }: Call) =>
      startedAt >= run.startedAt && startedAt <= (run.endedAt ?? Infinity);
    const validated = calls("validate_claim")
      .filter(isDuring)
      .map(({ input }) => (input as { draft?: unknown })?.draft);
    const own = { ...trace, calls: trace.calls.filter(isDuring), functionCalls: [run] };
    const unawaited = unawaitedWrite({ trace: own }, "submit_claim");
    return { ...claim, drafts: draftsOf(claim), validated, unawaited, run };
  });
}

export const perClaim = (
  id: string,
  title: Localized,
  test: (work: Work) => Localized | undefined,
): Check<Desk> => ({
  id,
  title,
  test(evidence) {
    const faults = workOn(evidence).map(test);
    const number = faults.findIndex(Boolean) + 1;
    const fault = faults[number - 1];
    if (!fault || faults.length === 1) return fault;
    return { en: `Claim ${number}. ${fault.en}`, ru: `Претензия № ${number}. ${fault.ru}` };
  },
});

export const codesOf = ({ violations }: Draft) => violations.map(({ code }) => code);
