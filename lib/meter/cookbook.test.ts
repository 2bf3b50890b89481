// The run recorded in Anthropic's cookbook, tool_use/programmatic_tool_calling_ptc.ipynb. The notebook keeps the calls
// and the usage, but not the results or whole scripts, so those are rebuilt here in the same shape.
import { expect, test } from "vitest";
import { createRandom } from "@/lib/exercise";
import { defaultAssumptions } from "./assumptions";
import { priceTally } from "./meter";
import { listedModel } from "./price-list";
import { tallyTrace } from "./tally";

const RECORDED = { parallel: 1859 + 2473 + 51_744 + 52_533, code: 4134 + 4751 + 5611 };
/** The notebook draws 20 to 50 for each person. */
const EXPENSES_EACH = 35;

const random = createRandom("cookbook");
const team = Array.from({ length: 8 }, (_, index) => ({
  id: `ENG00${index + 1}`,
  name: "Maria Novak",
  role: "Senior Software Engineer",
  level: "senior",
  email: "maria.novak@example.com",
  department: "engineering",
}));
const expensesOf = (id) =>
  Array.from({ length: EXPENSES_EACH }, (_, index) => ({
    expense_id: `${id}_Q3_${100 + index}`,
    date: `2024-08-${random.int(10, 28)}`,
    category: random.pick(["travel", "meals", "software"]),
    description: "Airport transfer",
    amount: random.int(1000, 150_000) / 100,
    currency: "USD",
    status: "approved",
    receipt_url: `https://receipts.example.com/${id}/Q3/${100 + index}.pdf`,
    approved_by: "Peter Lang",
    store_name: "City Cabs",
    store_location: "Dallas, TX",
    reimbursement_date: random.pick([null, "2024-09-20"]),
    payment_method: "corporate_card",
    project_code: "PROJ-3001",
    notes: "Visit to the customer's data centre",
  }));
const budgetOf = (user_id) => ({
  user_id,
  has_custom_budget: false,
  travel_budget: 5000,
  reason: "The usual budget for a quarter",
  currency: "USD",
});

const source = `import asyncio, json
team = json.loads(await get_team_members({"department": "engineering"}))
books = await asyncio.gather(*(get_expenses({"employee_id": m["id"], "quarter": "Q3"}) for m in team))
for member, book in zip(team, books):
    spent = sum(e["amount"] for e in json.loads(book) if e["category"] == "travel" and e["status"] == "approved")
    if spent > 5000:
        budget = json.loads(await get_custom_budget({"user_id": member["id"]}))["travel_budget"]
        print(f"{member['name']} ({member['id']}): spent {spent:.2f} of {budget}")
`;
const rounds = [
  [["get_team_members", { department: "engineering" }, team]],
  team.map(({ id }) => ["get_expenses", { employee_id: id, quarter: "Q3" }, expensesOf(id)]),
  team.slice(0, 6).map(({ id }) => ["get_custom_budget", { user_id: id }, budgetOf(id)]),
];
const calls = rounds
  .flatMap((round, startedAt) => round.map(([name, input, result]) => ({ name, input, result, startedAt })))
  .map((call, index) => ({
    ...call,
    index,
    output: JSON.stringify(call.result, null, 2),
    endedAt: call.startedAt + 1,
  }));
const tally = tallyTrace({
  source,
  calls,
  stdout: "Maria Novak (ENG001): spent 6753.62 of 5000\n".repeat(6),
});

const price = (scripts) =>
  priceTally(
    tally,
    { ...defaultAssumptions, startingContext: 1859, scripts },
    listedModel("claude-sonnet-4-5"),
  );
const errorOf = (estimate, recorded) => Math.abs(estimate / recorded - 1);

test("with two scripts the counter gives the run's requests, and its totals and ratio within 15%", () => {
  const { parallel, code } = price(2);
  expect(parallel.requests.map(({ calls }) => calls.length)).toEqual([1, 8, 6, 0]);
  expect(code.requests.map(({ calls }) => calls.length)).toEqual([9, 6, 0]);
  expect(errorOf(parallel.input, RECORDED.parallel)).toBeLessThan(0.15);
  expect(errorOf(code.input, RECORDED.code)).toBeLessThan(0.15);
  expect(errorOf(parallel.input / code.input, RECORDED.parallel / RECORDED.code)).toBeLessThan(0.15);
});

test("one script would overstate the saving", () => {
  const { parallel, code } = price(1);
  expect(parallel.input / code.input).toBeGreaterThan((1.3 * RECORDED.parallel) / RECORDED.code);
});
