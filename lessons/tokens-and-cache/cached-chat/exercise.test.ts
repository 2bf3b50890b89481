import { expect, test } from "vitest";
import { exchanges, rejectedRequest } from "@/lib/exercise";
import { readScripts, runScript } from "@/lib/exercise/testing";
import exercise from "./exercise";

test.for(readScripts("tokens-and-cache/cached-chat").starters)(
  "the lesson's experiments work in $language",
  async (starter) => {
    /** For each request: R if it read the cache, W if it only wrote, - if neither, ! if it got a 400. */
    async function pattern(...edits: [string | RegExp, string][]) {
      const source = edits.reduce((text, [from, to]) => text.replace(from, to), starter.source);
      const run = await runScript(exercise, { ...starter, source });
      const marks = exchanges(run).map(({ reply: { usage } }) =>
        usage.cache_read_input_tokens ? "R" : usage.cache_creation_input_tokens ? "W" : "-",
      );
      const refused = rejectedRequest(run)?.en.includes("bound to a different conversation");
      return marks.join("") + (refused ? "!" : "");
    }
    expect(await pattern(["= 30", "= 240"])).toBe("WRRR");
    expect(await pattern(["= 30", "= 360"])).toBe("WWWW");
    expect(await pattern(["= 30", "= 360"], ['"ephemeral"', '"ephemeral", "ttl": "1h"'])).toBe("WRRR");
    expect(await pattern([/STAMP = false/i, "STAMP = 1"])).toBe("W!");
    expect(await pattern([/(STAMP|THINKING) = false/gi, "$1 = 1"])).toBe("WWWW");
    expect(await pattern(["time + policy", '"Be brief."'])).toBe("----");
  },
);
