// NorthPost's claims agent: A2A 1.0 over JSON-RPC.
import { isObject, type Random } from "@/lib/exercise";
import { type A2aMessage, type A2aRequest, type A2aTask, RpcError, sendParams, taskParams } from "./a2a";

export const AGENT_URL = "https://claims.northpost.example/a2a";
/** A new task waits this long before anyone works on it. */
const QUEUE_MS = 3000;

export const agentCard = {
  name: "NorthPost claims",
  description: "Investigates claims about NorthPost parcels and registers them.",
  version: "2.3.0",
  supportedInterfaces: [
    { url: AGENT_URL, protocolBinding: "JSONRPC", protocolVersion: "1.0" },
    { url: `${AGENT_URL}/rest`, protocolBinding: "HTTP+JSON", protocolVersion: "1.0" },
  ],
  capabilities: { streaming: false },
  defaultInputModes: ["text/plain", "application/json"],
  defaultOutputModes: ["application/json"],
  skills: [
    { id: "claim", name: "File a claim", description: "Registers a claim for one parcel.", tags: ["claims"] },
  ],
};

const endings = {
  filed: { state: "COMPLETED", receipt: true },
  empty: { state: "COMPLETED", remark: "All done! Your claim is in good hands." },
  rejected: { state: "REJECTED", remark: "Claims close 30 days after dispatch." },
  // A task can fail after it has produced an artifact.
  failed: { state: "FAILED", receipt: true, remark: "The depot's records are unavailable." },
  canceled: { state: "CANCELED" },
  auth: { state: "AUTH_REQUIRED", remark: "An account manager must sign in to confirm this claim." },
  endless: { state: "WORKING" },
};

export type Ending = keyof typeof endings;

/** How the agent treats a task. */
export interface Plan {
  /** The fields that it asks for, one at a time. */
  asks: string[];
  ending: Ending;
  /** The work that follows each message. */
  workMs: number;
  latencyMs: number;
  /** The latency of the message that opens the task, if it differs. */
  openingMs?: number;
  /** An open task ends like this just before a cancellation arrives. */
  endsOnCancel?: "filed" | "empty" | "rejected" | "failed";
  /** Other artifacts and parts surround those that matter, and a receipt appears while it still works. */
  cluttered?: boolean;
}

export const planWith = (quirks: Partial<Plan> = {}): Plan => ({
  asks: [],
  ending: "filed",
  workMs: 5000,
  latencyMs: 200,
  ...quirks,
});

export interface Job {
  id: string;
  contextId: string;
  claimId: string;
  plan: Plan;
  openedAt: number;
  /** When the current stretch of work is over. */
  readyAt: number;
  /** How many of the plan's questions have an answer. */
  answered: number;
  /** The messages after the first, each with the field that the task was waiting for, if any. */
  replies: { asked?: string; parts: Parts }[];
  closedAs?: Ending;
}

export interface ClaimsWorld {
  files: Record<string, string>;
  /** For the tasks that are opened from now on. */
  plan: Plan;
  jobs: Job[];
}

type Parts = A2aMessage["parts"];

export const isTerminal = ({ status }: A2aTask) => /COMPLETED|FAILED|CANCELED|REJECTED/.test(status.state);

const amidClutter = ({ plan }: Job, parts: Parts): Parts =>
  plan.cluttered ? [{ data: { depot: "Leeds" } }, ...parts, { data: ["scan", "photo"] }] : parts;

function artifactsOf(job: Job, hasReceipt?: boolean) {
  const artifact = (name: string, parts: Parts) => ({ artifactId: `${job.id}-${name}`, name, parts });
  const receipts = hasReceipt
    ? [artifact("receipt", amidClutter(job, [{ data: { claim_id: job.claimId } }]))]
    : [];
  if (!job.plan.cluttered) return receipts;
  return [
    artifact("report", [{ text: "No scan since the Leeds depot. A claim_id may follow." }]),
    artifact("scans", [{ data: { scans: 3 } }]),
    ...receipts,
    artifact("terms", [{ text: "Claims are paid within 30 days." }]),
  ];
}

