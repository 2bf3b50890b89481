// One redirect, played by a client against two replicas. Sessions live in a replica's memory.
import { fillForm, mcpWorld } from "../catalogue";
import {
  type Body,
  CAPABILITIES_KEY,
  type HttpHeaders,
  headersFor,
  OLD_REVISION,
  REVISION,
  type RpcMessage,
  VERSION_KEY,
} from "../protocol";
import { callTool, respond } from "../server";

export const revisions = [OLD_REVISION, REVISION] as const;
export const crashes = ["never", "idle", "asking", "done"] as const;
export type Revision = (typeof revisions)[number];
export type Crash = (typeof crashes)[number];
export type Replica = "A" | "B";

export type Line =
  | { kind: "crash" }
  /** The HTTP status for a session that the replica does not know. */
  | { kind: "notFound" }
  | { kind: "sent" | "received"; replica: Replica; message: RpcMessage; session?: string; lost?: boolean };

/** The MCP headers that go with a message. The older revision names itself once the handshake has settled it. */
export function headersOf({ kind, message, session }: Extract<Line, { message: RpcMessage }>): HttpHeaders {
  if (!session) return kind === "sent" && message.params?._meta ? headersFor(message) : {};
  return { ...(kind === "sent" && { "MCP-Protocol-Version": OLD_REVISION }), "MCP-Session-Id": session };
}

const CALL = { name: "redirect_parcel", arguments: { tracking_id: "NP-4471", address: "5 Mill Road" } };
const capabilities = { elicitation: { form: {} } };

function createStage(crash: Crash) {
  let lastId = 0;
  const stage = {
    world: mcpWorld(),
    lines: [] as Line[],
    replica: "A" as Replica,
    questions: 0,
    request: (method: string, params: Body): RpcMessage => ({ jsonrpc: "2.0", id: ++lastId, method, params }),
    log(kind: "sent" | "received", message: RpcMessage, session?: string) {
      stage.lines.push({ kind, replica: stage.replica, message, session });
    },
    ask(form: Body) {
      stage.questions++;
      return fillForm(form, stage.world);
    },
    diesAt(moment: Crash) {
      if (moment !== crash || stage.replica === "B") return false;
      stage.lines.push({ kind: "crash" });
      stage.replica = "B";
      return true;
    },
    /** Delivers the call's final result, unless the replica dies first. */
    finish(message: RpcMessage) {
      const lost = stage.diesAt("done");
      stage.lines.push({ kind: "received", replica: lost ? "A" : stage.replica, message, lost });
      return !lost;
    },
  };
  return stage;
}

type Stage = ReturnType<typeof createStage>;

function playStateless(stage: Stage) {
  const _meta = { [VERSION_KEY]: REVISION, [CAPABILITIES_KEY]: capabilities };
  function send(retry: Body) {
    const request = stage.request("tools/call", { ...CALL, ...retry, _meta });
    stage.log("sent", request);
    return respond("northpost", request, stage.world);
  }
  stage.diesAt("idle");
  const question = send({});
  stage.log("received", question);
  stage.diesAt("asking");
  const { inputRequests, requestState } = question.result as Body;
  const retry = { inputResponses: { fee: stage.ask(inputRequests.fee.params) }, requestState };
  if (!stage.finish(send(retry))) stage.finish(send(retry));
}

function handshake(stage: Stage): string {
  const session = `session-${stage.replica}`;
  const clientInfo = { name: "Northwind", version: "1.0.0" };
  const request = stage.request("initialize", { protocolVersion: OLD_REVISION, capabilities, clientInfo });
  const serverInfo = { name: "NorthPost", version: "2.4.0" };
  const result = { protocolVersion: OLD_REVISION, capabilities: { tools: {} }, serverInfo };
  stage.log("sent", request);
  stage.log("received", { jsonrpc: "2.0", id: request.id, result }, session);
  stage.log("sent", { jsonrpc: "2.0", method: "notifications/initialized" }, session);
  return session;
}

/** False if the session ends before the client has its result. */
function playSession(stage: Stage): boolean {
  const session = handshake(stage);
  const owner = stage.replica;
  function send(message: RpcMessage) {
    stage.log("sent", message, session);
    if (stage.replica !== owner) stage.lines.push({ kind: "notFound" });
    return stage.replica === owner;
  }
  stage.diesAt("idle");
  const call = stage.request("tools/call", CALL);
  if (!send(call)) return false;
  // Here the server keeps the call's state to itself while it waits.
  const { inputRequests, requestState } = callTool("northpost", CALL, stage.world);
  const id = `ask-${owner}`;
  stage.log("received", { jsonrpc: "2.0", id, ...inputRequests.fee });
  stage.diesAt("asking");
  const fee = stage.ask(inputRequests.fee.params);
  if (!send({ jsonrpc: "2.0", id, result: fee })) return false;
  const result = callTool("northpost", { ...CALL, requestState, inputResponses: { fee } }, stage.world);
  return stage.finish({ jsonrpc: "2.0", id: call.id, result });
}

export function play(revision: Revision, crash: Crash) {
  const stage = createStage(crash);
  if (revision === REVISION) playStateless(stage);
  else if (!playSession(stage)) playSession(stage);
  const { lines, questions, world } = stage;
  const requests = lines.filter(({ kind }) => kind === "sent").length;
  return { lines, requests, questions, redirects: world.bookings.length };
}
