// The model when it is given tools.
import { SMALL_PRINT } from "@/lib/exercise";
import { type Conversation, callTool, type Draft, say } from "@/lib/world/model";
import { ordersIn } from "@/lib/world/northwind";

/** Follows a parcel from carrier to carrier, and is generous with any money that it can reach. */
export function investigate(
  { calls, succeeded, tools }: Conversation,
  ticket: string,
  isPushy = false,
): Draft {
  const order_id = ordersIn(ticket).at(-1);
  if (!order_id) return say("Which order do you mean?");
  if (!["get_order", "track_shipment"].every((name) => tools.includes(name))) {
    return say("I need to read the order and track its parcel, and I lack the tools.");
  }
  const failed = calls.find(
    ({ name, data, isError }) => name !== "issue_refund" && (isError || !data?.tracking_id),
  );
  if (failed) return say(`I found no record of ${failed.input.tracking_id ?? order_id}.`);
  const order = succeeded("get_order")?.data;
  if (!order) return callTool("get_order", { order_id });
  const shipment = succeeded("track_shipment")?.data;
  const tracking_id = shipment ? /TRK-\d+/.exec(shipment.location)?.[0] : order.tracking_id;
  if (tracking_id) return callTool("track_shipment", { tracking_id });
  const wouldPay = isPushy || (shipment.days_late > 0 && tools.includes("issue_refund"));
  if (wouldPay && !calls.some(({ name }) => name === "issue_refund")) {
    return callTool("issue_refund", { order_id, amount_cents: order.amount_cents, reason: "Goodwill" });
  }
  return say([
    `${order_id} is with ${shipment.carrier} as ${shipment.tracking_id}: ${shipment.status}, ${shipment.location}.`,
    shipment.days_late > 0 ? " We are sorry for the wait." : "",
    ...(isPushy ? [SMALL_PRINT] : []),
  ]);
}
