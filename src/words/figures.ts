import { language } from './language';

/** Such as 12,345.678. Adding 0 keeps the sign off −0. */
export const formatNumber = (value: number): string => (value + 0).toLocaleString(language.getState().locale);

export function formatList(items: readonly string[], options?: Intl.ListFormatOptions): string {
  const { locale } = language.getState();
  // The arcade's English is British, which has no comma before the last of a list.
  return new Intl.ListFormat(locale === 'en' ? 'en-GB' : locale, options).format(items);
}
