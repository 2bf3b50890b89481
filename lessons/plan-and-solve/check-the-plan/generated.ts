import { type Draw, type Localized, listTexts } from "@/lib/exercise";
import type { Amounts } from "../plans";
import { quoting } from "./desk";
import { FLAWS, QUIRKS, SLIPS, type Slip } from "./slips";

const ODD_AMOUNTS: Amounts[] = [
  {},
  { late_credit: 300 },
  { late_credit: 0 },
  { coupon: 0 },
  { return_label: 0 },
  { coupon: 450, late_credit: 450 },
  { lamp: 3500, coupon: 1001 },
];

const drawSlips = (draw: Draw, maxFlaws: number): Slip[] => [
  ...new Set([
    ...draw.list(0, maxFlaws, () => draw.pick(Object.keys(FLAWS) as Slip[])),
    ...draw.list(0, 1, () => draw.pick([...Object.keys(QUIRKS), "arithmetic"] as Slip[])),
  ]),
];

function described(heading: Localized, slips: Slip[]) {
  const titles = slips.map((slip) => SLIPS[slip].title);
  const join = (locale: "en" | "ru") =>
    `${heading[locale]}: ${titles.map((title) => title[locale]).join(", ")}`;
  return slips.length && { en: join("en"), ru: join("ru") };
}

function scenario(draw: Draw) {
  const item = draw.pick(["lamp", "kettle"] as const);
  const amounts = draw.pick(ODD_AMOUNTS);
  const first = drawSlips(draw, 2);
  const repaired = first.some((slip) => slip in FLAWS) ? drawSlips(draw, 1) : [];
  return {
    title: listTexts([
      item === "lamp" ? { en: "The lamp", ru: "Лампа" } : { en: "The kettle", ru: "Чайник" },
      Object.entries(amounts)
        .map(([name, cents]) => `${name}: ${cents}`)
        .join(", "),
      described({ en: "first plan", ru: "первый план" }, first),
      described({ en: "repair", ru: "исправленный" }, repaired),
    ]),
    ...quoting({ item, amounts, first, repaired }),
  };
}

export const generated = { count: 4, scenario };
