import { START_TIME, type Table, type ToolContext, ToolError, tool, z } from "@/lib/exercise";
import { getOrder, orderOf, type SupportWorld } from "@/lib/world/northwind";
import type { Entry, Flaw, Step } from "./planner";

export interface Troubles {
  /** The orders of each goal. */
  batches?: string[][];
  /** What is wrong with the first plan, the second and the third. */
  flaws?: (Flaw | undefined)[];
  isShuffled?: boolean;
  /** Each makes one call fail. */
  outages?: { tool: string; order: string }[];
  /** This order's writes take longer. */
  slowOrder?: string;
  /** When the nearest warehouse sells its last backpack, in milliseconds from the start. */
  soldOutAt?: number;
  /** It does so just after the first stock check, however fast or slow the script is. */
  sellsOutAfterCheck?: boolean;
  /** The carrier refuses this order's address every time. */
  badAddress?: string;
}

/** A request to the model, and the plan that it got. */
export interface Planning {
  batch: number;
  /** What the request failed to say. */
  lacks?: "goal" | "task";
  log: Entry[];
  steps: Step[];
  flaw?: Flaw;
}

export interface Depot extends SupportWorld, Troubles {
  batches: string[][];
  /** The place of the batch in hand. */
  current: number;
  plannings: Planning[];
  reservations: { reservation_id: string; order_id: string; warehouse: string }[];
  parcels: { shipment_id: string; order_id: string; warehouse: string }[];
}

type Context = ToolContext<Depot>;

const warehouse = z.enum(["Leipzig", "Riga"]);

const isSoldOut = (item: string, { state, now }: Context) =>
  item === "Backpack" && now - START_TIME >= (state.soldOutAt ?? Infinity);

export const READS = ["get_order", "check_stock"];
export const WRITES = ["reserve_stock", "create_shipment"];

export const stepTools = {
  get_order: getOrder<Depot>(),
  check_stock: tool({
    description: {
      en: "Names the nearest warehouse that has the item right now.",
      ru: "Называет ближайший склад, где товар есть прямо сейчас.",
    },
    input: z.strictObject({ item: z.string() }),
    output: z.object({ item: z.string(), warehouse }),
    readOnly: true,
    latencyMs: 400,
    run({ item }, context: Context) {
      if (!context.state.orders.some((order) => order.item === item)) {
        throw new ToolError("not_found", {
          en: `There is no item ${item}`,
          ru: `Товара ${item} не существует`,
        });
      }
      if (item === "Backpack" && context.state.sellsOutAfterCheck) {
        context.after(1, () => {
          context.state.soldOutAt = 0;
        });
      }
      return { item, warehouse: isSoldOut(item, context) ? ("Riga" as const) : ("Leipzig" as const) };
    },
  }),
  reserve_stock: tool({
    description: {
      en: "Sets one unit aside for an order, anew at every call. May fail with out_of_stock.",
      ru: "Резервирует единицу товара под заказ, при каждом вызове новую. Возможна ошибка out_of_stock.",
    },
    input: z.strictObject({ order_id: z.string(), warehouse }),
    output: z.object({ reservation_id: z.string() }),
    latencyMs: 600,
    run(input, context: Context) {
      const { state, random } = context;
      const { item } = orderOf(state, input.order_id);
      if (input.warehouse === "Leipzig" && isSoldOut(item, context)) {
        throw new ToolError("out_of_stock", {
          en: `Leipzig has no ${item} left`,
          ru: `На складе Leipzig закончился товар ${item}`,
        });
      }
      const reservation_id = `RS-${state.reservations.length + 1}${random.int(100, 999)}`;
      state.reservations.push({ reservation_id, ...input });
      return { reservation_id };
    },
  }),
  create_shipment: tool({
    description: {
      en: "Sends a parcel for a reservation, a new one at every call. May fail with address_rejected.",
      ru: "Отправляет посылку по резерву, при каждом вызове новую. Возможна ошибка address_rejected.",
    },
    input: z.strictObject({ reservation_id: z.string() }),
    output: z.object({ shipment_id: z.string() }),
    latencyMs: 600,
    run({ reservation_id: id }, { state, random }: Context) {
      const held = state.reservations.find(({ reservation_id }) => reservation_id === id);
      if (!held)
        throw new ToolError("not_found", {
          en: `There is no reservation ${id}`,
          ru: `Резерва ${id} не существует`,
        });
      if (held.order_id === state.badAddress) {
        throw new ToolError("address_rejected", {
          en: "The carrier does not serve this address",
          ru: "Перевозчик не доставляет по этому адресу",
        });
      }
      const shipment_id = `SH-${state.parcels.length + 1}${random.int(100, 999)}`;
      state.parcels.push({ shipment_id, order_id: held.order_id, warehouse: held.warehouse });
      return { shipment_id };
    },
  }),
};

export const tables: Table<Depot>[] = [
  { title: { en: "Reservations", ru: "Резервы" }, rows: ({ reservations }) => reservations },
  { title: { en: "New shipments", ru: "Новые отправления" }, rows: ({ parcels }) => parcels },
];
