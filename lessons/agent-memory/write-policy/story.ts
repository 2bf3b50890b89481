import {
  type Driver,
  type Localized,
  type Scenario,
  type StoreWorld,
  type WorldOptions,
  z,
} from "@/lib/exercise";
import { createSupportWorld, orderOf, type SupportWorld } from "@/lib/world/northwind";
import { chatOf, type Line } from "../extractor";
import { forgottenValues, type Statement, statementsIn } from "./oracle";

export const sessionSchema = z.object({ customer_id: z.string(), name: z.string(), order_id: z.string() });
export const answerSchema = z.object({ value: z.string(), source_id: z.string() }).nullable();
export type Session = z.infer<typeof sessionSchema>;
type Answer = z.infer<typeof answerSchema>;

export type RuleId = "newest-wins" | "own-facts" | "worth-keeping" | "live-status" | "forgets";

/** The rule that a wrong answer breaks, and how. */
type Blame = [rule: RuleId, why: Localized];

export interface Memory extends SupportWorld, StoreWorld {
  /** Every candidate of the chats that `remember` was given. */
  heard: Statement[];
  /** Each question put to `recall`, with the rule that it tests. */
  asked: { topic: string; customer: string; got: unknown; wanted: Answer; rule: RuleId; why: Localized }[];
  /** The store after each chat, with the values that it must no longer hold. */
  audited: { store: StoreWorld["store"]; forgotten: string[] }[];
}

export const ANNA: Session = { customer_id: "C-1", name: "Anna Berg", order_id: "NW-1001" };
/** The same customer, signed in under a new name and asking about another order. */
export const ANNA_LATER: Session = { ...ANNA, name: "Anna Lund", order_id: "NW-1007" };
export const NAMESAKE: Session = { customer_id: "C-10", name: "Anna Berg", order_id: "NW-1010" };

export const HOTEL = "Hotel Bellecour, Lyon";
export const LODGE = "Fjell Lodge, Bergen";
export const RIGA = "Brivibas 40, Riga";

export type Beat = (driver: Driver<Memory>) => unknown;

/** Hands over a chat that took place on this day; the run starts on day 0. */
export const hears =
  (session: Session, day: number, ...lines: Line[]): Beat =>
  async ({ attempt, state }) => {
    const chat = chatOf(day, ...lines);
    state.heard.push(...statementsIn(chat, session.customer_id));
    await attempt("remember", chat, session);
    state.audited.push({ store: structuredClone(state.store), forgotten: forgottenValues(state.heard) });
  };

type Fact = [value: string, source: string] | null;

export const asksAndBlames =
  (session: Session, topic: string, fact: Fact, blame: (got?: Answer) => Blame): Beat =>
  async ({ attempt, state }) => {
    const result = await attempt("recall", topic, session);
    const got = (result.ok && result.value) || null;
    const wanted = fact && { value: fact[0], source_id: fact[1] };
    const [rule, why] = blame(answerSchema.safeParse(got).data);
    state.asked.push({ topic, customer: session.customer_id, got, wanted, rule, why });
  };

export const asks = (session: Session, topic: string, fact: Fact, ...blame: Blame): Beat =>
  asksAndBlames(session, topic, fact, () => blame);

export const restart: Beat = (driver) => driver.restart();

export const waitsUntil =
  (time: string): Beat =>
  ({ sleep, now }) =>
    sleep(Date.parse(time) - now());

export const deliver: Beat = ({ state }) => {
  orderOf(state, ANNA.order_id).status = "delivered";
};

function createMemory(options: WorldOptions): Memory {
  const world = createSupportWorld(options);
  orderOf(world, NAMESAKE.order_id).customer_id = NAMESAKE.customer_id;
  Object.assign(orderOf(world, ANNA_LATER.order_id), { customer_id: ANNA.customer_id, status: "in_transit" });
  return { ...world, store: {}, heard: [], asked: [], audited: [] };
}

export const playing = (...beats: Beat[]) => ({
  world: createMemory,
  async drive(driver: Driver<Memory>) {
    for (const beat of beats) await beat(driver);
  },
});

export const story = (id: string, title: Localized, ...beats: Beat[]): Scenario<Memory> => ({
  id,
  title,
  ...playing(...beats),
});
