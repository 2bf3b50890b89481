import { expect, test } from "vitest";
import { playgrounds } from "@/lib/exercise/testing";

test.for(playgrounds("mcp/bridge"))(
  "the lesson's steps, in order, end as it says in $language",
  async (playground) => {
    const putBack = playground.edit(/, "?_meta"?: META/, "");
    const refused = await playground.run();
    expect(refused.calls).toHaveLength(1);
    expect(refused.problem.message).toContain("-32602");

    putBack();
    const restoreHeader = playground.edit(/.*if.*"tools\/call"[^[]*\["Mcp-Name"\].*\n/, "");
    const nameless = await playground.run();
    expect(nameless.calls.map(({ name }) => name)).toEqual(["mcp_send", "model", "mcp_send"]);
    expect(nameless.problem.message).toContain("-32020");

    restoreHeader();
    playground.edit("NP-4471", "NP-9999");
    expect((await playground.run()).stdout).toMatch(/^Sorry/);
    playground.edit(/"?is_error"?: .*/, "");
    expect((await playground.run()).stdout).toMatch(/^Good news! No parcel/);

    playground.edit("Where is parcel NP-9999?", "Redirect NP-4471 to 5 Mill Road");
    expect((await playground.run()).stdout).toContain("no way to do that");

    playground.pick("question");
    playground.edit(/^(const )?second/m, 'call["arguments"]["address"] = "Elsewhere"; $&');
    expect((await playground.run()).problem.message).toContain("failed verification");
  },
);
