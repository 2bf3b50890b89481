/** Digits and whatever may group them: commas, points, underscores, apostrophes and every kind of space. */
const DIGIT_RUN = /\d+(?:[,._'’\p{Zs}]\d+)*/gu;
const GROUP = /\d+/g;
/** One plain number, or thousands set apart by the same mark throughout. */
const WHOLE_NUMBER = /^(?:\d+|[1-9]\d{0,2}(\D)\d{3}(?:\1\d{3})*)$/;
/** A mark and three digits that cannot begin a number, as in "10,000" or "2 048". */
const CONTINUATION = /^\D0\d\d(?!\d)/;
/** Ends the text before a negative number, as in "tasks: -41". Elsewhere a hyphen may be a dash or a bullet. */
const MINUS = /[:=] ?-$/;
const MAX_GROUPS = 5;

interface Reading {
  value: number;
  start: number;
  end: number;
}

/** "10 000 312" may be one number or two, so every sensible reading is kept. */
export function readingsOf(text: string): Reading[] {
  return [...text.matchAll(DIGIT_RUN)].flatMap(({ 0: run, index: offset }) => {
    if (MINUS.test(text.slice(Math.max(0, offset - 3), offset))) return [];
    const groups = [...run.matchAll(GROUP)];
    return groups.flatMap(({ index: start }, position) =>
      groups.slice(position, position + MAX_GROUPS).flatMap((last) => {
        const end = last.index + last[0].length;
        const written = run.slice(start, end);
        const cutsNumber = [start - 1, end].some((at) => at >= 0 && CONTINUATION.test(run.slice(at, at + 5)));
        if (cutsNumber || !WHOLE_NUMBER.test(written)) return [];
        return { value: Number(written.replace(/\D/g, "")), start: offset + start, end: offset + end };
      }),
    );
  });
}

/** Whether the text states all these whole numbers, each in a place of its own, in any order, wording and digit grouping. */
export function statesNumbers(text: string, ...numbers: number[]): boolean {
  const place = ([wanted, ...rest]: number[], free: Reading[]): boolean =>
    wanted === undefined ||
    free.some(
      ({ value, start, end }) =>
        value === wanted &&
        place(
          rest,
          free.filter((other) => other.end <= start || other.start >= end),
        ),
    );
  const candidates = readingsOf(text).filter(({ value }) => numbers.includes(value));
  // A missing number is found at once, without trying every place for the others.
  return numbers.every((number) => place([number], candidates)) && place(numbers, candidates);
}

/** Whether `number` stands among all its neighbours, as when a script prints a whole range in the hope of a hit. */
export function statesRangeAround(text: string, number: number): boolean {
  return statesNumbers(text, ...[-2, -1, 0, 1, 2].map((step) => number + step).filter((near) => near >= 0));
}
