/** Holds all that is needed to build a generated scenario again: its seed, then its choices. */
export const GENERATED_ID = /^generated-(\d+\.\d+)-([\d.]*)$/;

export const isGeneratedId = (id: unknown): boolean => typeof id === "string" && GENERATED_ID.test(id);
