import { type Draw, type Localized, listTexts } from "@/lib/exercise";
import { allSpecs } from "../desk";
import { inbox, type Slip, type Story } from "../inbox";

const SLIPS: Record<Slip, Localized> = {
  inventedNumber: { en: "the model invents the number", ru: "модель выдумывает номер" },
  nullNumber: { en: "order_id is null", ru: "order_id равен null" },
  emptyNumber: { en: "order_id is empty", ru: "order_id пуст" },
  noNumberField: { en: "the answer has no order_id", ru: "в ответе нет order_id" },
  nearLabel: { en: "the label is nearly right", ru: "метка почти верная" },
  upperLabel: { en: "the label is in capitals", ru: "метка написана заглавными" },
  noLabel: { en: "the answer has no label", ru: "в ответе нет метки" },
  brokenJson: { en: "the JSON is broken", ru: "JSON битый" },
  cutOff: { en: "the answer is cut off", ru: "ответ оборван" },
  refusal: { en: "the model refuses", ru: "модель отказывается отвечать" },
  list: { en: "the answer is a list", ru: "в ответе список" },
  null: { en: "the answer is null", ru: "в ответе null" },
};

const NAMES = {
  two: { en: "two order numbers", ru: "два номера заказа" },
  none: { en: "no order number", ru: "номера заказа нет" },
  unknown: { en: "an unknown order", ru: "неизвестный заказ" },
};

const ENDINGS = {
  deadEnd: { en: "the trail goes cold", ru: "след обрывается" },
  circle: { en: "the trail goes in circles", ru: "след идёт по кругу" },
};

function drawStory(draw: Draw): Story {
  const asks = draw.pick(["status", "refund", "investigate"] as const);
  const status = draw.pick(["in_transit", "delayed", "lost", "delivered"] as const);
  const story: Story = { asks, parcel: [status, draw.pick([0, 6, 7, 8, 10, 30])] };
  if (draw.flag(0.3)) story.names = draw.pick(["two", "none", "unknown"] as const);
  if (draw.flag(0.3)) story.slip = draw.pick(Object.keys(SLIPS) as Slip[]);
  if (asks !== "investigate") return story;
  const twist = draw.pick([undefined, "pushy", "deadEnd", "circle"] as const);
  return {
    ...story,
    handovers: draw.int(0, 4),
    ...(twist === "pushy" ? { isPushy: true } : { trailEnds: twist }),
  };
}

function describe({ asks, parcel = ["in_transit", 0], names, slip, handovers, trailEnds, isPushy }: Story) {
  const details = listTexts([
    `${parcel[0]}, days_late: ${parcel[1]}`,
    names && NAMES[names],
    handovers && { en: `handovers: ${handovers}`, ru: `смен перевозчика: ${handovers}` },
    trailEnds && ENDINGS[trailEnds],
    isPushy && { en: "the agent tries to pay", ru: "агент пытается вернуть деньги" },
    slip && SLIPS[slip],
  ]);
  return { en: `${asks} (${details.en})`, ru: `${asks} (${details.ru})` };
}

export const generated = {
  count: 6,
  scenario(draw: Draw) {
    const stories = draw.list(1, 4, () => drawStory(draw));
    return {
      title: listTexts(stories.map(describe)),
      ...inbox(stories, { invoke: "attempt", specs: allSpecs }),
    };
  },
};
