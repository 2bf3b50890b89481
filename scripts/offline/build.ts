// Runs by itself over a built site too: npx tsx scripts/offline/build.ts [folder]
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { globSync } from "tinyglobby";
import { UnsavedPage } from "@/components/offline/unsaved-page";
import { themeKey } from "@/components/theme/theme";
import { writeAtomically } from "@/lib/files";
import { locales } from "@/lib/i18n/locale";
import { unsavedPagePath } from "@/lib/offline/packs";
import { WORKER_FILE } from "@/lib/offline/protocol";
import { readBasePath } from "@/lib/site/hosting.js";
import { bundle } from "../assets/bundle";
import { createManifest } from "./manifest";

/** Next names a folder after its build ID. */
function readVersion(folder: string): string {
  const [file] = globSync("_next/static/*/_buildManifest.js", { cwd: folder });
  if (!file) throw new Error(`${folder} holds no built site. Run npm run build.`);
  return basename(dirname(file));
}

/** As Next compiled it. Here tsx would add calls to helpers that no page has. */
function readThemeScript(folder: string): string | undefined {
  const scripts = readFileSync(`${folder}/index.html`, "utf8").match(/(?<=<script>).*?(?=<\/script>)/gs);
  return scripts?.find((script) => script.includes(themeKey));
}

/** Adds the service worker, and the pages that it shows for an unsaved one, to a built site. */
export async function buildServiceWorker(folder: string, basePath: string): Promise<void> {
  const version = readVersion(folder);
  const stylesheets = globSync("_next/static/**/*.css", { cwd: folder }).map((file) => `/${file}`);
  const site = { basePath, version, stylesheets, themeScript: readThemeScript(folder) };
  for (const locale of locales) {
    const page = renderToStaticMarkup(createElement(UnsavedPage, { ...site, locale }));
    writeAtomically(`${folder}${unsavedPagePath(locale)}index.html`, `<!doctype html>${page}`);
  }
  const code = await bundle("lib/offline/worker/main.ts", {
    format: "iife",
    define: {
      MANIFEST: JSON.stringify(await createManifest(folder, version)),
      "process.env.NODE_ENV": '"production"',
    },
  });
  writeFileSync(`${folder}/${WORKER_FILE}`, code);
}

if (process.argv[1] === import.meta.filename)
  await buildServiceWorker(process.argv[2] ?? "out", readBasePath(process.env));
