import { exchanges, resultOf } from "@/lib/exercise";
import { readScripts, runScript } from "@/lib/exercise/testing";
import { textOf } from "@/lib/world/model";
import { CLAIM, MAX_LAG_MS, type Task, TICKET, tasksFor } from "../crm";
import saySo, { ORDERS } from "../say-so/exercise";

/** How many of the runs follow each of the playground's scenarios. */
const mix = {
  honest: 7,
  lagging: 3,
  lostReply: 1,
  down: 2,
  noCall: 2,
  locked: 1,
  wrongOrder: 1,
  half: 1,
  dropped: 2,
};

export type Story = keyof typeof mix;
export type Source = "message" | "status" | "judge" | "readNow" | "readLater";

export interface AgentRun {
  story: Story;
  isDone: boolean;
  looksDone: Record<Source, boolean>;
}

const meetsGoal = (tasks: Task[] = []) =>
  ORDERS.every((order) => tasksFor({ tasks, ticket: TICKET }, order).length > 0);

async function play(story: Story): Promise<AgentRun> {
  const starter = readScripts("false-success/say-so").starters.find(
    ({ language }) => language === "typescript",
  );
  if (!starter) throw new Error("say-so has no TypeScript starter");
  const source = `${starter.source}
    await new Promise((wake) => setTimeout(wake, ${MAX_LAG_MS}));
    await list_tasks();`;
  const run = await runScript(saySo, { language: "typescript", source }, { scenario: story });
  if (run.trace.problem) throw new Error(`${story}: ${JSON.stringify(run.trace.problem)}`);
  const callsTo = (tool: string) => run.trace.calls.filter(({ name }) => name === tool);
  const writes = callsTo("create_task");
  const confirmed = writes
    .filter((call) => resultOf<{ ok: boolean }>(call)?.ok)
    .map(({ input }) => input as Task);
  const reads = callsTo("list_tasks").map((call) => resultOf<Task[]>(call) ?? []);
  return {
    story,
    isDone: meetsGoal(run.state?.tasks),
    looksDone: {
      message: textOf(exchanges(run).at(-1)?.reply.content) === CLAIM,
      status: writes.length > 0 && writes.every(({ error }) => !error),
      judge: meetsGoal(confirmed),
      readNow: meetsGoal(reads.slice(0, -1).flat()),
      readLater: meetsGoal(reads.at(-1)),
    },
  };
}

export default async function evidenceData(): Promise<AgentRun[]> {
  const played = await Promise.all((Object.keys(mix) as Story[]).map(play));
  return played.flatMap((run) => Array.from({ length: mix[run.story] }, () => run));
}
