// The solution's delegate, unchanged, against an agent served by the official SDK, in memory.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { AgentCard, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from "@a2a-js/sdk";
import {
  AgentEvent,
  DefaultRequestHandler,
  InMemoryTaskStore,
  JsonRpcTransportHandler,
  ServerCallContext,
} from "@a2a-js/sdk/server";
import { transform } from "sucrase";
import { expect, test, vi } from "vitest";
import { agentCard } from "./claims-agent";

const WORK_MS = 500;
const source = readFileSync(new URL("./file-claim/solution.ts", import.meta.url), "utf8");

const status = (ids, state, parts) =>
  AgentEvent.statusUpdate(
    TaskStatusUpdateEvent.fromJSON({
      ...ids,
      status: {
        state: `TASK_STATE_${state}`,
        message: parts && { messageId: state, role: "ROLE_AGENT", parts },
      },
    }),
  );

const artifact = (ids, artifactId, parts) =>
  AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON({ ...ids, artifact: { artifactId, parts } }));

/** The agent asks for `insured`, then files the claim. */
async function delegateWith(facts) {
  const answers = [];
  const executor = {
    async execute({ taskId, contextId, task, userMessage }, bus) {
      const ids = { taskId, contextId };
      if (task) answers.push(userMessage.parts[0].content.value);
      // The SDK wants the task first in every turn, so the response to an answer still shows the question.
      bus.publish(
        AgentEvent.task(
          task ?? Task.fromJSON({ id: taskId, contextId, status: { state: "TASK_STATE_SUBMITTED" } }),
        ),
      );
      bus.publish(status(ids, "WORKING"));
      await new Promise((resolve) => setTimeout(resolve, WORK_MS));
      if (!task)
        return bus.publish(
          status(ids, "INPUT_REQUIRED", [{ text: "Insured?" }, { data: { field: "insured" } }]),
        );
      bus.publish(artifact(ids, "report", [{ text: "Lost at Leeds." }]));
      bus.publish(artifact(ids, "receipt", [{ data: { depot: "Leeds" } }, { data: { claim_id: "CL-1" } }]));
      bus.publish(status(ids, "COMPLETED"));
    },
    cancelTask: async (taskId, bus) => bus.publish(status({ taskId }, "CANCELED")),
  };
  const server = new JsonRpcTransportHandler(
    new DefaultRequestHandler(AgentCard.fromJSON(agentCard), new InMemoryTaskStore(), executor),
  );
  const responses = [];
  async function a2a_send({ request }) {
    const response = await server.handle(
      JSON.stringify(request),
      new ServerCallContext({ requestedVersion: "1.0" }),
    );
    responses.push(response);
    return response;
  }
  vi.useFakeTimers();
  try {
    const { code } = transform(source, { transforms: ["typescript"] });
    const globals = { a2a_send, get_agent_card: async () => agentCard, crypto, setTimeout, Date };
    const outcome = runInNewContext(`${code}; delegate`, globals)("R107 NP-4471: lost parcel.", facts);
    await vi.runAllTimersAsync();
    return {
      outcome: await outcome,
      answers,
      states: responses.map(({ result }) => (result.task ?? result).status.state),
    };
  } finally {
    vi.useRealTimers();
  }
}

test("it answers once, though the response repeats the question, and finds the receipt", async () => {
  expect(await delegateWith({ insured: false })).toEqual({
    outcome: { status: "filed", claim_id: "CL-1" },
    answers: [{ insured: false }],
    states: ["SUBMITTED", "INPUT_REQUIRED", "INPUT_REQUIRED", "COMPLETED"].map(
      (state) => `TASK_STATE_${state}`,
    ),
  });
});

test("it cancels when it cannot answer", async () => {
  const { outcome, states } = await delegateWith({});
  expect([outcome, states.at(-1)]).toEqual([{ status: "needs_human" }, "TASK_STATE_CANCELED"]);
});
