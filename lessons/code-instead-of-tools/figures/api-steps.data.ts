import { defaultAssumptions, roughly } from "@/lib/meter";
import { measure, runPlayground } from "../runs/workloads";
import { messagesOf } from "./api-steps/messages";
import { listing } from "./shared/listing";

export type ApiSteps = Awaited<ReturnType<typeof apiSteps>>;

/** An object or array with a single member, which reads better on one line. */
const LONE_MEMBER = /([[{])\n\s*(.+)\n\s*([\]}])/g;

const json = (block: object) =>
  listing(JSON.stringify(block, null, 2).replace(LONE_MEMBER, "$1$2$3"), "json");

export default async function apiSteps() {
  const { trace, state, calls, bills } = await measure(runPlayground("starter.py"));
  const messages = messagesOf(trace);
  const [book, ...tasks] = calls;
  const [script] = bills.code.requests;
  const step = (block: object, tokens = 0) => ({ block: json(block), tokens: roughly(tokens) });
  const steps = {
    optIn: step(messages.optIn, defaultAssumptions.codeOverhead),
    script: step(messages.script, script?.output),
    pause: step(messages.pause, book?.use),
    resume: step(messages.resume, book?.result),
    loop: step(
      messages.loop,
      tasks.reduce((tokens, { use, result }) => tokens + use + result, 0),
    ),
    output: step(messages.output, script?.returned),
  };
  return { steps, script: listing(trace.source.trim(), "python"), tasks: state.tasks.length };
}
