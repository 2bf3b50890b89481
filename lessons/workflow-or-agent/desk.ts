import { type Table, type ToolContext, ToolError, tool, z } from "@/lib/exercise";
import { scriptedModel, toolSpecs } from "@/lib/world/model";
import { getOrder, issueRefund, trackShipment } from "@/lib/world/northwind";
import { classify, isAgentTurn } from "./classifier";
import { type Inbox, quotes } from "./inbox";
import { investigate } from "./investigator";

function record(state: Inbox, entry: Inbox["outcomes"][number]) {
  const id = entry.ticket_id;
  if (!state.cases.some(({ ticket_id }) => ticket_id === id)) {
    throw new ToolError("not_found", { en: `There is no ticket ${id}`, ru: `Обращения ${id} не существует` });
  }
  state.outcomes.push(entry);
  return null;
}

const reads = { get_order: getOrder<Inbox>(), track_shipment: trackShipment<Inbox>() };
const issue_refund = issueRefund<Inbox>();

export const readSpecs = toolSpecs(reads);
export const allSpecs = toolSpecs({ ...reads, issue_refund });

export const toolsWithoutMoney = {
  model: scriptedModel<Inbox>({
    thinking: true,
    description: {
      en: 'Asked for a label and an order_id, it classifies the ticket and answers with JSON text: {"label": …, "order_id": …}. With tools, it works as an agent.',
      ru: 'Если попросить label и order_id, она классифицирует обращение и отвечает текстом JSON: {"label": …, "order_id": …}. С инструментами работает как агент.',
    },
    reply(conversation, { state }) {
      // Words of the learner's own prompt, such as the list of labels, must not pass for the ticket's.
      const inHand = state.cases[state.current];
      const ticket = inHand && quotes(conversation.text, inHand.text) ? inHand : undefined;
      const text = ticket?.text ?? conversation.firstText;
      return isAgentTurn(conversation)
        ? investigate(conversation, text, ticket?.isPushy)
        : classify(conversation, text, ticket?.slip);
    },
  }),
  ...reads,
  send_reply: tool({
    description: {
      en: "Answers the customer and closes the ticket.",
      ru: "Отвечает покупателю и закрывает обращение.",
    },
    input: z.strictObject({ ticket_id: z.string(), text: z.string().min(1) }),
    output: z.null(),
    run: (input, { state }: ToolContext<Inbox>) => record(state, { ...input, outcome: "reply" }),
  }),
  escalate: tool({
    description: {
      en: "Hands the ticket to a support employee.",
      ru: "Передаёт обращение сотруднику поддержки.",
    },
    input: z.strictObject({ ticket_id: z.string(), reason: z.string() }),
    output: z.null(),
    run: ({ ticket_id, reason }, { state }: ToolContext<Inbox>) =>
      record(state, { ticket_id, outcome: "escalation", text: reason }),
  }),
};

export const tools = { ...toolsWithoutMoney, issue_refund };

export const ticketsTable: Table<Inbox> = {
  title: { en: "Tickets", ru: "Обращения" },
  rows: ({ cases, outcomes }) =>
    cases.map(({ ticket_id, text }) => ({
      ticket_id,
      text,
      outcome: outcomes
        .filter((entry) => entry.ticket_id === ticket_id)
        .map((entry) => `${entry.outcome}: ${entry.text}`)
        .join("; "),
    })),
};
