import { words } from './words';

export type Loader<T> = () => Promise<T>;

/** What each loader has given, so that code which is here already can be used without a wait. */
export const loaded = new Map<Loader<unknown>, { value: unknown } | { error: unknown }>();

export class LoadError extends Error {}

/** Asks only once: even a module that is here costs each `import()` a search of the page, and kilobytes to collect. */
export async function loadOnce<T>(loader: Loader<T>): Promise<T> {
  const known = loaded.get(loader);
  const value = known && 'value' in known ? (known.value as T) : await loader();
  loaded.set(loader, { value });
  return value;
}

/** What the loader gives; undefined if it fails, which `loaded` then records. */
export async function load<T>(loader: Loader<T>): Promise<T | undefined> {
  try {
    return await loadOnce(loader);
  } catch (cause) {
    loaded.set(loader, { error: new LoadError(words.notLoaded(), { cause }) });
    return undefined;
  }
}
