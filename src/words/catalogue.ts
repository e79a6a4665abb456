import type { GetICUArgs } from '@schummar/icu-type-parser';
import { compileCatalogue, type Source } from './compile.ts';
import { bind } from './language.ts';

// A catalogue is a file named `words.ts` or `<subject>.words.ts`, beside the code that says it, and holds only this:
//
//   export const words = catalogue({
//     title: 'Backup',
//     added: '{count, plural, one {# run} other {# runs}} from {name}, worth {points, number}.',
//     medals: { gold: 'Gold', tide: 'Tide' },
//   });
//
// Each ICU message becomes a function, whose arguments the compiler checks: `words.added({ count, name, points })`.
// Call it when it is shown, since the language can change. `rich`, in app/ui, takes elements as arguments too.
// The build compiles each catalogue (src/build/catalogues.ts), so this file and its compiler never reach a browser.

type Values<T extends string> = GetICUArgs<
  T,
  { ICUArgument: string | number; ICUNumberArgument: number; ICUDateArgument: number }
>;

/** A message with arguments. Its `parts` are its text and those arguments in order, not yet joined. */
export interface Template<V> {
  (values: V): string;
  parts(values: Record<keyof V, unknown>): unknown[];
}

export type Catalogue<S> = {
  readonly [K in keyof S]: S[K] extends `${string}{${string}`
    ? Template<Values<S[K]>>
    : S[K] extends string
      ? () => string
      : Catalogue<S[K]>;
};

export function catalogue<const S extends Source>(source: S): Catalogue<S> {
  return bind('', compileCatalogue(source)) as Catalogue<S>;
}
