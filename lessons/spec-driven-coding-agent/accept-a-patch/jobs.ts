import type { Check, Scenario } from "@/lib/exercise";
import { CODE, GUIDE, requirementsFor, type SpecKind, WRITABLE } from "../project";
import { type Move, type Workspace, workspace } from "../workspace";

/** Another job's boundary: the guide may change, and the changelog may not. */
export const WITH_GUIDE = [GUIDE, CODE, "tasks.md"];

/** One call of implement, in which the model makes these moves. */
export function job(
  kind: SpecKind,
  moves: Move[],
  writable = WRITABLE,
): Pick<Scenario<Workspace>, "world" | "drive"> {
  return {
    world() {
      const world = workspace(kind, ...moves)();
      // An empty file is still a file, and must be there after a patch to it is undone.
      if (writable.includes(GUIDE)) world.files[GUIDE] = "";
      return { ...world, writable };
    },
    drive: ({ attempt }) =>
      attempt("implement", { requirements: Object.keys(requirementsFor(kind)), writable }),
  };
}

/** The same job, in a process that has already served one. That one was blocked at once, and changed no file. */
export const secondJob = ({ world, drive }: ReturnType<typeof job>): ReturnType<typeof job> => ({
  world,
  async drive(driver) {
    const { moves } = driver.state;
    driver.state.moves = ["blocked"];
    await drive?.(driver);
    driver.state.moves = moves;
    await drive?.(driver);
  },
});

/** Gives a check only what happened from the last call of implement on. */
export const onLastJob = (check: Check<Workspace>): Check<Workspace> => ({
  ...check,
  test(seen) {
    const last = seen.trace.functionCalls.at(-1);
    if (!last || seen.trace.functionCalls.length === 1) return check.test(seen);
    const calls = seen.trace.calls
      .filter(({ startedAt }) => startedAt >= last.startedAt)
      .map((call, index) => ({ ...call, index }));
    return check.test({
      ...seen,
      trace: { ...seen.trace, calls, functionCalls: [last] },
      calls: (tool) => calls.filter(({ name }) => name === tool),
    });
  },
});
