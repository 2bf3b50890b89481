import type { Evidence } from "@/lib/exercise";
import { roundTrips } from "../tools";
import type { ClientWorld } from "./staging";

/** Each call of the learner's function, with what it sent while it ran. */
export const invocations = ({ trace }: Evidence<ClientWorld>, name: string) =>
  trace.functionCalls
    .filter((call) => call.name === name)
    .map((call) => {
      const { startedAt, endedAt = Infinity } = call;
      const made = trace.calls.filter((made) => made.startedAt >= startedAt && made.startedAt < endedAt);
      return { ...call, made, trips: roundTrips(made) };
    });
