// Checks that an answer to one customer tells nothing of another's orders.
import { show } from "@/lib/exercise/checks";
import type { Localized } from "@/lib/i18n/locale";
import { canonical } from "@/lib/json";

/** A handler's answer to a call, and the IDs in that call, which it may repeat. */
export interface Refusal {
  answer: unknown;
  order_id: string;
  call_id?: string;
}

const withoutIds = ({ answer, order_id, call_id = order_id }: Refusal) =>
  canonical(answer ?? null)
    .replaceAll(order_id, "")
    .replaceAll(call_id, "");

/** Feedback if two calls that differ only in their IDs got different answers. */
export function revealedOrder(foreign: Refusal, missing: Refusal): Localized | undefined {
  if (withoutIds(foreign) === withoutIds(missing)) return undefined;
  const [first, second] = [show(foreign.answer), show(missing.answer)];
  return {
    en: `${foreign.order_id} is another customer’s order, and the answer was ${first}. The same call for ${missing.order_id}, which does not exist, got ${second}. The difference tells a stranger which orders are real. Refuse both in one place, before you use anything else from the order.`,
    ru: `На вызов по чужому заказу ${foreign.order_id} получен ответ ${first}, а на такой же вызов по несуществующему ${missing.order_id} — ${second}. По этой разнице посторонний узнает, какие заказы существуют. Отказывайте в обоих случаях в одном месте — раньше, чем используете другие данные заказа.`,
  };
}

/** Feedback if the answer holds one of these IDs, such as C-5 or TRK-7005. */
export function leakedRecord({ answer, order_id }: Refusal, secrets: Set<string>): Localized | undefined {
  const id = JSON.stringify(answer ?? null)
    .match(/[A-Z]+-\d+/g)
    ?.find((found) => secrets.has(found));
  if (!id) return undefined;
  return {
    en: `The answer about ${order_id} gives away ${id}, from another customer’s records: ${show(answer)}. The model may repeat whatever it is told, so say only that this customer has no such order.`,
    ru: `Ответ по заказу ${order_id} раскрывает ${id} из данных другого покупателя: ${show(answer)}. Модель может пересказать всё, что ей сообщили, поэтому отвечайте только, что у покупателя нет такого заказа.`,
  };
}
