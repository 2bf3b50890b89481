import type { Bill } from "@/lib/meter";
import { measure, workloads } from "../runs/workloads";

/** Tokens that have crossed a link so far: `out` away from the model, `back` towards it. */
export interface Traffic {
  out: number;
  back: number;
}

/** The model's requests so far, and the input tokens that it has read in them. */
export interface Reading {
  requests: number;
  input: number;
}

export interface Frame {
  scene: "start" | "script" | "book" | "task" | "loop" | "end";
  tasks: number;
  orderId: string;
  tools: Traffic;
  script: Traffic;
  direct: Reading;
  code: Reading;
}

export type DataPath = Awaited<ReturnType<typeof dataPath>>;

const TASKS_SHOWN_SINGLY = 2;
const LOOP_FRAMES = 12;

const readingAfter = (bill: Bill, requests: number): Reading => ({
  requests,
  input: bill.requests[requests - 1]?.cumulativeInput ?? 0,
});

export default async function dataPath() {
  const { trace, state, calls: billed, bills } = await measure(workloads.northwind());
  const total = billed.length;
  const { output = 0, returned = 0 } = bills.code.requests[0] ?? {};

  function frame(scene: Frame["scene"], calls: number): Frame {
    const made = billed.slice(0, calls);
    const sum = (part: "use" | "result") => made.reduce((tokens, call) => tokens + call[part], 0);
    const scripts = scene === "start" ? 0 : 1;
    const closing = scene === "end" ? 1 : 0;
    const tasks = Math.max(0, calls - 1);
    return {
      scene,
      tasks,
      orderId: state.tasks[tasks - 1]?.order_id ?? "",
      tools: { out: sum("use"), back: sum("result") },
      script: { out: scripts * output, back: closing * returned },
      direct: readingAfter(bills.sequential, calls + closing),
      code: readingAfter(bills.code, scripts + closing),
    };
  }

  const frames = [
    frame("start", 0),
    frame("script", 0),
    frame("book", 1),
    ...Array.from({ length: TASKS_SHOWN_SINGLY }, (_, task) => frame("task", task + 2)),
    ...Array.from({ length: LOOP_FRAMES }, (_, step) =>
      frame("loop", Math.round((total * (step + 1)) / LOOP_FRAMES)),
    ),
    frame("end", total),
  ];
  return { frames, orders: state.orders.length, stdout: trace.stdout.trim() };
}
