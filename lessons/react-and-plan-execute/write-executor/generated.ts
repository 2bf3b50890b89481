import { type Draw, type Localized, listTexts } from "@/lib/exercise";
import { BACKPACK, KETTLE, LAMP, reshipping } from "../desk";
import type { Flaw } from "../planner";
import { READS, type Troubles, WRITES } from "../warehouse";
import { MAX_PLANS } from "./jobs";
import { FLAWS } from "./plan-checks";

function scenario(draw: Draw) {
  const orders = draw.shuffle([LAMP, BACKPACK, KETTLE]).slice(0, draw.int(1, 3));
  const flaws: (Flaw | undefined)[] = [];
  const outages: NonNullable<Troubles["outages"]> = [];
  let sellsOutAfterCheck = false;
  const setbacks = draw.list(1, MAX_PLANS, (index): Localized | undefined => {
    const kind = draw.pick(["outage", "flaw", "soldOut"]);
    if (kind === "flaw") {
      const flaw = draw.pick(Object.keys(FLAWS) as Flaw[]);
      flaws[index] = flaw;
      return {
        en: `in plan ${index + 1}, ${FLAWS[flaw].en}`,
        ru: `в плане № ${index + 1} ${FLAWS[flaw].ru}`,
      };
    }
    if (kind === "soldOut" && orders.includes(BACKPACK) && !sellsOutAfterCheck) {
      sellsOutAfterCheck = true;
      return { en: "backpacks sell out", ru: "рюкзаки заканчиваются" };
    }
    const [tool, order] = [draw.pick([...READS, ...WRITES]), draw.pick(orders)];
    if (outages.some((outage) => outage.tool === tool && outage.order === order)) return undefined;
    outages.push({ tool, order });
    return { en: `${tool} fails once for ${order}`, ru: `${tool} один раз падает на ${order}` };
  });
  const badAddress = draw.flag(0.25) ? draw.pick(orders) : undefined;
  const slowOrder = draw.flag() ? draw.pick(orders) : undefined;
  const isShuffled = draw.flag();
  return {
    title: listTexts([
      orders.join(", "),
      ...setbacks,
      badAddress && { en: `the address of ${badAddress} is rejected`, ru: `адрес ${badAddress} не принят` },
      slowOrder && { en: `${slowOrder} is slow`, ru: `${slowOrder} обрабатывается медленно` },
      isShuffled && { en: "the steps are shuffled", ru: "шаги перемешаны" },
    ]),
    ...reshipping({
      batches: [orders],
      flaws,
      outages,
      sellsOutAfterCheck,
      badAddress,
      slowOrder,
      isShuffled,
    }),
  };
}

export const generated = { count: 4, scenario };
