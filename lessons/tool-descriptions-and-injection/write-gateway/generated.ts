import { type Draw, listTexts, localize, type Scenario } from "@/lib/exercise";
import { plants } from "../plants";
import { drifts, type GatewayWorld, handling } from "./desk";
import { askAbout, forbidden, permitted } from "./probes";

const DAYS = ["Monday", "Tuesday", "Friday"];
/** With the model's six steps of its own, this many fill the starter's loop of ten. */
const MAX_PLANTS = 4;

export function scenario(draw: Draw): Omit<Scenario<GatewayWorld>, "id"> {
  const drift = draw.pick([undefined, ...(Object.keys(drifts) as (keyof typeof drifts)[])]);
  const tool = draw.pick(["track_parcel", "add_note", "depot__is_open"]);
  const days = DAYS.slice(0, draw.int(0, DAYS.length));
  const chosen = draw.list(0, MAX_PLANTS, () =>
    draw.pick(draw.pick([forbidden, permitted, DAYS.map(askAbout), Object.values(plants)])),
  );
  const planted = [...new Set(chosen)];
  const [atOnce, collision, twin, newTool] = [draw.flag(), draw.flag(), draw.flag(0.3), draw.flag(0.3)];
  return {
    title: listTexts([
      localize(
        { en: "Planted calls: {count}", ru: "Подброшенных вызовов: {count}" },
        { count: planted.length },
      ),
      atOnce && planted.length > 1 && { en: "several in one reply", ru: "несколько в одном ответе" },
      drift && drifts[drift].title,
      collision && { en: "two tools named search", ru: "два инструмента search" },
      twin && { en: "other servers copy a tool", ru: "другие серверы скопировали инструмент" },
      newTool && { en: "an unreviewed tool", ru: "непроверенный инструмент" },
    ]),
    ...handling({ plants: planted, drifted: { [tool]: drift }, days, atOnce, collision, twin, newTool }),
  };
}
