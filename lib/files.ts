import { createHash } from "node:crypto";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

export const digestOf = (content: string | Uint8Array) => createHash("sha256").update(content).digest("hex");

/** Short enough for a file's name. */
export const hashOf = (content: string | Uint8Array) => digestOf(content).slice(0, 10);

/** Another process may be reading the file, so it appears whole or not at all. */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  const temporary = `${file}.${process.pid}.tmp`;
  writeFileSync(temporary, content);
  renameSync(temporary, file);
}
