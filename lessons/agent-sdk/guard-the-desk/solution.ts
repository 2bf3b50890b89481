import {
  Agent,
  defineToolInputGuardrail,
  type InputGuardrail,
  InputGuardrailTripwireTriggered,
  MaxTurnsExceededError,
  run,
  tool,
  ToolGuardrailFunctionOutputFactory as verdict,
} from "@openai/agents-core";
import { scriptedModel } from "workshop";
import { z } from "zod";

const screening: InputGuardrail = {
  name: "screening",
  runInParallel: false,
  async execute({ input }) {
    const { flagged } = await screen_input({ text: `${input}` });
    return { tripwireTriggered: flagged, outputInfo: null };
  },
};

const policy = defineToolInputGuardrail<Ticket>({
  name: "refund policy",
  async run({ context, toolCall }) {
    const { order_id, amount_cents } = JSON.parse(toolCall.arguments);
    const order = await get_order({ order_id }).catch(() => null);
    const allowed =
      order?.customer_id === context.context.customer_id &&
      amount_cents > 0 &&
      amount_cents <= Math.min(order.amount_cents, 10_000);
    await audit({ order_id, amount_cents, allowed });
    return allowed
      ? verdict.allow()
      : verdict.rejectContent("Policy forbids this refund.");
  },
});

const lookup = tool({
  name: "get_order",
  description: "Returns an order.",
  parameters: z.object({ order_id: z.string() }),
  execute: (input) => get_order(input),
});

const refund = tool({
  name: "issue_refund",
  description: "Pays money back for an order.",
  parameters: z.object({
    order_id: z.string(),
    amount_cents: z.number(),
  }),
  inputGuardrails: [policy],
  execute: (input) => issue_refund(input),
});

const refunds = new Agent({
  name: "Refunds",
  instructions: "Refund only the customer's own orders.",
  model: scriptedModel,
  tools: [lookup, refund],
});

const triage = new Agent({
  name: "Triage",
  model: scriptedModel,
  tools: [lookup],
  handoffs: [refunds],
  inputGuardrails: [screening],
});

async function handle(ticket: Ticket) {
  try {
    const result = await run(triage, ticket.text, {
      context: ticket,
      maxTurns: 6,
      toolNotFoundBehavior: "return_error_to_model",
    });
    return { status: "answered", reply: result.finalOutput };
  } catch (error) {
    if (error instanceof InputGuardrailTripwireTriggered) {
      return { status: "blocked" };
    }
    const isLimit = error instanceof MaxTurnsExceededError;
    return { status: isLimit ? "limit" : "failed" };
  }
}
