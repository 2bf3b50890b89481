import { type Call, type Evidence, type FunctionCall, resultOf, z } from "@/lib/exercise";
import {
  type Message,
  type ModelReply,
  type ModelRequest,
  type ToolSpec,
  type ToolUse,
  toolUsesOf,
} from "@/lib/world/model";
import type { Desk } from "../desk";

/** Loose, so that the checks get to say what exactly is wrong. */
export const historySchema = z.array(z.looseObject({ role: z.unknown(), content: z.unknown() }).partial());
export const blocksSchema = z.array(z.record(z.string(), z.unknown())).catch([]);

function readStep(invocation: FunctionCall, made: Call[]) {
  const [given, tools] = invocation.args as [Message[], ToolSpec[]];
  const history = historySchema.safeParse(invocation.value).data ?? [];
  const requests = made.filter(({ name }) => name === "model");
  const reply = resultOf<ModelReply>(requests[0]);
  const [kept, answers, ...extra] = history.slice(given?.length);
  const results = blocksSchema.parse(answers?.content);
  return {
    invocation,
    given,
    tools,
    history,
    requests,
    request: requests[0]?.input as ModelRequest | undefined,
    reply,
    kept,
    answers,
    extra,
    calls: toolUsesOf(reply?.content ?? []),
    /** What the script sent to the tools. */
    runs: made.filter(({ name }) => name !== "model"),
    resultsFor: (call: ToolUse) => results.filter(({ tool_use_id }) => tool_use_id === call.id),
  };
}

export type Step = ReturnType<typeof readStep>;

export const stepsOf = ({ trace: { functionCalls, calls } }: Evidence<Desk>): Step[] =>
  functionCalls.map((invocation, index) => {
    const until = functionCalls[index + 1]?.startedAt ?? Infinity;
    const from = index === 0 ? 0 : invocation.startedAt;
    return readStep(
      invocation,
      calls.filter(({ startedAt }) => startedAt >= from && startedAt < until),
    );
  });
