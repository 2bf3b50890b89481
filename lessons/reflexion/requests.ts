// How the model tells a request for a draft from a request for a reflection, whatever its wording.
import { RULES } from "./claims";

/** A request, and the model's reply to it. */
export interface Answer {
  /** Missing if the request never said what it wanted. */
  task?: "draft" | "reflection";
  /** All the text of the request. */
  prompt: string;
  text: string;
}

const WRITE =
  /claim|letter|draft|complain|compensat|reimburs|demand|претенз|письм|черновик|жалоб|компенсац|возме[сщ]|заявлени|требовани|рекламац/i;
const REFLECT =
  /reflect|review|criti|analy|diagnos|assess|evaluat|explain|\bwhy\b|wrong|mistake|\bfail|reject|improve|\bfix|change|differently|lesson|learn|advi[cs]e|suggest|feedback|\bnote\b|next (time|draft|attempt)|рефлекс|разбер|разбор|анализ|оцени|объясн|почему|не так|ошиб|отклон|улучш|исправ|измен|вывод|урок|совет|подскаж|подума|заметку|следующ/i;

const squash = (text: string) => text.replace(/\\n|\s+/g, " ");

/** Line breaks make no difference. */
export const holds = (prompt: string, part: string) => squash(prompt).includes(squash(part));

export function taskIn(
  { system, prompt }: { system: string; prompt: string },
  { facts, inherited, answers }: { facts: string; inherited: string[]; answers: Answer[] },
): Answer["task"] {
  if (/^\s*reflect\b/i.test(system)) return "reflection";
  const quoted = [
    facts,
    ...inherited,
    ...answers.map(({ text }) => text),
    ...Object.values(RULES).map(({ message }) => message),
  ];
  const ownWords = quoted.reduce((rest, part) => rest.replaceAll(squash(part), " "), squash(prompt));
  const last = answers.at(-1);
  const usesReflection = last?.task === "reflection" && holds(prompt, last.text);
  const showsDraft = answers.some(({ task, text }) => task === "draft" && holds(prompt, text));
  const mayReflect = last && !usesReflection && (showsDraft || !holds(prompt, facts));
  if (mayReflect && REFLECT.test(ownWords)) return "reflection";
  return WRITE.test(ownWords) ? "draft" : undefined;
}
