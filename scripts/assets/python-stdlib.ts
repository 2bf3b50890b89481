import { readFileSync } from "node:fs";
import { hashOf } from "@/lib/files";
import type { Asset } from "@/lib/runtime/asset-manifest";
import { enginePath } from "@/lib/site/engine-path.js";
import packageJson from "@/package.json" with { type: "json" };
import { publishOnce } from "./publish";

const TARGET = "stdlib.zip";

/** Pyodide ships its standard library as source, and spends two thirds of its start compiling it. */
export function buildPythonStdlib(): Promise<Asset> {
  const compiler = readFileSync(enginePath("scripts/assets/compile_stdlib.py"), "utf8");
  const recipe = hashOf(compiler + packageJson.dependencies.pyodide);
  return publishOnce(`python_stdlib-${recipe}.zip`, async () => {
    const { loadPyodide } = await import("pyodide");
    const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
    pyodide.runPython(`${compiler}\ncompile_stdlib("${TARGET}")`);
    return pyodide.FS.readFile(TARGET);
  });
}
