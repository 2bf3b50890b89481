import { existsSync } from "node:fs";
import { stringify } from "yaml";
import { z } from "zod";
import { readText } from "@/lib/content/files";
import type { ContentProblem } from "@/lib/content/problem";
import { parseYaml } from "@/lib/content/yaml";
import { exerciseFolder } from "@/lib/exercise/files";
import type { Mutant } from "./mutants";

const ENTRY = 'Write a list of entries, each with "line", "changes" and "why", as mutate prints them.';
const WHY = "Say why these mutants are right answers too.";

const schema = z.array(
  z.strictObject(
    {
      line: z.string(ENTRY),
      changes: z.array(z.string(ENTRY), ENTRY),
      why: z.string(WHY).trim().min(1, WHY),
    },
    ENTRY,
  ),
  ENTRY,
);

export type MutantName = Pick<Mutant, "line" | "change">;

/** A mutant that the author declares to be a right answer. */
export interface Equivalent extends MutantName {
  place: Pick<ContentProblem, "file" | "line">;
}

export const isSameMutant = (a: MutantName, b: MutantName) => a.line === b.line && a.change === b.change;

export const equivalentsFile = (id: string) => `${exerciseFolder(id)}/equivalent.yaml`;

export function readEquivalents(id: string): Equivalent[] {
  const file = equivalentsFile(id);
  const text = existsSync(file) ? readText(file) : "";
  if (!/^\s*[^\s#]/m.test(text)) return [];
  const { value, lineOf } = parseYaml(file, text, schema);
  return value.flatMap(({ line, changes }, entry) =>
    changes.map((change, index) => ({
      line,
      change,
      place: { file, line: lineOf([entry, "changes", index]) },
    })),
  );
}

/** An entry that lacks only its reason, for mutants of one line. */
export const draftEntry = (mutants: Mutant[]): string =>
  stringify(
    [{ line: mutants[0]?.line, changes: [...new Set(mutants.map(({ change }) => change))], why: "" }],
    {
      lineWidth: 0,
    },
  );
