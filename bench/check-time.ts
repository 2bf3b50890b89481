import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { exerciseIds, readScripts, type ScriptFile } from "@/lib/exercise/files";
import { codeLanguages, languageNames } from "@/lib/runtime/language";
import { type Checkout, type Checkouts, timeNpm } from "./checkouts";
import { button, type Lab, openLab, repeat, timeClick } from "./lab";
import { median, ms, type Row, ratioRow } from "./rows";

const RUNS = 3;
/** A phone has no Monaco, whose type checker would compete with the first runs. */
const PHONE = { width: 390, height: 800 };

/** Storage in progress format 1, which every commit reads. */
function storageWith(id: string, language: string, source: string): Record<string, string> {
  const writer = "0".repeat(12);
  const entry = (record: object) => JSON.stringify({ version: 1, record });
  return {
    "agent-workshop::language:code": entry({ value: language, at: 1 }),
    [`agent-workshop::draft:${id}:${language}`]: entry({
      seen: { [writer]: 1 },
      versions: [{ writer, edit: 1, source, savedAt: 1 }],
    }),
  };
}

/** Check of a checkout's own solution, on its own site. */
function timeCheck(lab: Lab, { folder }: Checkout, id: string, { file, language }: ScriptFile) {
  return lab.visit(async (page) => {
    const storage = storageWith(id, language, readFileSync(path.join(folder, file), "utf8"));
    await page.addInitScript((entries) => void Object.assign(localStorage, entries), storage);
    await page.goto(`/en/${path.posix.dirname(id)}/practice/`);
    const bench = page.locator(`[data-exercise="${id}"]`);
    await button(bench, "Check").click();
    await bench.locator("[data-verdict=pass]").waitFor();
    return median(await repeat(RUNS, () => timeClick(button(bench, "Check"))));
  }, PHONE);
}

function openSite(checkout: Checkout): Promise<Lab> {
  const site = path.join(checkout.folder, "out");
  if (!existsSync(site)) timeNpm(checkout.folder, "run -s build");
  return openLab(site);
}

export async function checkTime({ current, baseline }: Checkouts): Promise<Row[]> {
  if (!baseline) return [];
  const [ours, theirs] = [await openSite(current), await openSite(baseline)];
  const rows: Row[] = [];
  for (const language of codeLanguages) {
    const times: { id: string; now: number; before: number }[] = [];
    for (const id of exerciseIds()) {
      const solution = readScripts(id).solutions.find((each) => each.language === language);
      if (!solution || !existsSync(path.join(baseline.folder, solution.file))) continue;
      const now = await timeCheck(ours, current, id, solution);
      times.push({ id, now, before: await timeCheck(theirs, baseline, id, solution) });
    }
    const [now, before] = [median(times.map((each) => each.now)), median(times.map((each) => each.before))];
    const row = ratioRow(
      `Median Check of ${times.length} exercises, ${languageNames[language]}`,
      now,
      before,
      2,
    );
    const [slowest] = times.toSorted((a, b) => b.now - a.now);
    rows.push({ ...row, result: `${row.result}; at most ${ms(slowest?.now ?? 0)} (\`${slowest?.id}\`)` });
  }
  await Promise.all([ours.close(), theirs.close()]);
  return rows;
}
