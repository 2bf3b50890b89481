import { readChat } from "./chat";
import { type Transcript, TranscriptError } from "./transcript";

/** The most that Anthropic's API takes in one request, and many times any context window. */
export const MAX_TRANSCRIPT_BYTES = 32 * 2 ** 20;
/** Far past any real tool's arguments, and short of what would overflow the stack. */
const MAX_DEPTH = 200;

const EXPECTED = 'Expected a list of messages, each with a "role", or a request with "messages".';

/** One JSON value, or one on each line. */
function valuesIn(text: string): unknown[] {
  try {
    return [JSON.parse(text)];
  } catch (whole) {
    const values: unknown[] = [];
    for (const [index, line] of text.split("\n").entries()) {
      try {
        if (line.trim()) values.push(JSON.parse(line));
      } catch (error) {
        const [place, cause] = values.length > 0 ? [`Line ${index + 1}`, error] : ["It", whole];
        // The parser quotes the text, line breaks and all.
        const reason = (cause as Error).message.replace(/\s+/g, " ").replace(/ is not valid JSON$/, "");
        throw new TranscriptError(`${place} is not valid JSON: ${reason}.`);
      }
    }
    return values;
  }
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function refuseDeepNesting(value: unknown, depth = 0) {
  if (depth > MAX_DEPTH) throw new TranscriptError(`Its JSON is nested more than ${MAX_DEPTH} levels deep.`);
  if (isObject(value)) for (const child of Object.values(value)) refuseDeepNesting(child, depth + 1);
}

/** A conversation as a request body. τ-bench keeps its messages in `traj`. */
function bodyOf(value: unknown): object | undefined {
  if (Array.isArray(value))
    return value.some((item) => isObject(item) && "role" in item) ? { messages: value } : undefined;
  if (!isObject(value)) return undefined;
  return "messages" in value ? value : "traj" in value ? { messages: value.traj } : undefined;
}

/** The conversations in a file's text: one, or several as a list or one to a line. Throws `TranscriptError`. */
export function readTranscripts(text: string): Transcript[] {
  const values = valuesIn(text);
  if (values.length === 0) throw new TranscriptError("It is empty.");
  refuseDeepNesting(values);
  const whole = values.length === 1 ? values[0] : values;
  const only = bodyOf(whole);
  if (only) return [readChat(only)];
  if (!Array.isArray(whole) || !whole.some(bodyOf))
    throw new TranscriptError(`It holds no messages. ${EXPECTED}`);
  return whole.map((value, index) => {
    try {
      const body = bodyOf(value);
      if (!body) throw new TranscriptError(EXPECTED);
      return readChat(body);
    } catch (error) {
      if (!(error instanceof TranscriptError)) throw error;
      throw new TranscriptError(`Conversation ${index + 1}: ${error.message}`);
    }
  });
}
