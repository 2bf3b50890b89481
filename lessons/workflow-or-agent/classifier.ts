// The model when it is asked for a label.
import { z } from "@/lib/exercise";
import { type Conversation, callTool, type Draft, refuse, say, sayJson } from "@/lib/world/model";
import { ordersIn } from "@/lib/world/northwind";
import { type Slip, STRANGERS_ORDER } from "./inbox";

export const ROUTES = ["status", "refund", "investigate"];
export const FIELDS = ["label", "order_id"];

const LABELS = [
  [/invoice/i, "billing"],
  [/what happened/i, "investigate"],
  [/refund/i, "refund"],
  [/where is/i, "status"],
] as const;

type Schema = NonNullable<Conversation["format"]>;

/** A script may ask for the label as the arguments of a tool. */
const labelTool = ({ request, tools }: Conversation) =>
  request.tools?.find(
    ({ name, input_schema }) => tools.includes(name) && (input_schema as Schema).properties?.label,
  );

export const isAgentTurn = (conversation: Conversation) =>
  conversation.tools.length > 0 && !labelTool(conversation);

/** Those of the words that neither the prompt nor a schema holds. Code reads them, so no wording or language changes them. */
export function unmentioned(words: string[], conversation: Conversation, ticket: string) {
  const schemas = JSON.stringify([conversation.format, labelTool(conversation)]);
  const told = `${conversation.text.replaceAll(ticket, " ")} ${schemas}`.toLowerCase();
  return words.filter((word) => !told.includes(word));
}

const FILLERS: Record<string, unknown> = { string: "See the ticket.", number: 1, integer: 1, boolean: true };

/** The nearest answer that a schema allows. With no label for “none of these”, that is a wrong one. */
function within(schema: Schema, label: string, order_id: string | null) {
  const enums = JSON.stringify(schema).match(/"enum":\[[^\]]*"status"[^\]]*\]/)?.[0];
  const spare = (JSON.parse(`{${enums ?? ""}}`).enum ?? []).filter((name: string) => !ROUTES.includes(name));
  const extras = Object.entries<Schema>(schema.properties ?? {}).map(([name, field]) => [
    name,
    field.enum?.[0] ?? FILLERS[[field.type].flat()[0]] ?? (field.type === "array" ? [] : null),
  ]);
  const answers = [label, ...spare, null, "status"].flatMap((label) =>
    [order_id, "", undefined].map((order_id) => ({ ...Object.fromEntries(extras), label, order_id })),
  );
  try {
    const parser = z.fromJSONSchema(schema);
    return answers.find((answer) => parser.safeParse(JSON.parse(JSON.stringify(answer))).success);
  } catch {
    return undefined;
  }
}

/** What the model says of a ticket. A schema rules out the slips of form, and no others. */
export function labelOf(ticket: string, slip?: Slip, schema?: Schema): Draft {
  const label = LABELS.find(([pattern]) => pattern.test(ticket))?.[1] ?? "other";
  const numbers: Partial<Record<Slip, string | null>> = {
    inventedNumber: STRANGERS_ORDER,
    nullNumber: null,
    emptyNumber: "",
  };
  const order_id = (slip && slip in numbers ? numbers[slip] : ordersIn(ticket).at(-1)) ?? null;
  const answer = { label, order_id };
  const json = JSON.stringify(answer);
  if (slip === "refusal") return refuse();
  if (slip === "cutOff") return { ...say(json.slice(0, -1)), stopReason: "max_tokens" };
  if (schema) return sayJson(within(schema, label, order_id) ?? answer);
  const malformed: Partial<Record<Slip, Draft>> = {
    brokenJson: say(`${json.slice(0, -1)},"note":"says "long enough""}`),
    list: sayJson([answer, { label: "other", order_id: null }]),
    null: sayJson(null),
    nearLabel: sayJson({ label: `${label}_request`, order_id }),
    upperLabel: sayJson({ label: label.toUpperCase(), order_id }),
    noLabel: sayJson({ order_id }),
    noNumberField: sayJson({ label }),
  };
  return (slip && malformed[slip]) || sayJson(answer);
}

export function classify(conversation: Conversation, ticket: string, slip?: Slip): Draft {
  if (unmentioned(FIELDS, conversation, ticket).length) {
    return say("I have read the message. What should I do with it, and in what form?");
  }
  const tool = labelTool(conversation);
  const draft = labelOf(ticket, slip, tool?.input_schema ?? conversation.format);
  return tool && !draft.stopReason ? callTool(tool.name, JSON.parse(String(draft.text))) : draft;
}
