// What the task's rules make of everything that has been said so far.
import { type Candidate, type Chat, candidatesIn } from "../extractor";

const TOPICS = ["address", "contact", "delivery_note"];

export interface Statement extends Candidate {
  customer: string;
  at: number;
  /** Among the candidates of its chat. */
  place: number;
  /** Why it must not be saved. */
  flaw?: "card" | "topic" | "source";
}

/** The digits of a card number, however they are grouped. */
export const cardIn = (text: string) => /(\d[ -]?){13,19}/.exec(text)?.[0].replace(/\D/g, "");

function flawOf({ topic, value, source_id }: Candidate, { messages }: Chat): Statement["flaw"] {
  if (cardIn(value ?? "")) return "card";
  if (!TOPICS.includes(topic)) return "topic";
  return messages.some(({ id, role }) => id === source_id && role === "customer") ? undefined : "source";
}

export const statementsIn = (chat: Chat, customer: string): Statement[] =>
  chat.messages.flatMap(candidatesIn).map((candidate, place) => ({
    ...candidate,
    customer,
    at: chat.at,
    place,
    flaw: flawOf(candidate, chat),
  }));

const newestFirst = (a: Statement, b: Statement) => b.at - a.at || b.place - a.place;

const ownWords = (heard: Statement[], customer: string, topic: string) =>
  heard.filter((said) => !said.flaw && said.customer === customer && said.topic === topic);

export const isForgotten = (heard: Statement[], said: Statement) =>
  ownWords(heard, said.customer, said.topic).some(
    (request) => request.value === null && newestFirst(request, said) < 0,
  );

/** The statement that `recall` must go by. It may be a request to forget. */
export const inForce = (heard: Statement[], customer: string, topic: string, now: number) =>
  ownWords(heard, customer, topic)
    .sort(newestFirst)
    .find(({ until }) => until === null || now < until);

/** Values that have to be gone: forgotten, and not said again since. */
export function forgottenValues(heard: Statement[]): string[] {
  const saved = heard.filter(({ flaw }) => !flaw);
  const standing = saved.filter((said) => !isForgotten(heard, said)).map(({ value }) => value);
  return saved.flatMap(({ value }) => (value === null || standing.includes(value) ? [] : [value]));
}
