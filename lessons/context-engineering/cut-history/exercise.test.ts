import { expect, test } from "vitest";
import { readScripts, runScript } from "@/lib/exercise/testing";
import exercise from "./exercise";

const { starters, presets } = readScripts("context-engineering/cut-history");

test.for(starters)("each policy ends as the lesson says in $language", async (starter) => {
  const preset = (id) => presets.find(({ name, language }) => name === id && language === starter.language);
  async function output(script, { keep = 3, drop = undefined } = {}) {
    let source = script.source.replace("KEEP = 3", `KEEP = ${keep}`);
    if (drop !== undefined) source = source.replace(/THINKING = \w+/, `THINKING = ${drop}`);
    return (await runScript(exercise, { ...script, source })).trace.stdout;
  }
  const bound = /400: .*bound to a different conversation/;
  expect(await output(starter)).toMatch(/400: prompt is too long/);
  expect(await output(preset("sliding"))).toMatch(/400: .*unexpected `tool_use_id`/);
  expect(await output(preset("sliding"), { keep: 4 })).toMatch(bound);
  expect(await output(preset("sliding"), { keep: 4, drop: 1 })).toMatch(/Next: get_scans .*NW-2001/);
  expect(await output(preset("summary"))).toMatch(/A payment issue.*Next: issue_refund .*NW-2006/s);
  expect(await output(preset("masking"))).toMatch(/Next: get_scans .*NW-2007/);
  expect(await output(preset("masking"), { drop: 0 })).toMatch(bound);
});
