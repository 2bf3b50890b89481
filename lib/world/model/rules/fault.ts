import type { Localized } from "@/lib/i18n/locale";

/** Why the API would refuse a request; nothing if this rule is kept. */
export type Fault = Localized | undefined;

export function at(path: string, fault: Localized): Localized;
export function at(path: string, fault: Fault): Fault;
export function at(path: string, fault: Fault): Fault {
  return fault && { en: `${path}: ${fault.en}`, ru: `${path}: ${fault.ru}` };
}

/** The first item's fault, under that item's path. */
export function firstFault<Item>(
  path: string,
  items: Item[],
  faultOf: (item: Item, index: number) => Fault,
): Fault {
  for (const [index, item] of items.entries()) {
    const fault = faultOf(item, index);
    if (fault) return at(`${path}.${index}`, fault);
  }
  return undefined;
}

export const firstRepeat = (names: string[]) => names.find((name, index) => names.indexOf(name) !== index);
