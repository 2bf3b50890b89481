// Entry point: the cost model's arithmetic. It is light enough for a figure; counting tokens is in exercise/testing.
export { type Assumptions, assumptionRanges, defaultAssumptions } from "./assumptions";
export { type Bill, billFor, priceUsage, type Usage } from "./bill";
export { callTokens, roughly } from "./counting";
export { type Bills, headlineOf, modelById, priceTally } from "./meter";
export { type Model, type PricedModel, rateAt } from "./model";
export type { Tally } from "./tally";
export { strategies } from "./turns";
