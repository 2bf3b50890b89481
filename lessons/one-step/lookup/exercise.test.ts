import { expect, test } from "vitest";
import { playgrounds } from "@/lib/exercise/testing";

test.for(playgrounds("one-step/lookup"))(
  "the lesson's steps, in order, end as it says in $language",
  async (playground) => {
    playground.edit("NW-1001", "NW-1001 and NW-1002");
    expect((await playground.run()).stdout).toMatch(/NW-1001 is .* NW-1002 is /);

    const putBack = playground.edit(/.*"assistant".*/, "");
    expect((await playground.run()).problem.text.en).toMatch(/unexpected `tool_use_id`/);

    putBack();
    playground.edit("NW-1001 and NW-1002", "NW-9999");
    expect((await playground.run()).problem).toMatchObject({ kind: "toolFailed", code: "not_found" });

    playground.edit("NW-9999", "NW-1001");
    const system = { typescript: 'system: "Be brief.", ', python: 'system="Be brief.", ' }[
      playground.language
    ];
    playground.edit(/answer = await model\((\{ )?/, `$&${system}`);
    expect((await playground.run()).problem.text.en).toMatch(/`system` prompt differs/);
  },
);
