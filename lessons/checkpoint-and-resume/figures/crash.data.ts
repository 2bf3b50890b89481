import { runScript } from "@/lib/exercise/testing";
import { crash, createDesk, type Desk, ticketFor } from "../desk";
import playground from "../pull-the-plug/exercise";

const policies = ["nothing", "afterStep", "markFirst", "journal", "keyed"] as const;
export type Policy = (typeof policies)[number];
export type Action = "model" | "issue_refund" | "create_task" | "send_email";

/** What an undisturbed run does. A crash can come before or after each. */
const actions: Action[] = ["model", "issue_refund", "create_task", "model", "send_email", "model"];

export interface Aftermath {
  /** The calls that left the script, store calls included, before the crash and after it. */
  lives: [string[], string[]];
  refundedCents: number[];
  tasks: number;
  emails: number;
}

const script = (policy: Policy) => `
  const policy = "${policy}";
  const journals = policy !== "nothing" && policy !== "afterStep";
  const handlers = { issue_refund, create_task, send_email };
  const tools = Object.keys(handlers).map((name) => ({ name, input_schema: { type: "object" } }));
  async function once(key, work, mark) {
    const saved = journals && (await store_get({ key }));
    if (saved) return saved;
    if (mark) await store_put({ key, value: mark });
    const value = await work();
    if (journals && !mark) await store_put({ key, value });
    // A replay has only the mark, and must send the model what it was sent before.
    return mark || value;
  }
  const ticket = { role: "user", content: "${ticketFor("NW-1001", "anna.berg@example.com")}" };
  const messages = (await store_get({ key: "history" })) ?? [ticket];
  for (;;) {
    const { content } = await once("reply " + messages.length, () => model({ messages, tools }));
    const results = [];
    for (const { id, name, input } of content.filter(({ type }) => type === "tool_use")) {
      const work = () => handlers[name](policy === "keyed" ? { ...input, idempotency_key: id } : input);
      const output = await once(id, work, policy === "markFirst" && "done");
      results.push({ type: "tool_result", tool_use_id: id, content: JSON.stringify(output) });
    }
    if (!results.length) break;
    messages.push({ role: "assistant", content }, { role: "user", content: results });
    if (policy === "afterStep") await store_put({ key: "history", value: messages });
  }`;

async function play(policy: Policy, point: number): Promise<Aftermath> {
  const index = Math.floor(point / 2);
  const action = actions[index] as Action;
  const skip = actions.slice(0, index).filter((earlier) => earlier === action).length;
  const faults = [crash(point % 2 ? "after" : "before", action, skip)];
  const { trace, state } = await runScript<Desk>(
    { ...playground, scenarios: [{ id: "figure", title: playground.title, world: createDesk, faults }] },
    { language: "typescript", source: script(policy) },
  );
  if (trace.problem || !state) throw new Error(`${policy}: ${JSON.stringify(trace.problem)}`);
  const made = trace.calls.filter(
    ({ name, committedAt }) => name !== "store_get" && committedAt !== undefined,
  );
  const namesIn = (life: number) => made.filter((call) => call.life === life).map(({ name }) => name);
  return {
    lives: [namesIn(0), namesIn(1)],
    refundedCents: state.refunds.map(({ amount_cents }) => amount_cents),
    tasks: state.tasks.length,
    emails: state.emails.length,
  };
}

export default async function crashData() {
  const runs = {} as Record<Policy, Aftermath[]>;
  for (const policy of policies) {
    runs[policy] = [];
    for (let point = 0; point < actions.length * 2; point++) runs[policy].push(await play(policy, point));
  }
  return { actions, runs };
}

export type CrashData = Awaited<ReturnType<typeof crashData>>;
