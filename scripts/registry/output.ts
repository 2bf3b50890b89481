import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { writeAtomically } from "@/lib/files";
import { enginePath } from "@/lib/site/engine-path.js";

const REGISTRY = enginePath("generated/course");

/** How a file of the registry imports `file`. */
export const specifierOf = (file: string) => posix.relative(REGISTRY, file).replace(/^(?!\.\.)/, "./");

/** Bundlers follow these files, so one that has not changed is left alone. Returns its path. */
export function writeEntry(name: string, text: string): string {
  const file = posix.join(REGISTRY, name);
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeAtomically(file, text);
  return file;
}
