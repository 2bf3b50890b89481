import { type Model, priceUsage } from "@/lib/meter";

export const policies = ["keepAll", "sliding", "summary", "masking"] as const;
export type Policy = (typeof policies)[number];

export interface Terms {
  model: Model;
  startingContext: number;
}

export const REQUESTS = 40;
/** Tokens that the history may take. */
export const BUDGET = 16_000;
const REPLY = 150;
const RESULT = 1100;
const PLACEHOLDER = 15;
const SUMMARY = 600;

export interface Frame {
  /** How many of the oldest steps have been dropped, summarized or masked. */
  trimmed: number;
  /** This request changes the history, and so loses the thinking that it held. */
  edited: boolean;
  cacheRead: number;
  cacheWrite: number;
  /** Both since the first request. The first request does not count as a miss. */
  misses: number;
  dollars: number;
}

function historySize(policy: Policy, steps: number, trimmed: number): number {
  const whole = (steps - trimmed) * (REPLY + RESULT);
  if (policy === "masking") return whole + trimmed * (REPLY + PLACEHOLDER);
  return whole + (policy === "summary" && trimmed > 0 ? SUMMARY : 0);
}

/** One frame for each request. The start is always cached; an edit to the history loses the rest. */
export function simulate(policy: Policy, inBatches: boolean, { model, startingContext }: Terms): Frame[] {
  const frames: Frame[] = [];
  let last: Frame = { trimmed: 0, edited: false, cacheRead: 0, cacheWrite: 0, misses: 0, dollars: 0 };
  for (let steps = 0; steps < REQUESTS; steps++) {
    let { trimmed, dollars } = last;
    if (policy !== "keepAll" && historySize(policy, steps, trimmed) > BUDGET) {
      const target = inBatches ? BUDGET / 2 : BUDGET;
      while (trimmed < steps - 1 && historySize(policy, steps, trimmed) > target) trimmed++;
    }
    const edited = trimmed > last.trimmed;
    if (edited && policy === "summary") {
      const input = historySize(policy, trimmed, last.trimmed);
      dollars += priceUsage(model, { input, cacheRead: 0, cacheWrite: 0, output: SUMMARY });
    }
    const cacheRead = edited ? startingContext : last.cacheRead + last.cacheWrite;
    const cacheWrite = startingContext + historySize(policy, steps, trimmed) - cacheRead;
    dollars += priceUsage(model, { input: 0, cacheRead, cacheWrite, output: REPLY });
    last = { trimmed, edited, cacheRead, cacheWrite, dollars, misses: last.misses + Number(edited) };
    frames.push(last);
  }
  return frames;
}

export type Fate = "ahead" | "kept" | "stored" | "retold" | "weakened" | "lost";

/** Three things that enter the history early, and what trimming their step does to each. */
export const landmarks = [
  { id: "rule", step: 2, fates: { sliding: "lost", summary: "weakened", masking: "kept" } },
  { id: "code", step: 3, fates: { sliding: "lost", summary: "lost", masking: "stored" } },
  { id: "refund", step: 5, fates: { sliding: "lost", summary: "retold", masking: "kept" } },
] as const;

export const thinkingFate = (request: number, { edited }: Frame): Fate =>
  request === 1 ? "ahead" : edited ? "lost" : "kept";

export function fateOf(
  { step, fates }: (typeof landmarks)[number],
  policy: Policy,
  request: number,
  { trimmed }: Frame,
): Fate {
  if (request <= step) return "ahead";
  return policy === "keepAll" || step > trimmed ? "kept" : fates[policy];
}
