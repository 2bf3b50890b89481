import { build } from "esbuild";
import { expect, test } from "vitest";

async function packagesFor(contents: string) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    format: "esm",
    packages: "external",
    write: false,
  });
  return Array.from(outputFiles[0].text.matchAll(/(?:from |import )"(.+)";/g), ([, name]) => name);
}

// It rests on "sideEffects" in package.json.
test("a figure gets only what it imports of an entry point", async () => {
  expect(await packagesFor('export * from "@/components/figures"')).toContain("recharts");
  expect(await packagesFor('export { Segmented } from "@/components/figures"')).not.toContain("recharts");
  expect(await packagesFor('export { tool, z } from "@/lib/exercise"')).toContain("zod");
  expect(await packagesFor('export { createRandom } from "@/lib/exercise"')).toEqual(
    expect.not.arrayContaining(["zod", expect.stringContaining("tokenizer")]),
  );
});
