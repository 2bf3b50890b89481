import { readFileSync, statSync } from "node:fs";
import { digestOf, writeAtomically } from "@/lib/files";
import type { ContentProblem } from "../../problem";

export interface Result {
  problems: ContentProblem[];
  /** It might differ on a faster machine. */
  isChancy?: boolean;
}

/** All that a result depends on. */
export interface Inputs {
  files: string[];
  values?: unknown;
}

/** Gives the last result of that name if its inputs are the same. `inputs` gives undefined when they cannot be known. */
export type Remember = <T extends Result>(
  name: string,
  inputs: () => Inputs | undefined,
  compute: () => Promise<T>,
) => Promise<T>;

export const rememberNothing: Remember = (_name, _inputs, compute) => compute();

type Entries = Record<string, { key: string; result: Result }>;

const changedAt = (file: string) => statSync(file, { throwIfNoEntry: false })?.ctimeMs;

function readEntries(file: string, base: string): Entries {
  try {
    const saved = JSON.parse(readFileSync(file, "utf8"));
    return saved.base === base ? saved.entries : {};
  } catch {
    // A missing or damaged cache only costs time.
    return {};
  }
}

/** Results kept in `file` by the content of their inputs. `common` is what they all depend on. */
export function openCache(file: string, common: Inputs, { fresh = false } = {}) {
  const seen = new Map<string, { hash: string; time: number | undefined }>();
  function hashFile(path: string): string {
    let entry = seen.get(path);
    if (!entry) {
      const time = changedAt(path);
      entry = { time, hash: time === undefined ? "" : digestOf(readFileSync(path)) };
      seen.set(path, entry);
    }
    return entry.hash;
  }
  const keyOf = ({ files, values }: Inputs) =>
    digestOf(JSON.stringify([values, files.toSorted().map((path) => [path, hashFile(path)])]));

  const base = keyOf(common);
  const entries = fresh ? {} : readEntries(file, base);

  const remember: Remember = async (name, inputs, compute) => {
    const known = inputs();
    const key = known && keyOf(known);
    const entry = entries[name];
    if (key && entry?.key === key) return entry.result as Awaited<ReturnType<typeof compute>>;
    const result = await compute();
    // An error is always found anew, so one that a slow machine caused does not stay.
    const isLasting = !result.isChancy && result.problems.every(({ warning }) => warning);
    if (key && isLasting) entries[name] = { key, result };
    return result;
  };

  function save(): void {
    // What was checked may then not be what was hashed.
    if ([...seen].some(([path, { time }]) => changedAt(path) !== time)) return;
    writeAtomically(file, JSON.stringify({ base, entries }));
  }

  return { remember, save };
}
