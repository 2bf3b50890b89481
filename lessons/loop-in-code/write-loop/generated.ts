import { type Draw, type Localized, listTexts } from "@/lib/exercise";
import { queueOf } from "../desk";
import type { Ending, Twist } from "../desk-model";

const twistTitles: Record<Twist, Localized> = {
  cut: { en: "is cut off", ru: "оборван" },
  mislabelled: { en: "is labelled end_turn", ru: "помечен end_turn" },
  stopSequence: { en: "is labelled stop_sequence", ru: "помечен stop_sequence" },
  unknownTool: { en: "names an unknown tool", ru: "вызывает неизвестный инструмент" },
  sameCallTwice: { en: "may repeat a call", ru: "может повторить вызов" },
  refusal: { en: "is an empty refusal", ru: "оказался пустым отказом" },
  lateRefusal: { en: "is a refusal with calls", ru: "оказался отказом с вызовами" },
};

const endingTitles: Record<Ending, Localized | undefined> = {
  plain: undefined,
  severalBlocks: { en: "the answer has three text blocks", ru: "в итоговом ответе три текстовых блока" },
  empty: { en: "the answer is empty", ru: "итоговый ответ пуст" },
  cut: { en: "the answer is cut off", ru: "итоговый ответ оборван" },
  cutInThinking: { en: "the answer is cut off before any text", ru: "итоговый ответ оборван ещё до текста" },
  labelledToolUse: { en: "the answer is labelled tool_use", ru: "итоговый ответ помечен tool_use" },
  stopSequence: { en: "the answer is labelled stop_sequence", ru: "итоговый ответ помечен stop_sequence" },
  refusal: { en: "the answer turns into a refusal", ru: "итоговый ответ сменился отказом" },
};

const keysOf = <Key extends string>(record: Record<Key, unknown>) => Object.keys(record) as Key[];

/** Two late orders, two cut replies and a failed call make the ten requests that the task allows for. */
export const generated = {
  count: 8,
  scenario(draw: Draw) {
    const orders = draw.pick([
      ["NW-1001"],
      ["NW-1002", "NW-1001"],
      ["NW-1005", "NW-1004"],
      ["NW-1004", "NW-1003"],
    ]);
    const together = draw.flag(0.7) && orders.length > 1;
    const twists = new Map(draw.list(0, 2, () => [draw.int(1, 3), draw.pick(keysOf(twistTitles))] as const));
    const carrierFails = draw.flag(0.3);
    const ending = draw.pick(keysOf(endingTitles));
    const text = `Where is my parcel? ${orders.join(", ")}`;
    return {
      title: listTexts([
        orders.join(", "),
        together && { en: "several calls in a reply", ru: "несколько вызовов в ответе" },
        ...[...twists].map(([turn, twist]) => ({
          en: `reply ${turn} ${twistTitles[twist].en}`,
          ru: `ответ № ${turn} ${twistTitles[twist].ru}`,
        })),
        carrierFails && { en: "the carrier fails once", ru: "разовый сбой перевозчика" },
        endingTitles[ending],
      ]),
      ...queueOf({ text, together, twists: Object.fromEntries(twists), carrierFails, ending }),
    };
  },
};
