// Never imported: it makes `tsc` fail if the scripted model's shapes drift from the official SDK's.
import type Anthropic from "@anthropic-ai/sdk";
import type { Block, ModelReply, ModelRequest, ToolResult, ToolSpec, ToolUse } from "./messages";

type Fits<Narrow extends Wide, Wide> = Narrow;
type Params = Anthropic.MessageCreateParams;
type Setting = "thinking" | "tool_choice" | "output_config" | "cache_control" | "metadata" | "service_tier";
type FieldsOf<Type extends Block["type"]> = keyof Extract<Block, { type: Type }>;

export type Conformance = [
  Fits<keyof ModelRequest, keyof Params>,
  Fits<keyof Params, keyof ModelRequest>,
  Fits<Pick<ModelRequest, Setting>, Pick<Params, Setting>>,
  Fits<Pick<Params, Setting>, Pick<ModelRequest, Setting>>,
  Fits<Anthropic.MessageParam["role"], ModelRequest["messages"][number]["role"]>,
  Fits<Anthropic.ContentBlockParam["type"], Block["type"]>,
  Fits<keyof Anthropic.Tool, keyof ToolSpec>,
  Fits<keyof Anthropic.ToolUseBlockParam, keyof ToolUse>,
  Fits<keyof Anthropic.ToolResultBlockParam, keyof ToolResult>,
  Fits<keyof Anthropic.TextBlockParam, FieldsOf<"text">>,
  Fits<keyof Anthropic.ThinkingBlockParam, FieldsOf<"thinking">>,
  Fits<keyof Anthropic.ImageBlockParam, FieldsOf<"image">>,
  Fits<keyof Anthropic.DocumentBlockParam, FieldsOf<"document">>,
  Fits<keyof Anthropic.SearchResultBlockParam, FieldsOf<"search_result">>,
  Fits<keyof ModelReply, keyof Anthropic.Message>,
  Fits<ModelReply["content"][number]["type"], Anthropic.ContentBlock["type"]>,
  Fits<ModelReply["stop_reason"], Anthropic.StopReason>,
  Fits<Anthropic.StopReason, ModelReply["stop_reason"]>,
  Fits<keyof ModelReply["usage"], keyof Anthropic.Usage>,
];
