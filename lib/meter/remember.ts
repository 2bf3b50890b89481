interface Bounds {
  minLength?: number;
  maxLength?: number;
  /** How many of the latest texts are kept. */
  count: number;
}

export function rememberTexts<T>(compute: (text: string) => T, bounds: Bounds): (text: string) => T {
  const { minLength = 0, maxLength = Infinity, count } = bounds;
  const remembered = new Map<string, T>();
  return (text) => {
    if (text.length < minLength || text.length > maxLength) return compute(text);
    const result = remembered.get(text) ?? compute(text);
    remembered.delete(text);
    remembered.set(text, result);
    if (remembered.size > count) remembered.delete(remembered.keys().next().value as string);
    return result;
  };
}

/** Keeps the results for the last few long texts: a re-run reads the same book. */
export const rememberLongTexts = <T>(compute: (text: string) => T) =>
  rememberTexts(compute, { minLength: 10_000, count: 4 });
