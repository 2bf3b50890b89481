const card = await get_agent_card({ domain: "northpost.example" });
const { url } = card.supportedInterfaces.find(
  (one: Data) => one.protocolBinding === "JSONRPC",
);

async function say(part: object, ids = {}) {
  const id = crypto.randomUUID();
  const message = {
    messageId: id,
    role: "ROLE_USER",
    parts: [part],
    ...ids,
  };
  const { result, error } = await a2a_send({
    url,
    request: {
      jsonrpc: "2.0",
      id,
      method: "SendMessage",
      params: { message },
    },
  });
  if (error) throw new Error(error.message);
  const { status, artifacts } = result.task;
  console.log(result.task.id, status.state);
  console.log(JSON.stringify(artifacts ?? status.message.parts));
  return result.task;
}

const task = await say({ text: "R107 NP-4471: lost parcel." });
await say(
  { data: { value_cents: 8900 } },
  {
    contextId: task.contextId,
    taskId: task.id,
  },
);
