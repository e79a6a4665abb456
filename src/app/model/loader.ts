export type Loader<T> = () => Promise<T>;

/** What each loader has given, so that code which is here already can be used without a wait. */
export const loaded = new Map<Loader<unknown>, { value: unknown } | { error: unknown }>();

export class LoadError extends Error {}

/** What the loader gives; undefined if it fails, which `loaded` then records. */
export async function load<T>(loader: Loader<T>): Promise<T | undefined> {
  try {
    const value = await loader();
    loaded.set(loader, { value });
    return value;
  } catch (cause) {
    loaded.set(loader, { error: new LoadError('Part of the arcade could not be loaded.', { cause }) });
    return undefined;
  }
}
