import type { Reply, Transcript } from "@/lib/transcript/transcript";
import type { Bill } from "./bill";
import { priceAsRecorded, priceConversation } from "./conversation";
import { traitsOf } from "./families";
import type { Bills } from "./meter";
import type { Model } from "./model";
import { findModel, listedModel } from "./price-list";
import { countConversation } from "./steps";

/** The models whose runs the meter was fitted on. */
const ASSUMED = { anthropic: "claude-sonnet-4-5", openai: "gpt-4.1" };

export interface RequestCost {
  input: number;
  output: number;
  recorded?: Reply["recorded"];
}

export interface Cost {
  transcript: Transcript;
  model: Model;
  /** `unpriced`: the transcript names a model that the price list lacks, so the dollars are zero. */
  modelFrom: "caller" | "transcript" | "unpriced" | "format";
  /** One for each assistant message. */
  requests: RequestCost[];
  asRecorded: Bill;
  bills: Bills;
}

function modelOf({ model: id, vendor }: Transcript): Pick<Cost, "model" | "modelFrom"> {
  if (!id) return { model: listedModel(ASSUMED[vendor]), modelFrom: "format" };
  const model = findModel(id);
  if (model) return { model, modelFrom: "transcript" };
  const rates = { input: 0, output: 0, cacheWrite: 0, cacheRead: 0 };
  return { model: { id, name: id, window: Infinity, rates, ...traitsOf(id) }, modelFrom: "unpriced" };
}

export function costOf(transcript: Transcript, chosen?: Model): Cost {
  const { model, modelFrom } = chosen ? { model: chosen, modelFrom: "caller" as const } : modelOf(transcript);
  const conversation = countConversation(transcript);
  const asRecorded = priceAsRecorded(conversation, model);
  const billed = asRecorded.requests.values();
  const requests = transcript.messages
    .filter((message) => message.role === "assistant")
    .map(({ isRelay, recorded }) => {
      const { input = 0, output = 0 } = (!isRelay && billed.next().value) || {};
      return { input, output, recorded };
    });
  return {
    transcript,
    model,
    modelFrom,
    requests,
    asRecorded,
    bills: priceConversation(conversation, model),
  };
}
