import { codeToTokens } from "shiki";
import { type CodeLanguage, resultOf, returned } from "@/lib/exercise";
import { gradeScript } from "@/lib/exercise/testing";
import type { Message, ModelReply, ModelRequest } from "@/lib/world/model";
import { type Desk, tickets } from "../desk";
import exercise from "../write-loop/exercise";
import { outcomeSchema } from "../write-loop/turns";
import { listings, type Removable, removables, scriptWithout } from "./listing";

export const shownTickets = [tickets.late, tickets.cutCall, tickets.refusal];

/** Runs the loop on one ticket, and lets the practice's checks judge it. */
export async function play(
  language: CodeLanguage,
  scenario: (typeof shownTickets)[number],
  removed?: Removable,
) {
  const script = scriptWithout(language, removed);
  const { verdict, first } = await gradeScript(
    { ...exercise, scenarios: [scenario], generated: undefined },
    script,
  );
  if (verdict.kind === "error")
    throw new Error(`The figure's loop crashed: ${JSON.stringify(verdict.problem)}`);
  const requests = first.trace.calls.filter(({ name }) => name === "model");
  const last = requests.at(-1);
  const reply = resultOf<ModelReply>(last);
  const sent = (last?.input as ModelRequest | undefined)?.messages ?? [];
  const messages: Message[] = reply ? [...sent, { role: reply.role, content: reply.content }] : sent;
  return {
    messages,
    requests: requests.length,
    status: returned(first, "run", outcomeSchema)[0]?.status,
    notes: (first.state as Desk).tasks.map(({ note }) => note),
    feedback: verdict.kind === "fail" ? verdict.feedback : undefined,
  };
}

async function highlight(lang: CodeLanguage) {
  const themes = { light: "github-light-default", dark: "github-dark-default" };
  const code = listings[lang].map(([line]) => line).join("\n");
  const { tokens } = await codeToTokens(code, { lang, themes, defaultColor: false, cssVariablePrefix: "--" });
  return tokens.map((line, index) => ({
    name: listings[lang][index]?.[1],
    tokens: line.map(({ content, offset, htmlStyle }) => ({ content, offset, style: htmlStyle })),
  }));
}

export default async function missingLineData() {
  const played = shownTickets.map(async (scenario) => ({
    title: scenario.title,
    runs: await Promise.all(
      [undefined, ...removables].map(async (removed) => ({
        removed,
        ...(await play("typescript", scenario, removed)),
      })),
    ),
  }));
  return {
    tickets: await Promise.all(played),
    code: { typescript: await highlight("typescript"), python: await highlight("python") },
  };
}

export type MissingLineData = Awaited<ReturnType<typeof missingLineData>>;