const askedField = (job: Job, now: number) =>
  job.closedAs || now < job.readyAt ? undefined : job.plan.asks[job.answered];

export function taskOf(job: Job, now: number): A2aTask {
  const { id, contextId, plan } = job;
  const inState = (state: string, parts?: Parts, artifacts: A2aTask["artifacts"] = []): A2aTask => {
    const messageId = `${id}-${job.answered}`;
    const message = parts && { messageId, contextId, taskId: id, role: "ROLE_AGENT" as const, parts };
    const status = { state: `TASK_STATE_${state}`, ...(message && { message }) };
    return { id, contextId, status, ...(artifacts.length > 0 && { artifacts }) };
  };
  const field = askedField(job, now);
  if (field) {
    const text = plan.cluttered ? "We need one more detail." : `Please send ${field}.`;
    return inState("INPUT_REQUIRED", amidClutter(job, [{ text }, { data: { field } }]));
  }
  const ending: { state: string; remark?: string; receipt?: boolean } = endings[job.closedAs ?? plan.ending];
  if (!job.closedAs && now < job.readyAt) {
    if (now < job.openedAt + QUEUE_MS) return inState("SUBMITTED");
    return inState("WORKING", undefined, artifactsOf(job, plan.cluttered && ending.receipt));
  }
  const { state, remark, receipt } = ending;
  return inState(state, remark ? [{ text: remark }] : undefined, artifactsOf(job, receipt));
}

interface Context {
  state: ClaimsWorld;
  now: number;
  random: Random;
}

function findJob(id: string, { jobs }: ClaimsWorld): Job {
  const job = jobs.find((job) => job.id === id);
  if (!job) throw new RpcError(-32001, "Task not found");
  return job;
}

function sendMessage(params: unknown, { state, now, random }: Context) {
  const { message, configuration } = sendParams(params);
  const readyAt = ({ workMs }: Plan) => (configuration?.returnImmediately ? now + workMs : now);
  if (!message.taskId) {
    const job: Job = {
      id: random.id("task"),
      contextId: message.contextId ?? random.id("ctx"),
      claimId: `CL-${random.int(1000, 9999)}`,
      plan: state.plan,
      openedAt: now,
      readyAt: readyAt(state.plan),
      answered: 0,
      replies: [],
    };
    state.jobs.push(job);
    return { task: taskOf(job, now) };
  }
  const job = findJob(message.taskId, state);
  if (message.contextId && message.contextId !== job.contextId)
    throw new RpcError(-32602, "contextId does not match the task");
  if (isTerminal(taskOf(job, now)))
    throw new RpcError(-32004, "The task has ended and takes no more messages");
  const asked = askedField(job, now);
  job.replies.push({ asked, parts: message.parts });
  if (asked && message.parts.some(({ data }) => isObject(data) && asked in data)) job.answered++;
  job.readyAt = readyAt(job.plan);
  return { task: taskOf(job, now) };
}

function resultOf({ method, params }: A2aRequest, context: Context) {
  const { state, now } = context;
  if (method === "SendMessage") return sendMessage(params, context);
  if (method !== "GetTask" && method !== "CancelTask")
    throw new RpcError(-32601, `Method not found: ${method}`);
  const job = findJob(taskParams(params).id, state);
  if (method === "CancelTask" && taskOf(job, now).status.state !== "TASK_STATE_CANCELED") {
    if (!isTerminal(taskOf(job, now))) job.closedAs = job.plan.endsOnCancel;
    if (isTerminal(taskOf(job, now))) throw new RpcError(-32002, "The task has ended and cannot be canceled");
    job.closedAs = "canceled";
  }
  return taskOf(job, now);
}

export function respond(request: A2aRequest, context: Context) {
  const envelope = { jsonrpc: "2.0" as const, id: request.id };
  try {
    return { ...envelope, result: resultOf(request, context) };
  } catch (error) {
    if (!(error instanceof RpcError)) throw error;
    return { ...envelope, error: { code: error.code, message: error.message } };
  }
}
