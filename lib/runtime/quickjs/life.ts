import type { QuickJSHandle } from "quickjs-emscripten-core";
import { failedStep } from "../failed-step";
import { type Compiled, compile } from "../javascript/compile";
import { SCRIPT_FILE } from "../javascript/script-line";
import type { GuestProblem, Program, StepInput, StepResult } from "../protocol";
import type { Engine } from "./engine";
import { watchAsyncFunctions } from "./instrument";

const JOBS_BETWEEN_CHECKS = 500;

let last: { key: string; compiled: Compiled } | undefined;

/** Check starts one script dozens of times. */
function compileOnce(program: Program): Compiled {
  const key = JSON.stringify({ ...program, seed: 0 });
  if (last?.key !== key) last = { key, compiled: compile(program, watchAsyncFunctions) };
  return last.compiled;
}

/** One life of a script. */
export function createLife(engine: Engine, program: Program, memory: { refused: boolean }) {
  const { runtime, vm } = engine;
  const { begin, advance, collect, outside } = engine.prelude;
  const call = (callee: QuickJSHandle, ...args: QuickJSHandle[]) =>
    vm.callFunction(callee, vm.undefined, ...args).unwrap();

  let halted = false;
  let deadline = Infinity;
  let isSalvaging = false;
  const mustStop = () => halted || memory.refused || performance.now() > deadline;
  engine.reset({
    mustStop: () => !isSalvaging && mustStop(),
    onHalt() {
      halted = true;
    },
  });

  function run(input: StepInput): GuestProblem | undefined {
    const extras: QuickJSHandle[] = [];
    if (input.program) {
      const compiled = compileOnce(program);
      if ("problem" in compiled) return compiled.problem;
      const script = vm.evalCode(compiled.code, SCRIPT_FILE);
      if (script.error) {
        const { message, lineNumber } = vm.dump(script.error);
        return { kind: "syntax", message, line: lineNumber };
      }
      extras.push(script.value, outside);
    }
    vm.newString(JSON.stringify(input)).consume((json) => call(begin, json, ...extras));
    do {
      // Interrupts alone miss a loop that catches errors around its own `await`.
      while (runtime.hasPendingJob() && !mustStop())
        runtime.executePendingJobs(JOBS_BETWEEN_CHECKS).dispose();
    } while (!mustStop() && call(advance).consume(vm.dump));
    return undefined;
  }

  /** The calls and output so far. An interrupt's line is left out: in a loop QuickJS names the wrong one. */
  function salvage(now: number, fallback: GuestProblem): StepResult {
    isSalvaging = true;
    engine.spoil();
    try {
      return JSON.parse(call(collect).consume(vm.getString));
    } catch {
      return failedStep(fallback, now);
    }
  }

  function problemAfterAbort(error?: unknown): GuestProblem {
    if (memory.refused) return { kind: "limit", limit: "javascriptMemoryBytes" };
    if (mustStop()) return { kind: "limit", limit: "guestMs" };
    return error instanceof RangeError ? { kind: "recursion" } : { kind: "crashed", message: String(error) };
  }

  return function step(input: StepInput): StepResult {
    const startedAt = performance.now();
    deadline = startedAt + input.budget.ms;
    isSalvaging = false;
    let error: unknown;
    try {
      const problem = run(input);
      if (problem) return failedStep(problem, input.now);
      if (!mustStop()) {
        const result = JSON.parse(call(collect).consume(vm.getString));
        return { ...result, busyMs: performance.now() - startedAt };
      }
    } catch (thrown) {
      error = thrown;
    }
    const problem = problemAfterAbort(error);
    const result = salvage(input.now, problem);
    const busyMs = performance.now() - startedAt;
    return { ...result, busyMs, problem: halted ? result.problem : problem };
  };
}
