/** How a family of models turns messages into billed tokens. All but the two ratios are tokens of framing. */
export interface Counting {
  /** The family's tokens for one token of o200k_base. */
  text: number;
  /** GPT writes a call's arguments as JSON; Claude writes each as plain text between tags. */
  callForm: "json" | "plain";
  /** Ends every reply. */
  reply: number;
  /** Around a user's message, with the start of the reply to it. */
  userMessage: number;
  /** Around a thinking block: paid when it is written, and once more when it is read back. */
  thinking: number;
  /** Once in a reply that has calls. */
  calls: number;
  /** Once more if it has several. */
  batch: number;
  call: number;
  argument: number;
  /** Once around a reply's results, with the start of the next reply. */
  results: number;
  /** Around each result, if there are several. */
  batchedResult: number;
  /** The vendor's own instructions on using tools. */
  toolPrompt: number;
  /** The family's tokens for one token of a tool's definition as JSON. */
  toolText: number;
}

/** A call in tokens of o200k_base, in each form that a model may write. */
export interface CallSize {
  json: number;
  plain: number;
  /** How many arguments it has. */
  fields: number;
  result: number;
}

export const textTokens = (tokens: number, { text }: Counting) => Math.round(tokens * text);

/** What each call of one reply, and its result, is billed. The first carries the framing that they share. */
export function callTokens(sizes: CallSize[], counting: Counting): { use: number; result: number }[] {
  const isBatch = sizes.length > 1;
  return sizes.map((size, place) => ({
    use:
      textTokens(size[counting.callForm], counting) +
      counting.call +
      counting.argument * size.fields +
      (place > 0 ? 0 : counting.reply + counting.calls + (isBatch ? counting.batch : 0)),
    result:
      textTokens(size.result, counting) +
      (isBatch ? counting.batchedResult : 0) +
      (place > 0 ? 0 : counting.results),
  }));
}

/** What a reply with these calls writes, and what comes back to it. */
export function exchangeTokens(sizes: CallSize[], counting: Counting) {
  const exchange = { output: 0, returned: 0 };
  for (const { use, result } of callTokens(sizes, counting)) {
    exchange.output += use;
    exchange.returned += result;
  }
  return exchange;
}

/** An estimate as it is shown: it is a few percent off, so a third digit would be noise. */
export const roughly = (estimate: number) => Number(estimate.toPrecision(2));
