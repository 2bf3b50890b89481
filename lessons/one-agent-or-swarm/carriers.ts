import { doc, type Random, type Scenario, z } from "@/lib/exercise";
import { createSupportWorld, type SupportWorld } from "@/lib/world/northwind";

export const findingSchema = z.object({ order_id: z.string(), note: z.string() }).meta({ title: "Finding" });

const questionSchema = z
  .object({
    id: z.string(),
    brief: z.string(),
    after: doc(z.string().nullable(), {
      en: "The ID of an earlier question whose summary this one needs",
      ru: "ID одного из предыдущих вопросов, чей summary здесь нужен",
    }),
  })
  .meta({ title: "Question" });

export const jobSchema = z.object({
  questions: z.array(questionSchema),
  token_budget: doc(z.int(), { en: "For all workers together", ru: "На всех субагентов вместе" }),
  time_limit_ms: z.int(),
});

export type Finding = z.infer<typeof findingSchema>;

export type Trouble = "crashes" | "hangs" | "wanders";

export interface Inquiry extends z.infer<typeof questionSchema> {
  findings: Finding[];
  /** Names a manifest, without which the next question in a chain finds nothing. */
  summary: string;
  tokens: number;
  durationMs: number;
  trouble?: Trouble;
}

export interface Investigation extends SupportWorld {
  inquiries: Inquiry[];
  tokenBudget: number;
  timeLimitMs: number;
  workers: { question: string; started_by: "script" | "worker"; tokens: number }[];
}

export const LONGEST_WORKER_MS = 20_000;
export const TASKS_MS = 5000;

export const CARRIERS = ["NorthPost", "SwiftShip", "BlueFreight", "Parcelo", "Velox", "Baltica"] as const;
export type Carrier = (typeof CARRIERS)[number];

const NOTES = ["stuck at the depot", "scanned twice", "label damaged", "missed its van", "held at customs"];
/** Other lessons tell who carries the first six orders. */
const FIRST_ORDER = 1007;
/** As many tasks as can be created one by one in TASKS_MS, with a little to spare. */
const MOST_ORDERS = 24;

/** Which orders the question in each place of the list turns up, counted from FIRST_ORDER. */
const FINDINGS = {
  separate: (place: number) => [place],
  overlapping: (place: number) => (place % 2 ? [place, place - 1] : [place]),
  /** Empty reports, an order named twice in one report, and an order named in three. */
  uneven: (place: number) => [[], [0, 1, 0], [2, 0], [], [3], [0, 2]][place] ?? [],
  plenty: (place: number) => Array.from({ length: 8 }, (_, n) => (place * 8 + n) % MOST_ORDERS),
  none: () => [],
};

export interface Setup {
  carriers?: readonly Carrier[];
  troubles?: Partial<Record<Carrier, Trouble>>;
  /** Who received a pallet from whom. */
  after?: Partial<Record<Carrier, Carrier>>;
  findings?: keyof typeof FINDINGS;
  tokenBudget?: number;
  timeLimitMs?: number;
  /** Every healthy worker takes as long, and as many tokens, as the task says that it may. */
  stretched?: boolean;
}

export const CHAIN: Setup["after"] = { SwiftShip: "NorthPost", BlueFreight: "SwiftShip" };

function inquiriesOf(setup: Setup, tokenBudget: number, random: Random): Inquiry[] {
  const { carriers = CARRIERS, findings = "separate", troubles, stretched } = setup;
  const share = Math.floor(tokenBudget / carriers.length);
  return carriers.map((id, place) => {
    const after = setup.after?.[id] ?? null;
    const firstNote = random.int(0, NOTES.length - 1);
    return {
      id,
      brief: after
        ? `Find what ${id} did with the pallet that it received.`
        : `Find which orders ${id} is holding up.`,
      after,
      findings: FINDINGS[findings](place).map((order, index) => ({
        order_id: `NW-${FIRST_ORDER + order}`,
        note: `${id}: ${NOTES[(firstNote + index) % NOTES.length]}`,
      })),
      summary: `Checked ${id}, manifest MF-${place + 1}${random.int(100, 999)}.`,
      tokens: stretched ? share : Math.floor((share * random.int(70, 90)) / 100),
      durationMs: stretched ? LONGEST_WORKER_MS : random.int(15, 20) * 1000,
      trouble: troubles?.[id],
    };
  });
}

export function investigation(
  setup: Setup = {},
  invoke: "call" | "attempt" = "attempt",
): Pick<Scenario<Investigation>, "world" | "drive"> {
  const { tokenBudget = 60_000, timeLimitMs = 85_000 } = setup;
  return {
    world: (options) => ({
      ...createSupportWorld(options, { orders: 6 + MOST_ORDERS }),
      inquiries: inquiriesOf(setup, tokenBudget, options.random),
      tokenBudget,
      timeLimitMs,
      workers: [],
    }),
    drive: (driver) =>
      driver[invoke]("investigate", {
        questions: driver.state.inquiries.map(({ id, brief, after }) => ({ id, brief, after })),
        token_budget: tokenBudget,
        time_limit_ms: timeLimitMs,
      }),
  };
}
