// What the API makes of a draft when the request limits how the model may answer.
import { z } from "zod";
import { isObject, parseJson } from "@/lib/json";
import { type Draft, textsOf } from "./drafts";
import type { ModelReply, ModelRequest } from "./messages";

type Schema = Record<string, unknown>;

function fits(schema: Schema, value: unknown): boolean {
  try {
    return z.fromJSONSchema(schema).safeParse(value).success;
  } catch {
    // Not a JSON Schema, so nothing fits it.
    return false;
  }
}

function withToolChoice(draft: Draft, { tool_choice }: ModelRequest): Draft {
  if (!tool_choice || !draft.calls?.length) return draft;
  if (tool_choice.type !== "none")
    return tool_choice.disable_parallel_tool_use ? { ...draft, calls: draft.calls.slice(0, 1) } : draft;
  return {
    ...draft,
    text: draft.text ?? "I cannot go on without my tools.",
    calls: [],
    stopReason: draft.stopReason === "tool_use" ? undefined : draft.stopReason,
  };
}

/** The same answer as the schema wants it: without prose or extra fields, or as the value of its only field. */
function asJson(text: string, schema: Schema): string | undefined {
  const value = parseJson(text) ?? parseJson(/[{[].*[}\]]/s.exec(text)?.[0] ?? "") ?? text;
  const fields = Object.keys(isObject(schema.properties) ? schema.properties : {});
  const wanted = isObject(value) ? Object.entries(value).filter(([name]) => fields.includes(name)) : [];
  const forms = [
    value,
    ...(wanted.length ? [Object.fromEntries(wanted)] : []),
    ...(fields.length === 1 ? fields.flatMap((name) => [{ [name]: value }, { [name]: text }]) : []),
  ];
  return JSON.stringify(forms.find((form) => fits(schema, form)));
}

function withSchemas(draft: Draft, { tools = [], output_config }: ModelRequest): Draft {
  const { calls = [], stopReason = "end_turn" } = draft;
  if (stopReason !== "end_turn" && stopReason !== "tool_use") return draft;
  const failed: Draft = { ...draft, stopReason: "schema_enforcement_failed" };
  const breaksSchema = calls.some(([name, input]) =>
    tools.some((spec) => spec.name === name && spec.strict && !fits(spec.input_schema, input)),
  );
  if (breaksSchema) return failed;
  if (!output_config?.format || calls.length > 0) return draft;
  const text = asJson(textsOf(draft).join(""), output_config.format.schema);
  return text ? { ...draft, text } : failed;
}

/** Ends the text before the first stop sequence in it. */
function withStops(draft: Draft, { stop_sequences = [] }: ModelRequest): Draft & { stopSequence?: string } {
  const texts = textsOf(draft);
  for (const [index, text] of texts.entries()) {
    const [stopSequence] = stop_sequences
      .filter((sequence) => text.includes(sequence))
      .sort((a, b) => text.indexOf(a) - text.indexOf(b));
    if (stopSequence === undefined) continue;
    const written = [...texts.slice(0, index), text.slice(0, text.indexOf(stopSequence))];
    return { ...draft, text: written, calls: [], stopReason: "stop_sequence", stopSequence };
  }
  return draft;
}

export const constrained = (draft: Draft, request: ModelRequest) =>
  withStops(withSchemas(withToolChoice(draft, request), request), request);

/** The request kept the model from making its calls or finishing, so a scenario may not have played out. */
export const isCurtailed = ({ tool_choice }: ModelRequest, { stop_reason }: ModelReply): boolean =>
  tool_choice?.type === "none" ||
  tool_choice?.disable_parallel_tool_use === true ||
  ["max_tokens", "stop_sequence", "schema_enforcement_failed"].includes(stop_reason);
