import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { readChat } from "@/lib/transcript/chat";
import { TranscriptError } from "@/lib/transcript/transcript";
import { type Run, runOf } from "./samples";

interface Interaction {
  request: { uri: string; parsed_body?: { model: string; messages?: { role: string }[] } };
  response: { parsed_body?: { usage?: object; choices?: { message: object }[] } };
}

const VENDOR_API = /api\.anthropic\.com\/v1\/messages|api\.openai\.com\/v1\/chat\/completions/;
/** When the vendor runs a tool, the usage adds up requests that the recording does not show. */
const VENDOR_TOOL_USE = /"type":"(server|mcp)_tool_use"/;

function exchangesIn(file: string) {
  const text = readFileSync(file, "utf8");
  if (!VENDOR_API.test(text)) return [];
  const interactions: Interaction[] = parse(text, { logLevel: "silent", maxAliasCount: -1 }).interactions;
  return interactions.flatMap(
    ({ request: { uri, parsed_body: asked }, response: { parsed_body: answer } }) => {
      if (!VENDOR_API.test(uri) || !asked?.messages || !answer?.usage) return [];
      if (VENDOR_TOOL_USE.test(JSON.stringify(answer))) return [];
      const { messages, ...settings } = asked;
      const { usage } = answer;
      const reply = { ...(answer.choices?.[0]?.message ?? answer), usage };
      /** Measures the request's input alone. */
      const blank = {
        role: "assistant",
        content: "",
        usage: { ...usage, output_tokens: 0, completion_tokens: 0 },
      };
      return { settings, messages, reply, blank };
    },
  );
}

function countable(body: object): Run[] {
  try {
    const transcript = readChat(body);
    return transcript.uncounted.length > 0 ? [] : [runOf(transcript)];
  } catch (error) {
    // Some tests record beta blocks, which the reader refuses.
    if (error instanceof TranscriptError) return [];
    throw error;
  }
}

/** A VCR cassette as pydantic-ai records it, cut into first requests, and replies with what followed them. */
export function runsInCassette(file: string): Run[] {
  return exchangesIn(file).flatMap(({ settings, messages, reply, blank }, index, all) => {
    const next = all[index + 1];
    const isContinued =
      next?.messages[messages.length]?.role === "assistant" &&
      JSON.stringify([settings, messages]) ===
        JSON.stringify([next.settings, next.messages.slice(0, messages.length)]);
    const sequel = isContinued ? [...next.messages.slice(messages.length + 1), next.blank] : [];
    const isFirst = messages.every(({ role }) => role !== "assistant");
    return [
      ...(isFirst ? countable({ ...settings, messages: [...messages, blank] }) : []),
      ...countable({ model: settings.model, messages: [reply, ...sequel] }),
    ];
  });
}
