import type { Reply, ToolCall, ToolResult, Transcript } from "@/lib/transcript/transcript";
import { sizeOfCall } from "./call-size";
import type { CallSize } from "./counting";
import { createDependencyFinder } from "./dependencies";
import { countTokens } from "./tokenizer";

/** What the model is told, apart from the results of its calls. */
export interface Heard {
  text: number;
  userMessages: number;
}

export interface StepCall extends CallSize {
  /** Later calls of the same script use its result, and no others do, so a script need not print it. */
  isIntermediate: boolean;
}

/** A reply and all that follows it up to the next one, in tokens of o200k_base. */
export interface Step {
  text: number;
  /** Of each thinking block. */
  thinking: number[];
  calls: StepCall[];
  heard: Heard;
  /** Its calls could have gone out with those of the step before. */
  joinsWave: boolean;
  /** Nobody has spoken since the calls of the step before, so one script could make both. */
  joinsScript: boolean;
}

/** A recorded conversation reduced to token counts. Pricing it for another model needs no tokenizer. */
export interface Conversation {
  /** Of the tools' definitions as JSON. */
  tools: number;
  opening: Heard;
  /** One for each reply in which the model ran. */
  steps: Step[];
}

/** A result without an ID, as in OpenAI's older function calls, answers the latest call. */
function pairResults({ messages }: Transcript): Map<ToolCall, ToolResult> {
  const waiting = new Map<string | undefined, ToolCall>();
  const results = new Map<ToolCall, ToolResult>();
  for (const message of messages) {
    if (message.role === "assistant")
      for (const call of message.calls) waiting.set(call.id, call).set(undefined, call);
    if (message.role !== "tool") continue;
    const call = waiting.get(message.callId);
    if (call && !results.has(call)) results.set(call, message);
  }
  return results;
}

export function countConversation(transcript: Transcript): Conversation {
  const results = pairResults(transcript);
  const paired = new Set(results.values());
  const { dependenciesOf, hear } = createDependencyFinder();
  const opening = { text: 0, userMessages: 0 };
  const steps: Step[] = [];
  const calls: StepCall[] = [];
  /** Where the present wave and the present script begin, as indexes into `calls`. */
  const first = { wave: 0, script: 0 };

  function stepOf(reply: Reply): Step {
    const before = steps.at(-1);
    const joinsScript = reply.calls.length > 0 && !!before?.calls.length && before.heard.userMessages === 0;
    const start = calls.length;
    if (!joinsScript) first.script = start;
    let joinsWave = joinsScript;
    for (const call of reply.calls) {
      const { text: output = "", failed: error } = results.get(call) ?? {};
      const times = { startedAt: steps.length, endedAt: steps.length + 1 };
      for (const { kind, on } of dependenciesOf({ ...call, ...times, index: calls.length, output, error })) {
        if (on >= first.wave) joinsWave = false;
        if (kind === "value") (calls[on] as StepCall).isIntermediate = on >= first.script;
      }
      calls.push({ ...sizeOfCall(call.name, call.input, output), isIntermediate: false });
    }
    if (!joinsWave) first.wave = start;
    return {
      text: countTokens(reply.text),
      thinking: reply.thinking.map(countTokens),
      calls: calls.slice(start),
      heard: { text: 0, userMessages: 0 },
      joinsWave,
      joinsScript,
    };
  }

  for (const message of transcript.messages) {
    if (message.role === "assistant") {
      if (!message.isRelay) steps.push(stepOf(message));
    } else if (message.role !== "tool" || !paired.has(message)) {
      const heard = steps.at(-1)?.heard ?? opening;
      heard.text += countTokens(message.text);
      if (message.role === "user") heard.userMessages++;
      hear(message.text);
    }
  }
  const tools = transcript.tools.reduce((sum, tool) => sum + countTokens(JSON.stringify(tool)), 0);
  return { tools, opening, steps };
}
