import type { Random } from "@/lib/world/random";

/** The choices from which an exercise builds a generated scenario. A failing one shrinks towards the simplest of each. */
export interface Draw {
  /** The first is the simplest. Each gets its turn before any repeats. */
  pick<T>(options: readonly T[]): T;
  /** Both ends are included, and favoured. */
  int(min: number, max: number): number;
  flag(probability?: number): boolean;
  list<T>(min: number, max: number, item: (index: number) => T): T[];
  /** The given order is the simplest. */
  shuffle<T>(items: readonly T[]): T[];
}

/** Answers one choice with a number below `size`. `deck` makes the answers to deal from, and `name` tells decks apart. */
export type Chooser = (choice: { size: number; name: string; deck(random: Random): number[] }) => number;

/** The choices that were made, and where among them each list's length and items lie. */
export interface Drawn {
  choices: number[];
  items: { lengthAt: number; start: number; end: number }[];
}

/** A wider range of numbers is sampled, not dealt whole. */
const MAX_DECK = 6;

const upTo = (size: number) => Array.from({ length: size }, (_, index) => index);

export function createDraw(chooser: Chooser): { draw: Draw; drawn: Drawn } {
  const drawn: Drawn = { choices: [], items: [] };

  function choose(name: string, size: number, deck: (random: Random) => number[] = () => upTo(size)) {
    if (!Number.isInteger(size) || size < 1) throw new RangeError(`draw.${name} has nothing to choose from`);
    const choice = chooser({ size, name, deck });
    drawn.choices.push(choice);
    return choice;
  }

  function between(name: string, min: number, max: number) {
    const last = max - min;
    const ends = (random: Random) => [0, 1, last - 1, last, random.int(0, last), random.int(0, last)];
    return min + choose(`${name}(${min}, ${max})`, last + 1, last < MAX_DECK ? undefined : ends);
  }

  const draw: Draw = {
    pick: <T>(options: readonly T[]) =>
      options[choose(`pick([${options.map((option) => typeof option)}])`, options.length)] as T,
    int: (min, max) => between("int", min, max),
    flag(probability = 0.5) {
      const size = Math.min(100, Math.round(1 / Math.min(probability, 1 - probability)));
      const deck = () => upTo(size).map((index) => Number(index < Math.round(size * probability)));
      return choose(`flag(${probability})`, 2, deck) === 1;
    },
    list(min, max, item) {
      const lengthAt = drawn.choices.length;
      return upTo(between("list", min, max)).map((index) => {
        const start = drawn.choices.length;
        const value = item(index);
        drawn.items.push({ lengthAt, start, end: drawn.choices.length });
        return value;
      });
    },
    shuffle(items) {
      const left = [...items];
      return items.flatMap(() => left.splice(choose(`shuffle(${left.length})`, left.length), 1));
    },
  };
  return { draw, drawn };
}

/** Gives a chooser for each case. Dealing from decks that the cases share lets a dozen of them reach every value. */
export function createDealer(random: Random): () => Chooser {
  const decks = new Map<string, number[]>();
  return () => {
    const uses = new Map<string, number>();
    return ({ name, deck }) => {
      uses.set(name, (uses.get(name) ?? 0) + 1);
      const key = `${name} ${uses.get(name)}`;
      if (!decks.get(key)?.length) decks.set(key, random.shuffle(deck(random)));
      return decks.get(key)?.pop() as number;
    };
  };
}

/** Any list of numbers makes a case: one too large is the last option, and a missing one the first. */
export function replay(choices: number[]): Chooser {
  let next = 0;
  return ({ size }) => Math.min(choices[next++] ?? 0, size - 1);
}
