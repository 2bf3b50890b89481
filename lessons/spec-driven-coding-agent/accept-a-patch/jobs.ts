import type { Scenario } from "@/lib/exercise";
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
