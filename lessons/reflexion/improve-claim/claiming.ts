import type { Scenario } from "@/lib/exercise";
import { factsOf } from "../claims";
import { type Claim, type Desk, deskWith } from "../desk";

export const OLD_NOTES = [
  "Write in English.",
  "Do not threaten legal action.",
  "File one claim per shipment.",
  "Attach no photographs.",
  "Name no employee of the carrier.",
];

/** Calls `claim` for one claim after another. */
export const claiming = (...claims: Partial<Claim>[]): Pick<Scenario<Desk>, "world" | "drive"> => ({
  world: deskWith(...claims),
  async drive({ call, state }) {
    for (const [index, { daysAgo, inherited }] of state.claims.entries()) {
      state.current = index;
      await call("claim", factsOf(daysAgo), inherited);
    }
  },
});
