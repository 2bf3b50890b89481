import { type Draw, type Fault, listTexts, START_TIME } from "@/lib/exercise";
import { day, decide, MINUTE_MS, restart, submit, wait } from "./office";

const ORDERS = ["NW-1005", "NW-1008"];
const PAUSE_MINUTES = 30;

/** A crash at one of decide's calls. The task promises that submit is called once, so it never dies. */
function drawCrash(draw: Draw) {
  const tool = draw.pick(["store_put", "issue_refund", "store_get"]);
  const at = draw.pick(["before", "after"] as const);
  const skip = tool === "issue_refund" ? 0 : draw.int(0, tool === "store_put" ? 4 : 1);
  const when = (_input: unknown, now: number) => now >= START_TIME + PAUSE_MINUTES * MINUTE_MS;
  const fault: Fault = { tool, kind: "kill", at, skip, when };
  const title = {
    en: `decide dies ${at} its call ${skip + 1} to ${tool}`,
    ru: `decide падает ${at === "before" ? "перед вызовом" : "после вызова"} ${tool} № ${skip + 1}`,
  };
  return { fault, title };
}

function scenario(draw: Draw) {
  const decisions = draw.list(1, 4, () => ({ id: draw.pick(ORDERS), approved: !draw.flag() }));
  const ids = [...new Set(decisions.map(({ id }) => id))];
  const slow = draw.pick([undefined, "get_order", "check_fraud"]);
  // Each start of the script is slow, so a case has one mishap.
  const crash = draw.flag(0.75) ? drawCrash(draw) : undefined;
  const restartAt = !crash && draw.flag() ? draw.int(0, decisions.length - 1) : undefined;
  const steps = decisions.flatMap(({ id, approved }, index) => [
    ...(index === restartAt ? [{ step: restart, title: { en: "a restart", ru: "перезапуск" } }] : []),
    {
      step: decide(id, approved),
      title: { en: `${id}: ${approved ? "yes" : "no"}`, ru: `${id}: ${approved ? "да" : "нет"}` },
    },
  ]);
  const faults: Fault[] = crash ? [crash.fault] : [];
  if (slow) faults.push({ tool: slow, kind: "slow", latencyMs: 30_000 });
  return {
    title: listTexts([
      slow !== undefined && { en: `${slow} is slow`, ru: `${slow} отвечает долго` },
      ...steps.map(({ title }) => title),
      crash?.title,
    ]),
    faults,
    ...day(submit(...ids), wait(PAUSE_MINUTES), ...steps.map(({ step }) => step)),
  };
}

export const generated = { count: 2, scenario };
