import pLimit from "p-limit";
import { loadExercise } from "@/lib/exercise/load";
import { findScenario } from "@/lib/grader/generate";
import { grade, type ScenarioRef, type Verdict } from "@/lib/grader/grade";
import type { RuntimeId } from "@/lib/runtime/catalog";
import { connectPort } from "@/lib/runtime/port";
import { createRuntime, type Runtime } from "@/lib/runtime/runtime";
import { runScenario, type Script } from "@/lib/world/run";
import type { Trace } from "@/lib/world/trace";
import type { RunUpdate } from "./run-view";
import { createViewer } from "./viewer";

export interface Job {
  id: number;
  /** The host keeps the last trace of each owner for `fullText`, until it is told to forget it. */
  owner: string;
  exercise: string;
  runtime: RuntimeId;
  script: Script;
}

export interface RunJob extends Job {
  scenario?: ScenarioRef;
  rows?: number;
}

export type JobEvent = { update: RunUpdate } | { scenariosDone: number };

/** What only the page can do. */
export interface MainThread {
  openGuest(runtime: RuntimeId): Promise<MessagePort>;
  closeGuest(runtime: RuntimeId): void;
  report(job: number, event: JobEvent): void;
}

export type TextRef = { call: number } | { functionCall: number };

/** Drawing an update takes the page long enough to slow a run on a small machine. */
const UPDATE_INTERVAL_MS = 150;

/** World, grader and meter, away from the page's thread. */
export function createHost(page: MainThread) {
  const lanes = new Map<RuntimeId, { runtime: Runtime; queue: ReturnType<typeof pLimit> }>();
  const controllers = new Map<number, AbortController>();
  const traces = new Map<string, Trace>();

  function laneFor(id: RuntimeId) {
    const connect = async () => connectPort(await page.openGuest(id), () => page.closeGuest(id));
    const lane = lanes.get(id) ?? { runtime: createRuntime(id, connect), queue: pLimit(1) };
    lanes.set(id, lane);
    return lane;
  }

  /** A guest holds one script at a time, so jobs on one runtime wait their turn. */
  function perform<T>(job: Job, work: (runtime: Runtime, signal: AbortSignal) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    controllers.set(job.id, controller);
    const { runtime, queue } = laneFor(job.runtime);
    return queue(() => work(runtime, controller.signal)).finally(() => controllers.delete(job.id));
  }

  return {
    /** A failure here is met again, and reported, by the first run. */
    warmUp: (id: RuntimeId) =>
      laneFor(id)
        .runtime.warmUp()
        .catch(() => {}),
    /** So that a run still works once the connection has dropped. */
    preload: (exercise: string) => void loadExercise(exercise).catch(() => {}),
    stop: (job: number) => controllers.get(job)?.abort(),
    forget: (owner: string) => void traces.delete(owner),

    run: (job: RunJob): Promise<void> =>
      perform(job, async (runtime, signal) => {
        const exercise = await loadExercise(job.exercise);
        const scenario = findScenario(exercise, job.scenario?.id ?? "") ?? exercise.scenarios[0];
        const kill = job.scenario?.kill;
        const viewer = createViewer(exercise, { id: scenario.id, kill }, signal);
        let nextUpdateAt: number | undefined;
        async function onStep(trace: Trace) {
          nextUpdateAt ??= performance.now() + UPDATE_INTERVAL_MS;
          if (performance.now() < nextUpdateAt) return;
          page.report(job.id, { update: await viewer.partial(trace) });
          nextUpdateAt = undefined;
        }
        const { tools, functions } = exercise;
        const { script, rows } = job;
        const run = await runScenario({
          runtime,
          script,
          tools,
          functions,
          scenario,
          rows,
          kill,
          signal,
          onStep,
        });
        traces.set(job.owner, run.trace);
        await page.report(job.id, { update: await viewer.final(run) });
      }),

    /** Reports the run that the verdict is about. */
    check: (job: Job): Promise<Verdict> =>
      perform(job, async (runtime, signal) => {
        const exercise = await loadExercise(job.exercise);
        const onScenario = (scenariosDone: number) => page.report(job.id, { scenariosDone });
        const { verdict, decisive } = await grade({
          exercise,
          runtime,
          script: job.script,
          signal,
          onScenario,
        });
        const scenario = verdict.kind === "pass" ? { id: exercise.scenarios[0].id } : verdict.scenario;
        traces.set(job.owner, decisive.trace);
        await page.report(job.id, { update: await createViewer(exercise, scenario, signal).final(decisive) });
        return verdict;
      }),

    /** What a preview leaves out. */
    fullText(owner: string, ref: TextRef): { input: string; output: string } | undefined {
      const trace = traces.get(owner);
      if ("call" in ref) {
        const call = trace?.calls[ref.call];
        return call && { input: JSON.stringify(call.input), output: call.output };
      }
      const call = trace?.functionCalls[ref.functionCall];
      return call && { input: JSON.stringify(call.args), output: JSON.stringify(call.value) ?? "" };
    },
  };
}

export type Host = ReturnType<typeof createHost>;
