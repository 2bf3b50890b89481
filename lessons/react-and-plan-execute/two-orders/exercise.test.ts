import { expect, test } from "vitest";
import { runFile } from "@/lib/exercise/testing";

const run = (file, scenario) => runFile("react-and-plan-execute/two-orders", file, { scenario });

test.for(["ts", "py"])("only ReAct gets past the sold-out backpack, in %s", async (extension) => {
  const { state, trace } = await run(`starter.${extension}`, "sold-out");
  expect(state.parcels.map(({ warehouse }) => warehouse)).toEqual(["Leipzig", "Riga"]);
  expect(trace.stdout).toMatch(/^Thought: .*Leipzig has a Backpack/m);
  expect((await run(`presets/plan.${extension}`, "calm")).state.parcels).toHaveLength(2);
  await expect(run(`presets/plan.${extension}`, "sold-out")).rejects.toThrow(/out_of_stock/);
});
