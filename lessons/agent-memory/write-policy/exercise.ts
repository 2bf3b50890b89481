import { defineExercise, storeTable, storeTools } from "@/lib/exercise";
import { getOrder } from "@/lib/world/northwind";
import { candidateSchema, chatSchema, extractor } from "../extractor";
import { checks } from "./checks";
import { scenario } from "./generated";
import { scenarios } from "./scenarios";
import { type Memory, sessionSchema } from "./story";

// With an instant store, `recall` sees one time, so the edge of `until` can be tried.
const store = Object.fromEntries(
  Object.entries(storeTools<Memory>()).map(([name, tool]) => [name, { ...tool, latencyMs: 0 }]),
);

export default defineExercise<Memory>({
  title: { en: "Decide what to remember", ru: "Решите, что запоминать" },
  tools: { model: extractor(), ...store, get_order: getOrder() },
  version: 2,
  functions: ["remember", "recall"],
  types: { Chat: chatSchema, Session: sessionSchema, Candidate: candidateSchema },
  scenarios,
  generated: { count: 6, scenario },
  checks,
  tables: [storeTable()],
});
