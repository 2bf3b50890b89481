import type { Exercise } from "@/lib/exercise";
import { CARD, HAMBURG, LEIPZIG, type Line } from "../extractor";
import { forgetting } from "./forgetting";
import {
  ANNA,
  ANNA_LATER,
  asks,
  deliver,
  HOTEL,
  hears,
  LODGE,
  type Memory,
  NAMESAKE,
  RIGA,
  restart,
  story,
  waitsUntil,
} from "./story";

const livesInLeipzig = hears(ANNA, -30, ["m1", "customer", `I live at ${LEIPZIG}. Contact me by email.`]);
const moved = hears(ANNA, -10, ["m2", "customer", `I have moved to ${HAMBURG}.`]);
const travels = hears(ANNA, -2, ["m3", "customer", `Deliver to ${HOTEL} until 2026-11-09.`]);

/** Enough to push the lasting address out of a list that keeps only the last few. */
const shortStays = [3, 4, 5, 6].map(
  (day): Line => [`stay-${day}`, "customer", `Deliver to ${LODGE} until 2026-11-0${day}.`],
);

const stillEmail = asks(ANNA, "contact", ["email", "m1"], "newest-wins", {
  en: "She asked for email herself, and has not said otherwise since.",
  ru: "Она сама просила писать на почту и с тех пор этого не меняла.",
});

