import { language } from './language';
import { isolate } from './message';

/** Such as 12,345.678. A small count needs no `Intl`, whose first use would hold up a game's first frame. */
export const formatNumber = (value: number): string =>
  Number.isInteger(value) && value >= 0 && value < 1000
    ? String(value)
    : value.toLocaleString(language.getState().locale);

/** Making a format costs far more than using it, and a calendar or a board has dozens of dates. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

export function formatDate(ms: number, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  const { locale } = language.getState();
  const key = JSON.stringify([locale, options, new Date(ms).getTimezoneOffset()]);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  dateFormats.set(key, format);
  return format.format(ms);
}

export function formatList(items: readonly string[], options?: Intl.ListFormatOptions): string {
  const { id, locale, dir } = language.getState();
  // The arcade's English is British, which has no comma before the last of a list.
  return new Intl.ListFormat(id === 'en' ? 'en-GB' : locale, options).format(
    dir === 'rtl' ? items.map(isolate) : items,
  );
}

/** Each format's first use takes a slow phone a tenth of a second. This job pays that where no screen or run waits. */
export function* warmFormats(): Generator<void, void> {
  formatNumber(1000);
  yield;
  new Intl.PluralRules(language.getState().locale).select(1);
  yield;
  formatDate(0);
}
