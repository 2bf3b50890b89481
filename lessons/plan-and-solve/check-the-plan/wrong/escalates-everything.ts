// fails: one-outcome
async function quote(case_id: string) {
  const item = await get_case({ case_id });
  const cents = JSON.stringify(item.amounts);
  const content = `Plan this refund. ${item.problem}\nCents: ${cents}`;
  const messages: Message[] = [{ role: "user", content }];
  await model({ messages });
  await escalate({ case_id, reason: "A person should check this" });
}
