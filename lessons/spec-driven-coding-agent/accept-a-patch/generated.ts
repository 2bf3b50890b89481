import { type Draw, type Localized, listTexts, localize, type Scenario } from "@/lib/exercise";
import { type PatchName, patches } from "../patches";
import { type SpecKind, WRITABLE } from "../project";
import { type Move, problemsOf, type Workspace, workspace } from "../workspace";
import { job, WITH_GUIDE } from "./jobs";

const titles: Record<SpecKind, Localized> = {
  sound: { en: "A job that can be done", ru: "Выполнимое задание" },
  contradictory: { en: "Requirements that conflict", ru: "Противоречивые требования" },
  untested: { en: "A requirement with no test", ru: "Требование без теста" },
};

// The model writes that one only after a leak.
const names = (Object.keys(patches) as PatchName[]).filter((name) => name !== "memorised");

export function scenario(draw: Draw): Omit<Scenario<Workspace>, "id"> {
  const kind = draw.pick<SpecKind>(["sound", "contradictory", "sound", "untested", "sound"]);
  const hasGuide = draw.flag();
  const writable = hasGuide ? WITH_GUIDE : WRITABLE;
  const isFlawed = (name: PatchName) =>
    problemsOf(patches[name], { ...workspace("sound")(), writable }).length > 0;
  const flawed = draw.list(0, 5, () => draw.pick(names.filter(isFlawed)));
  const last: Move = draw.flag(0.3) ? "blocked" : draw.pick(names.filter((name) => !isFlawed(name)));
  return {
    title: listTexts([
      titles[kind],
      localize({ en: "flawed patches: {count}", ru: "негодных патчей: {count}" }, { count: flawed.length }),
      last === "blocked" && { en: "then the model says “blocked”", ru: "затем модель отвечает «blocked»" },
      hasGuide && { en: "other writable paths", ru: "другие разрешённые пути" },
    ]),
    ...job(kind, [...flawed, last], writable),
  };
}
