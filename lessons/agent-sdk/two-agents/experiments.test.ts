import { expect, test } from "vitest";
import { exchanges } from "@/lib/exercise";
import { playgrounds } from "@/lib/exercise/testing";

test.for(playgrounds("agent-sdk/two-agents"))(
  "the lesson's steps, in order, end as it says in $language",
  async (playground) => {
    const called = async () => (await playground.run()).calls.map(({ name }) => name);
    expect(await called()).toEqual(["screen_input", "model"]);

    playground.edit('name: "screening",', "$& runInParallel: false,");
    expect(await called()).toEqual(["screen_input"]);

    const putBack = playground.edit("inputGuardrails: [screening],", "");
    playground.edit("tools: [refund],", "$& inputGuardrails: [screening],");
    expect(await called()).toEqual(["model", "model", "issue_refund", "model"]);

    putBack();
    playground.edit(/\$65 (for NW-1006) to [\d ]+/, "$$6500 $1");
    const trace = await playground.run();
    expect(trace.stdout).toBe("I have refunded $6500.\n");
    const thinking = exchanges({ trace }).map(
      ({ request }) => JSON.stringify(request).match(/"signature"/g)?.length,
    );
    expect(thinking).toEqual([undefined, undefined, 1]);
  },
);
