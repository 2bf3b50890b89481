import {
  type Model,
  ModelBehaviorError,
  type ModelRequest,
  type ModelSettings,
  Usage,
} from "@openai/agents-core";
import type { ModelReply } from "@/lib/world/model/messages";
import { toItems, toMessages } from "./model-messages";

/** The exercise's tool, from lib/world/model/. */
declare function model(request: object, options: { signal?: AbortSignal }): Promise<ModelReply>;

/** After any other stop reason a text or a call may be cut short, and the SDK would use it all the same. */
const WHOLE: ModelReply["stop_reason"][] = ["end_turn", "tool_use", "stop_sequence", "refusal"];

function toolsOf({ tools, handoffs }: ModelRequest) {
  const functions = tools.map((tool) => {
    if (tool.type !== "function") throw new Error("The scripted model takes function tools only");
    return { name: tool.name, description: tool.description, input_schema: tool.parameters };
  });
  const transfers = handoffs.map(({ toolName, toolDescription, inputJsonSchema }) => ({
    name: toolName,
    description: toolDescription,
    input_schema: inputJsonSchema,
  }));
  return [...functions, ...transfers];
}

function toolChoiceOf({ toolChoice, parallelToolCalls }: ModelSettings) {
  if (toolChoice === "none") return { type: "none" };
  if (toolChoice === "required") return { type: "any" };
  if (toolChoice && toolChoice !== "auto") return { type: "tool", name: toolChoice };
  return parallelToolCalls === false ? { type: "auto", disable_parallel_tool_use: true } : undefined;
}

/** Settings that the model refuses are passed on too, so that a script meets the API's own error. */
function settingsOf({ modelSettings, outputType }: ModelRequest) {
  const { maxTokens: max_tokens, temperature, topP: top_p } = modelSettings;
  const format = outputType === "text" ? undefined : { type: "json_schema", schema: outputType.schema };
  const tool_choice = toolChoiceOf(modelSettings);
  return { max_tokens, temperature, top_p, tool_choice, output_config: format && { format } };
}

/** Translates between the SDK and the Messages API, as a provider's adapter does. */
export const scriptedModel: Model = {
  async getResponse(request) {
    const setup = { system: request.systemInstructions || undefined, tools: toolsOf(request) };
    const { messages, prefix } = toMessages(request.input, setup);
    const reply = await model({ ...setup, messages, ...settingsOf(request) }, { signal: request.signal });
    if (!WHOLE.includes(reply.stop_reason)) {
      throw new ModelBehaviorError(`The model stopped with ${reply.stop_reason}`);
    }
    const { input_tokens: inputTokens, output_tokens: outputTokens } = reply.usage;
    return {
      responseId: reply.id,
      output: toItems(reply, prefix),
      usage: new Usage({ requests: 1, inputTokens, outputTokens, totalTokens: inputTokens + outputTokens }),
    };
  },

  getStreamedResponse() {
    throw new Error("The scripted model does not stream");
  },
};
