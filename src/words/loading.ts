import { folder, offered, parts } from 'virtual:languages';
import { firstParts, matchLanguage } from './choosing';
import { language, type Language } from './language';

const IDS = Object.keys(offered);
const RIGHT_TO_LEFT = ['ar'];
/** A browser can report a tag that `Intl` would throw on, such as `en-US@posix`. */
const PLAIN_TAG = /^[a-z]{2}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i;

async function fetchMessages(id: string, names: readonly string[]): Promise<Language['messages']> {
  const fetched = names.map(async (name): Promise<unknown> => {
    const response = await fetch(`${folder}/${id}/${name}.json`);
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    return response.json();
  });
  return Object.assign({}, ...(await Promise.all(fetched)));
}

/** Rejects if the words cannot be fetched. */
export async function fetchLanguage(id: string, names = parts): Promise<Language> {
  const regional = navigator.languages.find((tag) => PLAIN_TAG.test(tag) && matchLanguage([id], [tag]));
  return {
    id,
    // Clocks, and the digits that games paint, are Western in every language.
    locale: `${regional ?? id}-u-nu-latn`,
    dir: RIGHT_TO_LEFT.includes(id) ? 'rtl' : 'ltr',
    messages: id === 'en' ? {} : await fetchMessages(id, names),
    awaited: id === 'en' ? [] : parts.filter((name) => !names.includes(name)),
  };
}

export function speak(next: Language): void {
  Object.assign(document.documentElement, { lang: next.id, dir: next.dir });
  language.setState(next);
}

/** The page waits for this before it says anything. A language that cannot be had leaves it in English for this visit. */
export async function startLanguage(chosen: unknown, address: Parameters<typeof firstParts>[1]): Promise<void> {
  const id = matchLanguage(IDS, [chosen, ...navigator.languages]) ?? 'en';
  speak(await fetchLanguage(id, firstParts(parts, address)).catch(() => fetchLanguage('en')));
}

/** Two screens may ask at once for what a first frame did without. */
const remainders = new WeakMap<Language['awaited'], Promise<Language['messages']>>();

/** For code that says more than play does: it is given once the rest of the language has come too. */
export async function withAllWords<T>(code: Promise<T>): Promise<T> {
  const { id, awaited } = language.getState();
  const remainder = remainders.get(awaited) ?? fetchMessages(id, awaited);
  remainders.set(awaited, remainder);
  const [loaded, more] = await Promise.all([code, remainder]);
  const now = language.getState();
  if (now.awaited.length > 0) language.setState({ messages: { ...now.messages, ...more }, awaited: [] });
  return loaded;
}
