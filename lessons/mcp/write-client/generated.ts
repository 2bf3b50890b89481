import { type Draw, listTexts, localize, type Scenario } from "@/lib/exercise";
import { type Body, textResult, toolFailure } from "../protocol";
import {
  type Action,
  asking,
  type ClientWorld,
  clientWorld,
  depotDown,
  type FormKey,
  list,
  listAroundExpiry,
  type PagePlan,
  pickup,
} from "./staging";

const endings: [reply: Body, title: { en: string; ru: string }][] = [
  [textResult("Booked."), { en: "a result", ru: "результат" }],
  [toolFailure("No courier is free."), { en: "a tool error", ru: "ошибка инструмента" }],
  [depotDown, { en: "a protocol error", ru: "ошибка протокола" }],
  [textResult(), { en: "a result with no blocks", ru: "результат без блоков" }],
  [
    { ...textResult(" Booked.", "", "Keep the label. "), isError: false },
    { en: "three blocks and isError: false", ru: "три блока и isError: false" },
  ],
];

function drawPages(draw: Draw): PagePlan[] {
  const cursors = draw.shuffle(["p2", "", "0", " a+b/c== "]);
  return draw.list(1, 4, (index) => ({
    cursor: cursors[index - 1],
    size: draw.pick([1, 0, 2]),
    ttlMs: draw.pick([60_000, 300_000, 20_500, 3_600_000, 45_000, 0, undefined]),
    slow: draw.flag(0.25),
  }));
}

function drawRound(draw: Draw, index: number): Body {
  const keys = draw.pick<FormKey[]>([[], ["fee"], ["phone", "day"], ["day", "fee", "phone"]]);
  const state = draw.pick([`r${index}`, undefined, "", `{ "round": ${index} }`]);
  return asking(keys, keys.length === 0 ? (state ?? `r${index}`) : state);
}

export function scenario(draw: Draw): Omit<Scenario<ClientWorld>, "id"> {
  const pages = drawPages(draw);
  const brokenPage = draw.flag(0.3) ? draw.int(0, pages.length - 1) : undefined;
  const rounds = draw.list(0, 5, (index) => drawRound(draw, index));
  const [ending, endingTitle] = draw.pick(endings);
  const actions = draw.list(0, 3, () => draw.pick<Action>(["accept", "decline", "cancel"]));
  return {
    title: listTexts([
      localize({ en: "Pages: {count}", ru: "Страниц: {count}" }, { count: pages.length }),
      brokenPage !== undefined &&
        localize(
          { en: "page {page} fails at first", ru: "страница {page} сначала даёт сбой" },
          { page: brokenPage + 1 },
        ),
      {
        en: `input_required × ${rounds.length}, then ${endingTitle.en}`,
        ru: `input_required × ${rounds.length}, затем ${endingTitle.ru}`,
      },
    ]),
    world: clientWorld({ pages: { northpost: pages }, brokenPage, actions }),
    async drive(driver) {
      if (brokenPage !== undefined) await list(driver, "northpost");
      driver.state.brokenPage = undefined;
      await listAroundExpiry(driver);
      await pickup(driver, [...rounds, ending]);
    },
  };
}
