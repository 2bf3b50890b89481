import { readFileSync } from "node:fs";
import { priceAsRecorded } from "@/lib/meter/conversation";
import { costOf } from "@/lib/meter/cost";
import type { Model } from "@/lib/meter/model";
import { type Conversation, countConversation } from "@/lib/meter/steps";
import { readTranscripts } from "@/lib/transcript/read";
import type { Reply, Transcript } from "@/lib/transcript/transcript";

/** A recorded conversation, counted once so that it can be priced under many rules. */
export interface Run {
  model: Model;
  conversation: Conversation;
  recorded: Reply["recorded"][];
}

export const measures = [
  "tool step",
  "chat step",
  "output",
  "first request",
  "run's input",
  "run's output",
] as const;

export interface Sample {
  measure: (typeof measures)[number];
  estimate: number;
  recorded: number;
}

export function runOf(transcript: Transcript): Run {
  const { model, requests } = costOf(transcript);
  return {
    model,
    conversation: countConversation(transcript),
    recorded: requests.map((one) => one.recorded),
  };
}

export const runsInTranscripts = (file: string) => readTranscripts(readFileSync(file, "utf8")).map(runOf);

/** A step is the growth of the input from one request to the next, since a recording may lack the starting context. */
export function samplesOf({ conversation, recorded }: Run, model: Model): Sample[] {
  const { requests } = priceAsRecorded(conversation, { ...model, countingRange: undefined });
  const pairs = requests.flatMap((estimate, index) => {
    const usage = recorded[index];
    return usage ? { index, estimate, usage } : [];
  });
  const [first] = pairs;
  if (!first) return [];
  const samples: Sample[] = [];
  if (conversation.tools > 0)
    samples.push({ measure: "first request", estimate: first.estimate.input, recorded: first.usage.input });
  const input: Sample = { measure: "run's input", estimate: 0, recorded: 0 };
  const output: Sample = { measure: "run's output", estimate: 0, recorded: 0 };
  pairs.forEach(({ index, estimate, usage }, place) => {
    samples.push({ measure: "output", estimate: estimate.output, recorded: usage.output });
    input.estimate += estimate.input - first.estimate.input;
    input.recorded += usage.input - first.usage.input;
    output.estimate += estimate.output;
    output.recorded += usage.output;
    const next = pairs[place + 1];
    if (next?.index !== index + 1) return;
    samples.push({
      measure: conversation.steps[index]?.calls.length ? "tool step" : "chat step",
      estimate: next.estimate.input - estimate.input,
      recorded: next.usage.input - usage.input,
    });
  });
  return [...samples, ...(pairs.length > 2 ? [input, output] : [])].filter((sample) => sample.recorded !== 0);
}

export const errorOf = ({ estimate, recorded }: Sample) => Math.abs(estimate / recorded - 1);
