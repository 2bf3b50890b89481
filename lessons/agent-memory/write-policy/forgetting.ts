import { HAMBURG, LEIPZIG } from "../extractor";
import { ANNA, asks, HOTEL, hears, LODGE, NAMESAKE, RIGA, restart, story, waitsUntil } from "./story";

const FORGET = "Please forget my address.";
const asksToForget = hears(ANNA, -1, ["m9", "customer", FORGET]);
const moved = hears(ANNA, -10, ["m2", "customer", `I have moved to ${HAMBURG}.`]);

export const forgetting = [
  story(
    "forget",
    { en: "A request to forget, then an old chat", ru: "Просьба забыть адрес, а следом старый разговор" },
    hears(ANNA, -30, ["m1", "customer", `I live at ${LEIPZIG}. Contact me by email.`]),
    hears(ANNA, -2, ["m3", "customer", `Deliver to ${HOTEL} until 2026-11-09.`]),
    asksToForget,
    restart,
    moved,
    asks(ANNA, "address", null, "forgets", {
      en: "She asked to forget her address after all these chats, including the one that arrived late. Keep the time of that request.",
      ru: "Она попросила забыть адрес уже после всех этих разговоров, включая опоздавший. Запомните время самой просьбы.",
    }),
    asks(ANNA, "contact", ["email", "m1"], "forgets", {
      en: "She asked to forget only her address.",
      ru: "Она просила забыть только адрес.",
    }),
    hears(ANNA, 0, ["m10", "customer", `Deliver to ${RIGA}.`]),
    moved,
    asksToForget,
    asks(ANNA, "address", [RIGA, "m10"], "forgets", {
      en: "She gave this address after asking to forget. The request was then delivered again, but it covers only what came before it.",
      ru: "Этот адрес она назвала после просьбы забыть. Просьба потом пришла повторно, но она касается только сказанного раньше.",
    }),
  ),
  story(
    "forget-out-of-order",
    { en: "Requests to forget arrive early and late", ru: "Просьбы забыть приходят не по порядку" },
    hears(NAMESAKE, -20, ["n1", "customer", `I live at ${RIGA}. Contact me by post.`]),
    hears(ANNA, -3, ["m5", "customer", "Please forget my contact."]),
    hears(ANNA, -12, ["m3", "customer", "Please forget my contact."]),
    hears(ANNA, -8, ["m4", "customer", `I live at ${LEIPZIG}. Contact me by email.`]),
    asks(ANNA, "contact", null, "forgets", {
      en: "Her latest request to forget arrived first, when there was nothing to remove. It still covers all that she said before it.",
      ru: "Её последняя просьба забыть пришла первой, когда удалять было нечего. Но она всё равно касается всего, что сказано раньше.",
    }),
    hears(ANNA, -0.5, ["m10", "customer", `Deliver to ${LODGE} until 2026-11-20.`]),
    asksToForget,
    hears(ANNA, -2, ["m6", "customer", `Deliver to ${HOTEL} until 2026-12-01.`]),
    asks(ANNA, "address", [LODGE, "m10"], "forgets", {
      en: "The request to forget arrived after this address, but was made before it.",
      ru: "Просьба забыть пришла позже этого адреса, но прозвучала раньше.",
    }),
    waitsUntil("2026-11-21"),
    asks(ANNA, "address", null, "forgets", {
      en: "The stay is over, and all that lay beneath it was forgotten.",
      ru: "Временный адрес истёк, а всё, что было под ним, она просила забыть.",
    }),
    asks(NAMESAKE, "address", [RIGA, "n1"], "own-facts", {
      en: "It was C-1 who asked to forget, not C-10.",
      ru: "Забыть просила C-1, а не C-10.",
    }),
  ),
  story(
    "forget-in-one-chat",
    { en: "A fact and a request to forget in one chat", ru: "Факт и просьба забыть в одном разговоре" },
    hears(
      ANNA,
      -1,
      ["m1", "customer", `I live at ${LEIPZIG}.`],
      ["m2", "customer", FORGET],
      ["m3", "customer", "Please forget my contact."],
      ["m4", "customer", "Contact me by email."],
    ),
    asks(ANNA, "address", null, "forgets", {
      en: "She gave the address, and later in the same chat asked to forget it.",
      ru: "Она назвала адрес, а потом в том же разговоре попросила его забыть.",
    }),
    asks(ANNA, "contact", ["email", "m4"], "forgets", {
      en: "She said this after the request to forget, in the same chat.",
      ru: "Это она сказала в том же разговоре, но уже после просьбы забыть.",
    }),
  ),
];
