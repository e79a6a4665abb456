import { createStore } from 'zustand/vanilla';
import { fill, type Message, type Values } from './message.ts';

/** A message without arguments, to be called when it is shown. */
export type Wording = () => string;

export type Compiled = Message | { readonly [key: string]: Compiled };

export interface Language {
  /** As the select and `<html lang>` have it. */
  id: string;
  /** What `Intl` is given: the language, as the reader's region writes it. */
  locale: string;
  dir: 'ltr' | 'rtl';
  /** By each message's id, which is its catalogue's path and its keys. English comes with the code, and has none here. */
  messages: Readonly<Record<string, Message>>;
  /** The parts that a first frame did without, until they have come. */
  awaited: readonly string[];
}

const ENGLISH: Language = { id: 'en', locale: 'en', dir: 'ltr', messages: {}, awaited: [] };

export const language = createStore<Language>(() => ENGLISH);

/** Nobody subscribes to this, so the screen does not follow it. */
const override = createStore<Language | null>(() => null);

/** What `work` gives with every message in English: for data, which has no language. */
export function inEnglish<T>(work: () => T): T {
  override.setState(ENGLISH, true);
  try {
    return work();
  } finally {
    override.setState(null, true);
  }
}

const isMessage = (compiled: Compiled): compiled is Message => typeof compiled === 'string' || Array.isArray(compiled);

/** Makes each of a catalogue's compiled messages follow the language. */
export function bind(id: string, english: Compiled): unknown {
  if (!isMessage(english))
    return Object.fromEntries(Object.entries(english).map(([key, each]) => [key, bind(`${id}.${key}`, each)]));
  const parts = (values: Values = {}): unknown[] => {
    const now = override.getState() ?? language.getState();
    return fill(now.messages[id] ?? english, values, now);
  };
  return Object.assign((values?: Values) => parts(values).join(''), { parts });
}
