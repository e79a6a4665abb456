import { parse } from '@messageformat/parser';
import { compileMessage, type Token } from '../words/compile.ts';
import { idOf, type Message } from './messages.ts';

const everyToken = (tokens: readonly Token[]): Token[] =>
  tokens.flatMap((token) => [token, ...('cases' in token ? token.cases.flatMap((c) => everyToken(c.tokens)) : [])]);

/** Each argument as `name` or `name: kind`. A number may be shown plainly or choose a plural, as the language needs. */
function argumentsOf(tokens: readonly Token[]): string[] {
  const kinds = new Map<string, string>();
  for (const token of tokens) {
    if (token.type === 'argument') kinds.set(token.arg, kinds.get(token.arg) ?? '');
    else if (token.type === 'function') kinds.set(token.arg, `: ${token.key}`);
    else if (token.type === 'select')
      kinds.set(
        token.arg,
        `: select ${token.cases
          .map(({ key }) => key)
          .sort()
          .join('|')}`,
      );
    else if ('cases' in token) kinds.set(token.arg, ': number');
  }
  return [...kinds].map((pair) => pair.join('')).sort();
}

/** The forms that whole numbers below a million take. A language may give its rarer ones too. */
function pluralForms(locale: string): { needed: string[]; allowed: string[] } {
  const rules = new Intl.PluralRules(locale);
  const needed = new Set([...Array.from({ length: 200 }, (_, n) => rules.select(n)), 'other']);
  return { needed: [...needed], allowed: rules.resolvedOptions().pluralCategories };
}

/** What is wrong with one message's translation, or nothing. */
export function faultOf(locale: string, english: string, text: string): string | undefined {
  if (!text.trim()) return 'is empty';
  let tokens: Token[];
  try {
    tokens = everyToken(parse(text));
    compileMessage(text);
  } catch (error) {
    return `is not an ICU message: ${String(error).split('\n')[0]}`;
  }
  const [wanted, given] = [everyToken(parse(english)), tokens].map((each) => argumentsOf(each).join(', '));
  if (wanted !== given) return `has the arguments {${given}} for {${wanted}}`;
  for (const token of tokens) {
    if (token.type !== 'plural') continue;
    const { needed, allowed } = pluralForms(locale);
    const forms = token.cases.map(({ key }) => key).filter((key) => !key.startsWith('='));
    if (needed.some((form) => !forms.includes(form)) || forms.some((form) => !allowed.includes(form)))
      return `has the plural forms ${forms.join(' ')} for ${needed.join(' ')}`;
  }
  return undefined;
}

export interface Fault {
  /** The English, or the translation where there is none. */
  message: Message;
  fault: string;
}

export function faultsOf(locale: string, english: readonly Message[], translation: readonly Message[]): Fault[] {
  const left = new Set(translation);
  const byId = new Map(translation.map((message) => [idOf(message), message]));
  const faults = english.flatMap((message) => {
    const translated = byId.get(idOf(message));
    if (!translated) return [{ message, fault: 'is missing' }];
    left.delete(translated);
    const fault = translated.stamp === message.stamp ? faultOf(locale, message.text, translated.text) : 'is outdated';
    return fault ? [{ message, fault }] : [];
  });
  return [...faults, ...[...left].map((message) => ({ message, fault: 'is unused' }))];
}
