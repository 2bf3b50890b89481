import type { Call } from "@/lib/world/trace";
import { rememberLongTexts } from "./remember";

/** Why a call had to wait for an earlier one. */
export interface Dependency {
  kind: "value" | "followUp" | "page" | "retry";
  /** Indexes into the trace's calls. */
  call: number;
  on: number;
  value?: string;
}

export type EndedCall = Pick<Call, "index" | "name" | "input" | "output" | "startedAt" | "endedAt"> & {
  error?: unknown;
};

const PAGING_ARGUMENT = /cursor|page|offset|after/i;
/** Words with a digit, such as NW-100482, found also inside longer text. Small numbers match by chance. */
const IDENTIFIER = /[\w-]{3,}/g;
const HAS_DIGIT = /\d/;
/** A word, a path or an address, without the punctuation around it. */
const WORD = /[\p{L}\p{N}_/#][^\s"'`,;()[\]{}<>]{1,200}[\p{L}\p{N}]/gu;

export const identifiersIn = (text: string) =>
  (text.match(IDENTIFIER) ?? []).filter((word) => HAS_DIGIT.test(word));

const valuesInText = (text: string) => new Set([...(text.match(WORD) ?? []), ...identifiersIn(text)]);

function valuesIn(data: unknown): Set<string> {
  const found = new Set<string>();
  const pending = [data];
  while (pending.length) {
    const item = pending.pop();
    if (typeof item === "object" && item !== null)
      for (const child of Object.values(item)) pending.push(child);
    else if (typeof item === "number" && String(item).length >= 3) found.add(String(item));
    else if (typeof item === "string" && item) {
      found.add(item);
      if (item.includes(" ")) for (const word of identifiersIn(item)) found.add(word);
    }
  }
  return found;
}

const valuesInResult = rememberLongTexts((result) => {
  try {
    return valuesIn(JSON.parse(result));
  } catch {
    // A real tool may answer in plain text.
    return valuesInText(result);
  }
});

/** Calls that differ only in their paging arguments share a key. */
function listingKey({ name, input }: EndedCall): { key: string; isPaged: boolean } {
  const fields = typeof input === "object" ? Object.entries(input ?? {}) : [];
  const filter = fields.filter(([field]) => !PAGING_ARGUMENT.test(field));
  return { key: JSON.stringify([name, filter]), isPaged: filter.length < fields.length };
}

/** Feed it ended calls in order. Arguments among `literals` depend on nothing. */
export function createDependencyFinder(literals = new Set<string>()) {
  const origins = new Map<string, EndedCall | undefined>();
  const firstUse = new Map<string, EndedCall>();
  const lastFailure = new Map<string, EndedCall>();
  const lastPage = new Map<string, EndedCall>();

  function learn(values: Iterable<string>, from?: EndedCall) {
    for (const value of values) if (!origins.has(value)) origins.set(value, from);
  }

  function dependenciesOf(call: EndedCall): Dependency[] {
    const request = JSON.stringify([call.name, call.input]);
    const listing = listingKey(call);
    const used = [...valuesIn(call.input)].filter((value) => !literals.has(value));
    const found: Dependency[] = [];
    function waitFor(earlier: EndedCall | undefined, kind: Dependency["kind"], value?: string) {
      if (earlier && (earlier.endedAt ?? Infinity) <= call.startedAt)
        found.push({ kind, call: call.index, on: earlier.index, value: value?.slice(0, 60) });
    }

    waitFor(lastFailure.get(request), "retry");
    if (listing.isPaged) waitFor(lastPage.get(listing.key), "page");
    for (const value of used) waitFor(origins.get(value), "value", value);
    // Looking a record up and then acting on it is a branch, and the shared ID is its only mark.
    for (const value of used.filter((value) => HAS_DIGIT.test(value))) {
      const first = firstUse.get(value);
      if (!first) firstUse.set(value, call);
      else if (first.name !== call.name) waitFor(first, "followUp", value);
    }

    learn(used);
    if (call.error) lastFailure.set(request, call);
    else if (call.output) {
      lastFailure.delete(request);
      lastPage.set(listing.key, call);
      learn(valuesInResult(call.output), call);
    }
    return found;
  }

  /** `hear` takes what the model is told outside results, such as a user's message. */
  return { dependenciesOf, hear: (text: string) => learn(valuesInText(text)) };
}
