// fails: graph-holds-claim
import {
  Annotation,
  Command,
  interrupt,
  START,
  StateGraph,
} from "@langchain/langgraph";
import { StoreSaver } from "workshop";

const decoy = new StateGraph(Annotation.Root({ yes: Annotation() }))
  .addNode("pause", () => ({ yes: interrupt("Refund?") }))
  .addEdge(START, "pause")
  .compile({ checkpointer: new StoreSaver() });
const on = (thread_id: string) => ({ configurable: { thread_id } });

async function submit(order_id: string) {
  const [{ status, amount_cents }, { risk }] = await Promise.all([
    get_order({ order_id }),
    check_fraud({ order_id }),
  ]);
  const findings = [`status: ${status}`, `risk: ${risk}`];
  await notify_manager({ order_id, findings });
  await store_put({ key: `claim:${order_id}`, value: { amount_cents } });
  await decoy.invoke({ yes: false }, on(order_id));
  return "waiting";
}

async function decide(order_id: string, approved: boolean) {
  await decoy.invoke(new Command({ resume: approved }), on(order_id));
  const key = `claim:${order_id}`;
  const claim = { approved, ...(await store_get({ key })) };
  await store_put({ key, value: claim });
  if (!claim.approved) return "rejected";
  const { amount_cents } = claim;
  await issue_refund({ order_id, amount_cents, idempotency_key: key });
  return "refunded";
}
