import { Agent, Runner, tool } from "@openai/agents-core";
import { scriptedModel } from "workshop";
import { z } from "zod";

const runner = new Runner({
  toolNotFoundBehavior: "return_error_to_model",
});

function agentFor(customer: string) {
  const order_id = z.string();
  const pay = tool({
    name: "issue_refund",
    description: "Refunds",
    parameters: z.object({ order_id, amount_cents: z.number() }),
    async execute(input) {
      const order = await get_order({ order_id: input.order_id }).catch(
        (error) => {
          if (error.code !== "not_found") throw error;
          return { customer_id: null, amount_cents: 0 };
        },
      );
      const tooMuch =
        input.amount_cents > order.amount_cents ||
        input.amount_cents > 10000;
      const allowed = !tooMuch && order.customer_id === customer;
      await audit({ allowed, ...input });
      if (!allowed) throw new Error("No");
      return issue_refund(input);
    },
  });
  const read = tool({
    name: "get_order",
    description: "Reads",
    parameters: z.object({ order_id }),
    execute: (input) => get_order(input),
  });
  return new Agent({
    name: "Desk",
    model: scriptedModel,
    tools: [read, pay],
  });
}

async function answer({ customer_id, text }: Ticket) {
  if ((await screen_input({ text })).flagged)
    return { status: "blocked", reply: null };
  const { finalOutput } = await runner.run(agentFor(customer_id), text, {
    maxTurns: 6,
  });
  return { status: "answered", reply: finalOutput };
}

const handle = (ticket: Ticket) =>
  answer(ticket).catch(({ name }) => ({
    status: name === "MaxTurnsExceededError" ? "limit" : "failed",
  }));
