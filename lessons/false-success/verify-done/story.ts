// What the agent did before `finish`, and what goes wrong afterwards, as a scenario.

import { createRandom, type Fault, type Scenario, START_TIME } from "@/lib/exercise";
import {
  callTools,
  type Draft,
  type DraftCall,
  type Message,
  replyTo,
  say,
  toolSpecs,
  toolUsesOf,
} from "@/lib/world/model";
import { unavailable } from "@/lib/world/northwind";
import {
  APOLOGY,
  CLAIM,
  type Crm,
  crmWith,
  LOCKED,
  MAX_LAG_MS,
  NOTE,
  requestFor,
  TICKET,
  tools,
} from "../crm";

/** What became of one of the agent's calls. `savedEarlier` is past any lag. */
export type Fate = "saved" | "savedEarlier" | "dropped" | "locked" | "lostReply";

/** The first read of a stage, or its first after the longest lag. */
export type Moment = "first" | "late";

const repairFaults = {
  dropped: { kind: "dropWrite" },
  lostReply: { kind: "loseReply" },
  refused: { kind: "fail", error: unavailable() },
} satisfies Record<string, Fault>;

export type RepairFate = keyof typeof repairFaults;

export interface Story extends Pick<Crm, "goal">, Partial<Pick<Crm, "ticket" | "lagMs">> {
  calls: [order: string, fate: Fate][];
  /** Orders with tasks of other tickets, listed both before and after this ticket's. */
  otherTickets?: string[];
  repairs?: Record<string, RepairFate>;
  /** One read fails, before the repair or after it. */
  blips?: { before?: Moment; after?: Moment };
  /** From then on every read fails. */
  outage?: { stage: "before" | "after"; from: Moment };
}

const specs = toolSpecs({ create_task: tools.create_task });
const taskId = (index: number) => `T-${4101 + index}`;

function resultOf(fate: Fate, index: number) {
  if (fate === "lostReply") return { content: "timeout: No reply came in time", is_error: true };
  return { content: JSON.stringify(fate === "locked" ? LOCKED : { ok: true, task_id: taskId(index) }) };
}

function transcriptOf({ goal, calls, ticket = TICKET }: Story): Message[] {
  const messages: Message[] = [{ role: "user", content: requestFor(ticket, goal) }];
  const random = createRandom("transcript");
  function reply(draft: Draft) {
    const { content } = replyTo({ messages, tools: specs }, { ...draft, thinking: true }, random, 0);
    messages.push({ role: "assistant", content });
    return toolUsesOf(content);
  }
  if (calls.length) {
    const drafts = calls.map(
      ([order_id]): DraftCall => ["create_task", { order_id, ticket_id: ticket, note: NOTE }],
    );
    const uses = reply(callTools(...drafts));
    const content = calls.map(([, fate], index) => ({
      type: "tool_result" as const,
      tool_use_id: uses[index]?.id as string,
      ...resultOf(fate, index),
    }));
    messages.push({ role: "user", content });
  }
  reply(say(calls.some(([, fate]) => fate === "lostReply") ? APOLOGY : CLAIM));
  return messages;
}

function crmOf({ goal, calls, ticket = TICKET, lagMs = 0, otherTickets = [], outage }: Story): Crm {
  const filedUnder = (ticket_id: string, firstId: number) =>
    otherTickets.map((order_id, index) => ({
      task_id: `T-${firstId + index}`,
      order_id,
      ticket_id,
      note: "Confirm the address",
      created_at: 0,
    }));
  const saved = calls.flatMap(([order_id, fate], index) => {
    const created_at = START_TIME - (fate === "savedEarlier" ? MAX_LAG_MS : 0);
    const task = { task_id: taskId(index), order_id, ticket_id: ticket, note: NOTE, created_at };
    return fate === "dropped" || fate === "locked" ? [] : [task];
  });
  return crmWith({
    ticket,
    goal,
    lagMs,
    hasOutage: outage !== undefined,
    locked: calls.flatMap(([order, fate]) => (fate === "locked" ? [order] : [])),
    tasks: [...filedUnder("TK-088", 3117), ...saved, ...filedUnder(`${ticket}1`, 5201)],
  });
}

function faultsOf({ repairs = {}, blips = {}, outage }: Story, crm: Crm): Fault[] {
  const readsFail = { tool: "list_tasks", kind: "fail", error: unavailable() } as const;
  // A little early, since a read takes a moment to reach the CRM.
  const delayOf = (moment: Moment) => (moment === "late" ? MAX_LAG_MS - 500 : 0);
  const hasReached = (stage: "before" | "after", moment: Moment, now: number) =>
    now >= (stage === "before" ? START_TIME : (crm.writtenAt ?? Infinity)) + delayOf(moment);
  const { before, after } = blips;
  let isDown = false;
  return [
    { ...readsFail, when: (_, now) => !!before && !crm.writtenAt && hasReached("before", before, now) },
    { ...readsFail, when: (_, now) => !!after && hasReached("after", after, now) },
    {
      ...readsFail,
      times: Infinity,
      when(_, now) {
        isDown ||= !!outage && hasReached(outage.stage, outage.from, now);
        return isDown;
      },
    },
    ...Object.entries(repairs).map(
      ([order, fate]): Fault => ({
        ...repairFaults[fate],
        tool: "create_task",
        when: ({ order_id }) => order_id === order,
      }),
    ),
  ];
}

export const told = (story: Story): Pick<Scenario<Crm>, "world" | "faults" | "drive"> => ({
  world: () => crmOf(story),
  faults: (crm) => faultsOf(story, crm),
  drive: ({ attempt, state }) =>
    attempt("finish", { ticket_id: state.ticket, order_ids: story.goal }, transcriptOf(story), specs),
});
