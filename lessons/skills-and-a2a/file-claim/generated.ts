import { type Draw, type Localized, listTexts, type Scenario } from "@/lib/exercise";
import type { ClaimsWorld, Ending } from "../claims-agent";
import { claimsWorld } from "../tools";
import { delegating, FACTS } from "./delegations";

const UNKNOWN_FIELD = "photo_url";

const titles = {
  filed: { en: "The claim is filed", ru: "Претензия принята" },
  empty: { en: "Completed, with no receipt", ru: "Завершена без квитанции" },
  rejected: { en: "Rejected", ru: "Задача отклонена" },
  failed: { en: "Failed", ru: "Задача завершилась сбоем" },
  canceled: { en: "NorthPost cancels", ru: "NorthPost отменяет задачу" },
  auth: { en: "Someone must sign in", ru: "Нужна авторизация" },
  endless: { en: "Endless work", ru: "Бесконечная работа" },
} satisfies Record<Ending, Localized>;

export function scenario(draw: Draw): Omit<Scenario<ClaimsWorld>, "id"> {
  const ending = draw.pick(Object.keys(titles) as Ending[]);
  const asks = draw.list(0, 2, () => draw.pick(Object.keys(FACTS)));
  const asksUnknown = draw.flag(0.25);
  if (asksUnknown) asks.push(UNKNOWN_FIELD);
  const race = draw.pick([undefined, "filed", "failed", "empty", "rejected"] as const);
  const endsOnCancel = asksUnknown || ending === "auth" || ending === "endless" ? race : undefined;
  const cluttered = draw.flag();
  const slow = draw.flag(0.3);
  const workMs = draw.pick([5000, 0, 2500]);
  return {
    title: listTexts([
      asksUnknown ? { en: "A question you cannot answer", ru: "Вопрос без ответа" } : titles[ending],
      asks.length > 0 && { en: `it asks for ${asks.join(", ")}`, ru: `агент запрашивает ${asks.join(", ")}` },
      endsOnCancel && { en: "too late to cancel", ru: "отменять уже поздно" },
      cluttered && { en: "several artifacts and parts", ru: "несколько артефактов и частей" },
      slow && { en: "slow responses", ru: "медленные ответы" },
      workMs === 0 && { en: "no pause for work", ru: "без пауз на работу" },
    ]),
    world: claimsWorld(),
    drive: delegating({ ending, asks, endsOnCancel, cluttered, workMs, latencyMs: slow ? 1500 : 200 }),
  };
}
