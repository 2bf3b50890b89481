import { defaultAssumptions } from "./assumptions";
import { type Bill, billFor, withRange } from "./bill";
import { type Counting, exchangeTokens, textTokens } from "./counting";
import type { Bills } from "./meter";
import type { Model } from "./model";
import type { Conversation, Heard, Step } from "./steps";
import type { Turn } from "./turns";

const SILENCE: Heard = { text: 0, userMessages: 0 };

const sum = <T>(items: T[], of: (item: T) => number) => items.reduce((total, item) => total + of(item), 0);

const heardTokens = ({ text, userMessages }: Heard, counting: Counting) =>
  textTokens(text, counting) + userMessages * counting.userMessage;

function turnsOf(steps: Step[], counting: Counting, keepsThinking: boolean): Turn[] {
  let thinkingInContext = 0;
  return steps.map(({ text, thinking, calls, heard }) => {
    const exchange =
      calls.length > 0 ? exchangeTokens(calls, counting) : { output: counting.reply, returned: 0 };
    const framing = thinking.length * counting.thinking;
    const thought = framing + sum(thinking, (tokens) => textTokens(tokens, counting));
    thinkingInContext += thought + framing;
    const dropped = heard.userMessages > 0 && !keepsThinking ? thinkingInContext : 0;
    thinkingInContext -= dropped;
    return {
      output: thought + textTokens(text, counting) + exchange.output,
      returned: framing + exchange.returned + heardTokens(heard, counting) - dropped,
      calls: [],
    };
  });
}

function split(step: Step): Step[] {
  if (step.calls.length < 2) return [step];
  return step.calls.map((call, place) => ({
    ...step,
    ...(place > 0 && { text: 0, thinking: [] }),
    calls: [call],
    heard: place === step.calls.length - 1 ? step.heard : SILENCE,
  }));
}

/** All that the model wrote stays: only the requests between are saved. */
function merge(steps: Step[], joins: "joinsWave" | "joinsScript"): Step[] {
  const groups: [Step, ...Step[]][] = [];
  for (const step of steps) {
    if (step[joins]) groups.at(-1)?.push(step);
    else groups.push([step]);
  }
  return groups.map((group) => ({
    ...group[0],
    text: sum(group, (step) => step.text),
    thinking: group.flatMap((step) => step.thinking),
    calls: group.flatMap((step) => step.calls),
    heard: {
      text: sum(group, (step) => step.heard.text),
      userMessages: sum(group, (step) => step.heard.userMessages),
    },
  }));
}

/** Nobody wrote this script, so it is given no cleverness: it spells out each call, and prints results whole. */
function asScript(step: Step): Step {
  if (step.calls.length === 0) return step;
  const source = sum(step.calls, (call) => call.json);
  const result = sum(step.calls, (call) => (call.isIntermediate ? 0 : call.result));
  return { ...step, calls: [{ json: source, plain: source, fields: 1, result, isIntermediate: false }] };
}

/** The requests as they were made. Only what the transcript holds is counted. */
export function priceAsRecorded({ tools, opening, steps }: Conversation, model: Model, overhead = 0): Bill {
  return withRange(model, (counting) => {
    const definitions = tools > 0 ? counting.toolPrompt + Math.round(tools * counting.toolText) : 0;
    const start = overhead + definitions + heardTokens(opening, counting);
    return billFor(turnsOf(steps, counting, model.keepsThinking), start, model);
  });
}

/** The same conversation with its calls made each of the three ways, whether or not the model has a code mode. */
export function priceConversation(conversation: Conversation, model: Model): Bills {
  const { steps } = conversation;
  const bill = (steps: Step[], overhead = 0) => priceAsRecorded({ ...conversation, steps }, model, overhead);
  return {
    sequential: bill(steps.flatMap(split)),
    parallel: bill(merge(steps, "joinsWave")),
    code: bill(merge(steps, "joinsScript").map(asScript), defaultAssumptions.codeOverhead),
  };
}
