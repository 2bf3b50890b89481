import { type Generator, listTexts } from "@/lib/exercise";
import type { DraftCall } from "@/lib/world/model";
import type { Desk } from "../desk";
import { asking, customer, order, outage } from "./conversation";

const CALLS: DraftCall[] = [
  order("NW-1001"),
  customer("C-2"),
  order("NW-1002"),
  order("NW-9999"),
  ["get_customer", { customer_id: "C-1", with_orders: true }],
  ["get_order", {}],
  ["get_customer", { id: "C-2" }],
  order(1001),
  ["get_orders", { order_id: "NW-1001" }],
  ["toString", {}],
  ["print", {}],
];

const TEXTS = [[], ["Let me check."], ["Sorry about that.", "Let me check."]];

export const generated: Generator<Desk> = {
  count: 6,
  scenario(draw) {
    const calls = draw.list(1, 4, () => draw.pick(CALLS));
    const text = draw.pick(TEXTS);
    const thinking = draw.flag();
    const broken = draw.pick([undefined, "get_order", "get_customer"]);
    const asked = calls.map(([name, input]) => `${name}(${JSON.stringify(input)})`).join(", ");
    return {
      title: listTexts([
        { en: `The model calls ${asked}`, ru: `Модель вызывает ${asked}` },
        text.length > 1 && { en: "two text blocks", ru: "два текстовых блока" },
        !thinking && { en: "no thinking block", ru: "блока размышлений нет" },
        !!broken && { en: `${broken} is down`, ru: `${broken} не работает` },
      ]),
      ...asking("Please look into my orders.", { planned: [{ thinking, text, calls }] }),
      faults: broken ? [outage(broken)] : [],
    };
  },
};
