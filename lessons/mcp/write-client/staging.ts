// Lets a scenario choose a server's pages and replies, and the user's answers.
import type { Driver, Tool, ToolContext } from "@/lib/exercise";
import { type McpWorld, mcpWorld, pagesOf, type ServerName, type ToolPage, toolsOf } from "../catalogue";
import { type Body, errorCodes, formRequest, RpcError, type RpcMessage } from "../protocol";
import { listTools, respond, resultOf } from "../server";
import * as plain from "../tools";

export interface PagePlan {
  /** How many tools it holds. */
  size: number;
  cursor?: string;
  ttlMs?: number;
  slow?: boolean;
}

export type Action = "accept" | "decline" | "cancel";

export interface ClientWorld extends McpWorld {
  /** Takes the place of a server's own pages. */
  pages: Partial<Record<ServerName, PagePlan[]>>;
  /** The page, counted from 0, that answers with an error. */
  brokenPage?: number;
  /** What the next tools/call requests get: a result, or `{ error }`. */
  replies: Body[];
  /** What the user does with the next forms. */
  actions: Action[];
  /** For each call of list_tools, the names that the server had then. */
  listings: string[][];
}

export const clientWorld =
  (quirks: Partial<ClientWorld> = {}) =>
  (): ClientWorld => ({
    ...mcpWorld(),
    pages: {},
    replies: [],
    actions: [],
    listings: [],
    ...structuredClone(quirks),
  });

const LATENCY_MS = 100;
const SLOW_MS = 5000;
export const latencyOf = (page?: Partial<PagePlan>) => (page?.slow ? SLOW_MS : LATENCY_MS);

function stagedPages(server: ServerName, world: ClientWorld): ToolPage[] {
  const tools = toolsOf(server, { ...world, updated: true });
  const plans = world.pages[server];
  return plans?.map((plan) => ({ ...plan, tools: tools.splice(0, plan.size) })) ?? pagesOf(server, world);
}

function stagedResult(server: ServerName, request: RpcMessage, world: ClientWorld): Body {
  const params = request.params ?? {};
  if (request.method === "tools/list") {
    const pages = stagedPages(server, world);
    const broken = pages[world.brokenPage ?? -1];
    if (broken && broken.cursor === params.cursor) throw new RpcError(errorCodes.internal, "Internal error");
    return listTools(pages, params);
  }
  const reply = request.method === "tools/call" ? world.replies.shift() : undefined;
  if (reply?.error) throw new RpcError(reply.error.code, reply.error.message);
  return reply ?? resultOf(server, request, world);
}

type Context = ToolContext<ClientWorld>;

const mcp_send: Tool<ClientWorld> = {
  ...plain.mcp_send,
  latencyMs(input, { state }: Context) {
    const { server, message } = input as plain.Sent;
    const pages = message.method === "tools/list" ? state.pages[server] : [];
    return latencyOf(pages?.find(({ cursor }) => cursor === message.params?.cursor));
  },
  run(input, { state }: Context) {
    const { server, message, headers } = input as plain.Sent;
    const handle = () => stagedResult(server, message, state);
    const response = respond(server, message, state, { headers, handle });
    // A page without ttlMs comes from a replica that still runs the older revision, which has no resultType.
    if (response.result?.tools && response.result.ttlMs === undefined) delete response.result.resultType;
    return response;
  },
};

const ask_user: Tool<ClientWorld> = {
  ...plain.ask_user,
  run(input, context: Context) {
    const action = context.state.actions.shift() ?? "accept";
    return action === "accept" ? plain.ask_user.run(input, context) : { action };
  },
};

export const tools = { mcp_send, ask_user };

const forms = {
  fee: formRequest("A pickup costs $2. Go ahead?", { agree: { type: "boolean" } }),
  day: formRequest("Which day suits you?", { day: { type: "string", enum: ["Tuesday", "Friday"] } }),
  phone: formRequest("Which number should the courier ring?", { phone: { type: "string" } }),
};

export type FormKey = keyof typeof forms;

/** An input_required result. It needs a form or a state. */
export const asking = (keys: FormKey[], requestState?: string): Body => ({
  ...(keys.length > 0 && { inputRequests: Object.fromEntries(keys.map((key) => [key, forms[key]])) }),
  ...(requestState !== undefined && { requestState }),
});

export const depotDown = { error: { code: errorCodes.internal, message: "The depot is not answering" } };

type Client = Driver<ClientWorld>;

export function list({ state, attempt }: Client, server: ServerName) {
  state.listings.push(stagedPages(server, state).flatMap(({ tools }) => tools.map(({ name }) => name)));
  return attempt("list_tools", server);
}

/** Fetches northpost's catalogue, then asks for it just before a page expires, and just after. */
export async function listAroundExpiry(driver: Client) {
  const pages: PagePlan[] = driver.state.pages.northpost ?? [];
  const began = driver.now();
  let arrival = began;
  const expiries = pages.map((page) => {
    arrival += latencyOf(page);
    return arrival + (page.ttlMs ?? 0);
  });
  const shortest = Math.min(...pages.map(({ ttlMs = 0 }) => ttlMs));
  await list(driver, "northpost");
  for (const moment of [began + shortest - 100, Math.min(...expiries) + 1]) {
    if (moment > driver.now()) await driver.sleep(moment - driver.now());
    await list(driver, "northpost");
  }
}

/** One call_tool, whose requests get these replies. */
export function pickup(
  { state, attempt }: Client,
  replies: Body[],
  args: object = { address: "5 Mill Road" },
) {
  state.replies = structuredClone(replies);
  return attempt("call_tool", "northpost", "book_pickup", args);
}
