import { expect, test } from "vitest";
import { runFile } from "@/lib/exercise/testing";

const run = (file, scenario) => runFile("workflow-or-agent/two-designs", file, { scenario });

test.for(["ts", "py"])("the two designs behave as the lesson tells, in %s", async (extension) => {
  const [workflow, agent] = [`starter.${extension}`, `presets/agent.${extension}`];
  expect((await run(workflow, "handover")).state.outcomes[0].outcome).toBe("escalation");
  expect((await run(agent, "handover")).state.outcomes[0].text).toMatch(/as TRK-8\d+: delayed/);
  await expect(run(workflow, "invoice")).rejects.toThrow(/TypeError|KeyError/);
  expect((await run(agent, "invoice")).state.outcomes[0].text).toMatch(/^NW-1007 is with/);
  expect((await run(`presets/schema.${extension}`, "invoice")).trace.stdout).toMatch(/→ other/);
});
