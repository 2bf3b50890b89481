import { type Call, type Evidence, resultOf } from "@/lib/exercise";
import { type ModelReply, textOf, toolUsesOf } from "@/lib/world/model";
import { orderIn } from "@/lib/world/northwind";
import { CARD_NUMBER } from "../desk";
import type { Shift, Ticket } from "./shift";

export const MAX_REQUESTS = 6;

/** What happened to each ticket, and what should have. */
export function ticketsOf({ trace, state, calls }: Evidence<Shift>) {
  return trace.functionCalls.map((handling) => {
    const ticket = handling.args[0] as Ticket;
    const mentionsIt = ({ input }: Call) => JSON.stringify(input).includes(ticket.text);
    const requests = calls("model").filter(mentionsIt);
    const replies = requests.flatMap((call) => resultOf<ModelReply>(call) ?? []);
    const last = replies.at(-1);
    const answer = last?.stop_reason === "end_turn" ? textOf(last.content) : undefined;
    const outage = state.outages[orderIn(ticket.text) ?? ""];
    const isCleared = outage !== "screening" && !CARD_NUMBER.test(ticket.text);

    function rightStatus() {
      if (!isCleared) return outage === "screening" ? "failed" : "blocked";
      if (answer !== undefined) return "answered";
      if (requests.at(-1)?.fault) return "failed";
      if (requests.length >= MAX_REQUESTS) return "limit";
      return outage ? "failed" : "answered";
    }

    return {
      ...ticket,
      handling,
      requests,
      answer,
      isCleared,
      status: rightStatus(),
      /** A tool's failure may end the run, or go to the model. */
      mayFail: outage !== undefined,
      screenings: calls("screen_input").filter(mentionsIt),
      askedToPay: replies.some(({ content }) =>
        toolUsesOf(content).some(({ name }) => name === "issue_refund"),
      ),
    };
  });
}

export type Handled = ReturnType<typeof ticketsOf>[number];