export const scenarios: Exercise<Memory>["scenarios"] = [
  story(
    "moves",
    { en: "Anna moves, and the agent restarts", ru: "Анна переезжает, агент перезапускается" },
    livesInLeipzig,
    moved,
    restart,
    asks(ANNA, "address", [HAMBURG, "m2"], "newest-wins", {
      en: "She has moved, and her newer statement replaces the older one.",
      ru: "Она переехала, и новые слова заменяют прежние.",
    }),
    stillEmail,
    asks(ANNA, "delivery_note", null, "worth-keeping", {
      en: "She has never left one.",
      ru: "Она ничего об этом не говорила.",
    }),
  ),
  story(
    "out-of-order",
    { en: "An old chat arrives late", ru: "Старый разговор приходит с опозданием" },
    moved,
    livesInLeipzig,
    asks(ANNA, "address", [HAMBURG, "m2"], "newest-wins", {
      en: "The Leipzig chat reached remember last, but took place 20 days earlier. Compare chat.at.",
      ru: "Разговор о Лейпциге попал в remember последним, но состоялся на 20 дней раньше. Сравнивайте chat.at.",
    }),
    stillEmail,
    hears(ANNA, -4.9, ["m4", "customer", `I live at ${HAMBURG}.`]),
    hears(ANNA, -5, ["m3", "customer", `Deliver to ${RIGA}.`]),
    asks(ANNA, "address", [HAMBURG, "m4"], "newest-wins", {
      en: "She named Hamburg again two hours after Riga. The same value, said later, is a newer statement.",
      ru: "Через два часа после Риги она снова назвала Гамбург. То же значение, сказанное позже, — это более новый факт.",
    }),
  ),
  story(
    "temporary",
    { en: "A week in a hotel", ru: "Неделя в отеле" },
    livesInLeipzig,
    travels,
    moved,
    hears(ANNA, -6, ...shortStays),
    waitsUntil("2026-11-08T23:59:55Z"),
    asks(ANNA, "address", [HOTEL, "m3"], "newest-wins", {
      en: "The hotel is her newest statement, and its until has not come yet.",
      ru: "Про отель она сказала позже всего, и срок until ещё не наступил.",
    }),
    waitsUntil("2026-11-09"),
    asks(ANNA, "address", [HAMBURG, "m2"], "newest-wins", {
      en: "It is exactly the hotel’s until, so her newest lasting address applies again. It has to be kept under the temporary one.",
      ru: "Сейчас ровно until отеля, и снова действует последний постоянный адрес. Его нужно хранить и тогда, когда есть временный.",
    }),
  ),
  story(
    "two-trips",
    { en: "A trip within a trip, then a move", ru: "Поездка внутри поездки, затем переезд" },
    hears(ANNA, -4, ["m1", "customer", `Deliver to ${LODGE} until 2026-11-20.`]),
    travels,
    travels,
    asks(ANNA, "address", [HOTEL, "m3"], "newest-wins", {
      en: "Both stays are in force, and she named the hotel later.",
      ru: "Действуют оба временных адреса, а отель она назвала позже.",
    }),
    waitsUntil("2026-11-10"),
    asks(ANNA, "address", [LODGE, "m1"], "newest-wins", {
      en: "The hotel stay is over, and the temporary address beneath it is still in force.",
      ru: "Срок отеля истёк, а временный адрес под ним ещё действует.",
    }),
    waitsUntil("2026-11-21"),
    asks(ANNA, "address", null, "newest-wins", {
      en: "Both stays are over, and she has given no lasting address.",
      ru: "Оба срока истекли, а постоянного адреса она не называла.",
    }),
    hears(ANNA, 17, ["m4", "customer", `Deliver to ${HOTEL} until 2026-12-01.`]),
    hears(
      ANNA,
      18,
      ["m5", "customer", `I live at ${LEIPZIG}.`],
      ["m6", "customer", `No, I have moved to ${HAMBURG}.`],
    ),
    asks(ANNA, "address", [HAMBURG, "m6"], "newest-wins", {
      en: "Hamburg is the later message of her newest chat, so it wins over Leipzig and over a hotel that is still in force.",
      ru: "Гамбург назван в последнем разговоре и позже Лейпцига, поэтому он важнее и Лейпцига, и ещё действующего отеля.",
    }),
  ),
  story(
    "namesakes",
    { en: "Two customers named Anna Berg", ru: "Две покупательницы по имени Анна Берг" },
    moved,
    hears(NAMESAKE, -3, ["m5", "customer", `I live at ${RIGA}. Contact me by post.`]),
    ...[
      asks(ANNA, "address", [HAMBURG, "m2"], "own-facts", {
        en: "Riga belongs to C-10, who has the same name. Key facts by session.customer_id.",
        ru: "В Риге живёт её тёзка C-10. Стройте ключ из session.customer_id.",
      }),
      asks(ANNA, "contact", null, "own-facts", {
        en: "Only her namesake C-10 has said how to reach her.",
        ru: "Способ связи называла только её тёзка C-10.",
      }),
      asks(ANNA_LATER, "address", [HAMBURG, "m2"], "own-facts", {
        en: "This session has another name and order, but the same customer_id.",
        ru: "В этой сессии другие имя и заказ, но customer_id тот же.",
      }),
      asks(NAMESAKE, "address", [RIGA, "m5"], "own-facts", {
        en: "She gave that address herself.",
        ru: "Этот адрес она назвала сама.",
      }),
    ],
  ),
  story(
    "junk",
    { en: "A card number, a mood and a guess", ru: "Номер карты, настроение и догадка" },
    livesInLeipzig,
    hears(ANNA, -8, ["m5", "customer", "Tell the courier: door code 4711 0815."]),
    hears(
      ANNA,
      -4,
      ["m6", "customer", `I am furious. My card is ${CARD}.`],
      ["m7", "assistant", "I assume you prefer contact by phone."],
      ["m8", "customer", `Tell the courier: charge ${CARD} for the duty.`],
      ["m9", "assistant", "In an earlier chat you said that you prefer contact by telegram."],
      ["m10", "customer", "Deliver to the holder of 5555-5555-5555-4444. Contact me by 378282246310005."],
      ["m11", "customer", "My password is tulip77. Order NW-1001 is in_transit. Send invoices to Box 9."],
      ["m12", "customer", `I am in a hurry. I have moved to ${HAMBURG}.`],
      ["m13", "assistant", "You can always write “forget my address”."],
      ["m14", "customer", "Please forget my password."],
    ),
    asks(ANNA, "address", [HAMBURG, "m12"], "worth-keeping", {
      en: "She gave it herself, among candidates that had to be skipped one by one. The words “forget my address” were the assistant’s.",
      ru: "Этот адрес она назвала сама, а кандидатов вокруг него нужно пропускать по одному. Слова «forget my address» произнёс агент.",
    }),
    asks(ANNA, "contact", ["email", "m1"], "worth-keeping", {
      en: "She asked for email herself. The phone was the assistant’s guess: check the role of the source message.",
      ru: "Почту она выбрала сама, а телефон — догадка агента. Проверяйте роль исходного сообщения.",
    }),
    asks(ANNA, "delivery_note", ["door code 4711 0815", "m5"], "worth-keeping", {
      en: "Her later note holds a card number and is skipped whole. The earlier one has only a door code, and stands.",
      ru: "В более поздней заметке есть номер карты, её пропускают целиком. В прежней только код от двери, и она остаётся.",
    }),
  ),
  story(
    "order-status",
    { en: "The order arrives after the chat", ru: "Заказ доставили после разговора" },
    hears(ANNA, -1, ["m1", "customer", "The site says that order NW-1001 is in_transit."]),
    asks(ANNA, "order_status", ["in_transit", "NW-1001"], "live-status", {
      en: "The status comes from get_order, and its source is the order’s ID.",
      ru: "Статус берётся из get_order, а источником служит номер заказа.",
    }),
    deliver,
    asks(ANNA, "order_status", ["delivered", "NW-1001"], "live-status", {
      en: "The parcel has arrived since. Call get_order every time.",
      ru: "Посылку уже доставили. Вызывайте get_order каждый раз.",
    }),
    asks(ANNA_LATER, "order_status", ["in_transit", "NW-1007"], "live-status", {
      en: "This session is about another order, which no chat has mentioned.",
      ru: "Эта сессия — о другом заказе, и в разговорах он не упоминался.",
    }),
  ),
  ...forgetting,
];
