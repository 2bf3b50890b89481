import { existsSync, readFileSync } from "node:fs";
import { writeAtomically } from "@/lib/files";
import type { AssetManifest } from "@/lib/runtime/asset-manifest";
import { enginePath } from "@/lib/site/engine-path.js";

const MANIFEST = enginePath("generated/assets.json");

export const readManifest = (): Partial<AssetManifest> =>
  existsSync(MANIFEST) ? JSON.parse(readFileSync(MANIFEST, "utf8")) : {};

export function updateManifest(parts: Partial<AssetManifest>): string {
  const before = readManifest();
  const text = JSON.stringify({ ...before, ...parts }, null, 2);
  if (text !== JSON.stringify(before, null, 2)) writeAtomically(MANIFEST, text);
  return text;
}
