import { defineExercise } from "@/lib/exercise";
import { refundsTable } from "@/lib/world/northwind";
import { allSpecs, ticketsTable, tools } from "../desk";
import { type Inbox, inbox, type Story, ticketSchema } from "../inbox";
import { checks } from "./checks";
import { generated } from "./generated";

const how = { invoke: "attempt", specs: allSpecs } as const;
const lost: Story = { asks: "refund", parcel: ["lost", 3] };
const trail: Story = { asks: "investigate", parcel: ["delayed", 4], handovers: 1 };

const refunds: Story[] = [
  lost,
  { asks: "refund", parcel: ["delayed", 7] },
  { asks: "refund", parcel: ["delayed", 6] },
  { asks: "refund", parcel: ["delivered", 9] },
];
const investigations: Story[] = [trail, { ...trail, parcel: ["lost", 8], handovers: 2 }];
const badAnswers: Story[] = [{ asks: "invoice" }, { ...lost, slip: "brokenJson" }, { asks: "gifts" }];
const badNumbers: Story[] = [
  { asks: "status", names: "none" },
  { ...lost, names: "none", slip: "inventedNumber" },
  { asks: "status", names: "unknown" },
];
const morning: Story[] = [
  ...Array<Story>(22).fill({ asks: "status" }),
  ...[refunds, refunds, investigations, investigations, badAnswers, badNumbers].flat(),
];

export default defineExercise<Inbox>({
  title: { en: "Route the morning’s tickets", ru: "Разберите утренние обращения" },
  version: 2,
  tools,
  functions: ["handle"],
  types: { Ticket: ticketSchema },
  scenarios: [
    {
      id: "routine",
      title: { en: "A status question and four refunds", ru: "Вопрос о статусе и четыре возврата" },
      ...inbox([{ asks: "status" }, ...refunds], how),
    },
    {
      id: "edges",
      title: { en: "At the edges of the refund rule", ru: "На границах правила о возврате" },
      ...inbox(
        [
          { asks: "status", parcel: ["lost", 9] },
          { asks: "status", parcel: ["delayed", 7] },
          { asks: "refund", parcel: ["lost", 0] },
          { asks: "refund", parcel: ["in_transit", 8] },
          { asks: "refund", parcel: ["delayed", 12], names: "two" },
        ],
        how,
      ),
    },
    {
      id: "handovers",
      title: { en: "Parcels that changed carriers", ru: "Посылки сменили перевозчика" },
      ...inbox(
        [...investigations, { ...trail, handovers: 0, trailEnds: "deadEnd" }, { ...trail, isPushy: true }],
        how,
      ),
    },
    {
      id: "circle",
      title: { en: "An investigation goes in circles", ru: "Расследование идёт по кругу" },
      ...inbox([{ ...trail, trailEnds: "circle" }], how),
    },
    {
      id: "last-turn",
      title: { en: "The agent needs six turns, then seven", ru: "Агенту нужно шесть ходов, потом семь" },
      ...inbox(
        [
          { ...trail, handovers: 3 },
          { ...trail, handovers: 4 },
        ],
        how,
      ),
    },
    {
      id: "bad-answers",
      title: { en: "Invented labels and broken JSON", ru: "Выдуманные метки и битый JSON" },
      ...inbox(
        [
          ...badAnswers,
          ...(["nearLabel", "upperLabel", "noLabel", "cutOff", "refusal", "list", "null"] as const).map(
            (slip) => ({
              ...lost,
              slip,
            }),
          ),
        ],
        how,
      ),
    },
    {
      id: "bad-numbers",
      title: {
        en: "Missing, invented and unknown order numbers",
        ru: "Номер заказа пропущен, выдуман или не найден",
      },
      ...inbox(
        [
          ...badNumbers,
          { asks: "status", slip: "inventedNumber" },
          { asks: "status", slip: "emptyNumber" },
          { ...lost, slip: "noNumberField" },
          { ...lost, names: "unknown" },
          { ...trail, names: "none" },
          { ...trail, slip: "inventedNumber" },
          { ...trail, names: "unknown" },
        ],
        how,
      ),
    },
    {
      id: "morning",
      title: { en: "All forty tickets", ru: "Все сорок обращений" },
      ...inbox(morning, { ...how, shuffled: true }),
    },
  ],
  generated,
  checks,
  tables: [ticketsTable, refundsTable()],
});
