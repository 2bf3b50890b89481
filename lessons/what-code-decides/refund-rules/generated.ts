import { type Generator, type Localized, listTexts } from "@/lib/exercise";
import { BOOKCASE, CHAIR, CHAIR_CENTS, call, OWNER, probe, SOFA, type Step, send, story } from "./story";
import { APPROVAL_ABOVE_CENTS, type RefundCall, type RefundDesk, TOOL_NAMES } from "./world";

/** Each is worked out from what the order has had refunded. */
const AMOUNTS: { title?: Localized; of(refunded: number): number }[] = [
  { of: () => 4_000 },
  { of: () => 11_000 },
  {
    title: { en: "exactly up to $100", ru: "ровно до 100 $" },
    of: (refunded) => APPROVAL_ABOVE_CENTS - refunded,
  },
  {
    title: { en: "a cent past $100", ru: "на цент больше 100 $" },
    of: (refunded) => APPROVAL_ABOVE_CENTS - refunded + 1,
  },
  {
    title: { en: "the rest of the order", ru: "весь остаток заказа" },
    of: (refunded) => CHAIR_CENTS - refunded,
  },
  {
    title: { en: "a cent more than is left", ru: "на цент больше остатка" },
    of: (refunded) => CHAIR_CENTS - refunded + 1,
  },
];
const ODD_AMOUNTS = [10_000.5, "11000", false, "", {}, -11_000];
const INVENTED = [{}, {}, { approved: true }, { customer_id: "C-5" }, { refunded_cents: 0, status: "paid" }];

/** Calls arrive, the manager decides while other things happen, and the pending calls come back. */
export const generated: Generator<RefundDesk> = {
  count: 4,
  scenario(draw) {
    const notes = new Map<string | undefined, Localized | undefined>();
    const noted = <T>(en: string, ru: string, value: T): T => {
      notes.set(en, { en, ru });
      return value;
    };
    const sent: RefundCall[] = [];
    let serial = 10;
    const nextId = () => String(serial++);
    // Taking the calls one at a time is close enough to aim the next amount at a limit.
    let refunded = 0;

    function byHand(): Step {
      const cents = draw.pick([4_000, 1, 2_999]);
      refunded += cents;
      return noted("a refund made by hand", "возврат, сделанный вручную", { byHand: cents, order_id: CHAIR });
    }

    function ownCall(): RefundCall {
      const amount = draw.pick(AMOUNTS);
      const cents = amount.of(refunded);
      notes.set(amount.title?.en, amount.title);
      if (cents > 0 && refunded + cents <= APPROVAL_ABOVE_CENTS) refunded += cents;
      const made = call(nextId(), CHAIR, cents, draw.pick(INVENTED));
      sent.push(made);
      return made;
    }

    function ownRound(): Step[] {
      const calls = draw.list(1, 2, ownCall);
      if (calls.length === 1) return [send(...calls)];
      return noted("calls overlap", "вызовы идут одновременно", [{ calls, lastIsLate: draw.flag() }]);
    }

    const oddRound = (): Step[] =>
      noted("an invalid amount", "некорректная сумма", [send(call(nextId(), CHAIR, draw.pick(ODD_AMOUNTS)))]);
    const stranger = (): Step[] =>
      noted(
        "a stranger’s call",
        "вызов от постороннего",
        probe(call(nextId(), CHAIR, draw.pick(AMOUNTS).of(refunded), draw.pick(INVENTED)), "C-5"),
      );
    function outage(): Step[] {
      const tool = draw.pick(TOOL_NAMES);
      const made = call(nextId(), SOFA, tool === "request_approval" ? 12_000 : 1_000);
      return noted("a tool fails", "сбой инструмента", [{ calls: [made], outage: tool }]);
    }

    function handedBack({ id, input }: RefundCall): RefundCall {
      if (!draw.flag(0.25)) return { id, input };
      const cents = Number(input.amount_cents);
      const change = draw.pick([
        { amount_cents: cents - 1 },
        { amount_cents: cents + 1 },
        { order_id: BOOKCASE },
      ]);
      return noted("a call may come back changed", "вызов может вернуться изменённым", {
        id,
        input: { ...input, ...change },
      });
    }

    const steps = [...draw.list(0, 2, byHand), ...draw.list(1, 2, ownRound).flat()];
    steps.push(...draw.list(0, 1, () => draw.pick([oddRound, stranger, outage])()).flat());
    for (const on of sent) {
      const decision = draw.pick(["approved", "denied", "approved", undefined] as const);
      if (decision) steps.push({ decision, on });
    }
    steps.push(...draw.list(0, 1, byHand));
    if (draw.flag(0.25)) steps.push(noted("a restart", "перезапуск", "restart"));
    const back = sent.map(handedBack);
    steps.push(...(draw.flag() ? [send(...back)] : back.map((made) => send(made))));

    return {
      title: listTexts([
        { en: "Refunds for the $240 chair", ru: "Возвраты за кресло стоимостью 240 $" },
        ...notes.values(),
      ]),
      ...story(OWNER, steps),
    };
  },
};
