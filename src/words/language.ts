import { createStore } from 'zustand/vanilla';

/** A message without arguments, to be called when it is shown. */
export type Wording = () => string;

type CompiledMessage = (values?: Record<string, unknown>) => unknown[];
export type Compiled = CompiledMessage | { readonly [key: string]: Compiled };

export interface Language {
  /** What `Intl` is given. */
  locale: string;
  /** By each message's id, which is its catalogue's path and its keys. What is missing is said in English. */
  messages: Readonly<Record<string, CompiledMessage>>;
}

export const language = createStore<Language>(() => ({ locale: 'en', messages: {} }));

/** Makes each of a catalogue's compiled messages follow the language. */
export function bind(id: string, english: Compiled): unknown {
  if (typeof english !== 'function')
    return Object.fromEntries(Object.entries(english).map(([key, each]) => [key, bind(`${id}.${key}`, each)]));
  const parts: CompiledMessage = (values) => (language.getState().messages[id] ?? english)(values).flat(9);
  return Object.assign((values?: Record<string, unknown>) => parts(values).join(''), { parts });
}
