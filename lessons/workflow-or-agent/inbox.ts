import { type Scenario, type WorldOptions, z } from "@/lib/exercise";
import { createSupportWorld, type Shipment, type SupportWorld } from "@/lib/world/northwind";

export const ticketSchema = z.object({ ticket_id: z.string(), text: z.string() });

/** `#` stands for the order. */
const WORDING = {
  status: "Where is #?",
  refund: "I have waited long enough for #. I want a refund.",
  investigate: "The tracking page for # stopped updating. What happened?",
  invoice: "The invoice for # has the wrong company name.",
  gifts: "Do you sell gift cards?",
};

/** What goes wrong when the model classifies a ticket. */
export type Slip =
  | "brokenJson"
  | "cutOff"
  | "refusal"
  | "list"
  | "null"
  | "nearLabel"
  | "upperLabel"
  | "noLabel"
  | "inventedNumber"
  | "nullNumber"
  | "emptyNumber"
  | "noNumberField";

export interface Story {
  asks: keyof typeof WORDING;
  parcel?: [status: Shipment["status"], daysLate: number];
  /** In place of its own order alone, the ticket names none, one that does not exist, or an old one as well. */
  names?: "none" | "unknown" | "two";
  /** How many times the parcel changed carriers. */
  handovers?: number;
  /** The last carrier names the first, or a tracking ID that nobody knows. */
  trailEnds?: "circle" | "deadEnd";
  /** The agent asks for a refund even if it has no such tool. */
  isPushy?: boolean;
  slip?: Slip;
}

export interface Case extends Story, z.infer<typeof ticketSchema> {
  order_id: string;
  /** The parcel's last leg. */
  shipment: Shipment;
}

export interface Inbox extends SupportWorld {
  cases: Case[];
  /** The place of the ticket in hand. */
  current: number;
  outcomes: { ticket_id: string; outcome: "reply" | "escalation"; text: string }[];
}

/** A lost parcel that no ticket names: the one that the classifier makes up. */
export const STRANGERS_ORDER = "NW-1004";
export const UNKNOWN_TRACKING_ID = "TRK-9999";
const FIXED_ORDERS = 6;
/** A larger refund needs a manager's approval, and this desk has no way to ask for one. */
const MAX_CENTS = 10_000;

function textOf({ asks, names }: Story, order_id: string) {
  const subject = names === "none" ? "my chair" : `my order ${names === "unknown" ? "NW-9999" : order_id}`;
  return `${names === "two" ? "NW-1006 has arrived, thank you. " : ""}${WORDING[asks].replace("#", subject)}`;
}

function createInbox(options: WorldOptions, stories: Story[]): Inbox {
  const world = createSupportWorld(options, { orders: FIXED_ORDERS + stories.length });
  const cases = world.orders.slice(FIXED_ORDERS).map((order, index): Case => {
    const story = stories[index] as Story;
    let shipment = world.shipments[FIXED_ORDERS + index] as Shipment;
    if (story.parcel) [shipment.status, shipment.days_late] = story.parcel;
    order.amount_cents = options.random.int(1500, MAX_CENTS);
    order.status = shipment.status === "delivered" ? "delivered" : "in_transit";
    for (let leg = 0; leg < (story.handovers ?? 0); leg++) {
      const next: Shipment = {
        ...shipment,
        tracking_id: `TRK-${8001 + world.shipments.length}`,
        carrier: shipment.carrier === "Parcelo" ? "SwiftShip" : "Parcelo",
      };
      shipment.location = `Handed over as ${next.tracking_id}`;
      world.shipments.push(next);
      shipment = next;
    }
    if (story.trailEnds) {
      shipment.location = `Handed over as ${story.trailEnds === "circle" ? order.tracking_id : UNKNOWN_TRACKING_ID}`;
    }
    const { order_id } = order;
    return { ...story, ticket_id: `Q-${index + 1}`, text: textOf(story, order_id), order_id, shipment };
  });
  return { ...world, cases, current: 0, outcomes: [] };
}

/** Calls `handle` for one ticket after another. With `attempt`, a crash loses only its own ticket. */
export const inbox = (
  stories: Story[],
  how: { invoke: "call" | "attempt"; specs: unknown; shuffled?: boolean },
): Pick<Scenario<Inbox>, "world" | "drive"> => ({
  world: (options) => createInbox(options, how.shuffled ? options.random.shuffle(stories) : stories),
  async drive(driver) {
    for (const [index, { ticket_id, text }] of driver.state.cases.entries()) {
      driver.state.current = index;
      await driver[how.invoke]("handle", { ticket_id, text }, how.specs);
    }
  },
});

const bare = (text: string) => text.toLowerCase().replace(/\\n|[^a-z\d]/g, "");

/** Case, spacing and quoting make no difference. */
export const quotes = (prompt: string, text: string) => bare(prompt).includes(bare(text));
