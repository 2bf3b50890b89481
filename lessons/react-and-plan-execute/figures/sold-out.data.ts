import { readScripts, runScript } from "@/lib/exercise/testing";
import { AWKWARD_MOMENT_MS, reshipping } from "../desk";
import executor from "../write-executor/exercise";

export type Design = "react" | "fixed" | "replanning";

export interface Played {
  /** Calls of one order, or to the model, are on the same lane. */
  calls: { lane: "model" | "first" | "second"; name: string; from: number; to: number; failed?: true }[];
  shipped: number;
  elapsedMs: number;
}

export interface SoldOutData {
  initial: number;
  moments: ({ at: number } & Record<Design, Played>)[];
}

function sourceOf(folder: string, kind: "starters" | "solutions") {
  const script = readScripts(`react-and-plan-execute/${folder}`)[kind].find(
    ({ language }) => language === "typescript",
  );
  if (!script) throw new Error(`${folder} has no TypeScript among its ${kind}`);
  return script.source;
}

export async function play(design: Design, soldOutAt?: number): Promise<Played> {
  const replanning = sourceOf("write-executor", "solutions");
  const source = {
    react: sourceOf("two-orders", "starters"),
    fixed: replanning.replace("MAX_PLANS = 3", "MAX_PLANS = 1"),
    replanning,
  }[design];
  const scenario = { id: "figure", title: executor.title, ...reshipping({ soldOutAt }, "call") };
  const { trace, state } = await runScript(
    { ...executor, scenarios: [scenario] },
    { language: "typescript", source },
  );
  if (trace.problem || !state) throw new Error(`${design}: ${JSON.stringify(trace.problem)}`);
  const backpack = state.reservations.find(({ order_id }) => order_id === "NW-1005")?.reservation_id;
  const ofBackpack = (input: unknown) =>
    Object.values(input as object).some((value) => ["NW-1005", "Backpack", backpack].includes(value));
  return {
    calls: trace.calls.map(({ name, input, startedAt, endedAt = startedAt, error }) => ({
      lane: name === "model" ? name : ofBackpack(input) ? "second" : "first",
      name,
      from: startedAt,
      to: endedAt,
      ...(error && { failed: true as const }),
    })),
    shipped: state.parcels.length,
    elapsedMs: trace.elapsedMs,
  };
}

export default async function soldOutData(): Promise<SoldOutData> {
  const times = [1500, 2000, 2500, 3000, 3500, 4000, 4500];
  const moments = [];
  for (const at of times) {
    moments.push({
      at,
      react: await play("react", at),
      fixed: await play("fixed", at),
      replanning: await play("replanning", at),
    });
  }
  return { initial: times.indexOf(AWKWARD_MOMENT_MS), moments };
}
