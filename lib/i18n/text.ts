import { type AuthoredText, engineLocales, fallbackOrder, firstWritten } from "./language";
import { type Locale, type Localized, locales } from "./locale";

export type { AuthoredText };

const isWritten = (value: unknown) => typeof value === "string" && value.trim() !== "";

const languagesOf = (text: AuthoredText): Locale[] =>
  typeof text === "string" ? [] : Object.keys(text ?? {}).filter((locale) => isWritten(text[locale]));

function pick(text: AuthoredText, order: Locale[]): string {
  return typeof text === "string" ? text : (text?.[firstWritten(order, languagesOf(text)) ?? ""] ?? "");
}

/** A language that is missing or blank gets the next one that is written. */
export const textIn = (text: AuthoredText, locale: Locale): string =>
  pick(text, fallbackOrder(locale, locales));

/** The language of what `textIn` gives. A plain string counts as the reader's. */
export const languageOf = (text: AuthoredText, locale: Locale): Locale =>
  firstWritten(fallbackOrder(locale, locales), languagesOf(text)) ?? locale;

/** What scripts and the model get: English if there is any. No reader or setting changes it, so none changes a run. */
export const textForScripts = (text: AuthoredText): string => pick(text, fallbackOrder("en", []));

/** Builds a text for every reader, as from parts that each have their own languages. */
export function inEachLocale(write: (locale: Locale) => string): Localized {
  const all = new Set([...engineLocales, ...locales]);
  return Object.fromEntries([...all].map((locale) => [locale, write(locale)])) as Localized;
}

export const toLocalized = (text: AuthoredText): Localized => inEachLocale((locale) => textIn(text, locale));

/** One text after another, with a space between them. */
export const joinTexts = (...texts: AuthoredText[]): Localized =>
  inEachLocale((locale) => texts.map((text) => textIn(text, locale)).join(" "));

/** The texts that are there, with semicolons between them: `listTexts([what, isLate && lateness])`. */
export function listTexts(texts: (AuthoredText | false | 0 | null | undefined)[]): Localized {
  const present = texts.filter((text): text is AuthoredText => Boolean(text));
  return inEachLocale((locale) => present.map((text) => textIn(text, locale)).join("; "));
}

/** Whether a value that no type has vouched for would show the reader anything. */
export function isText(value: unknown): value is AuthoredText {
  if (typeof value === "string") return isWritten(value);
  // `{ message: "…" }` is a mistake, and so is a list.
  return languagesOf(value as AuthoredText).some(
    (key) => /^[a-z]{2}(-|$)/.test(key) || locales.includes(key),
  );
}
