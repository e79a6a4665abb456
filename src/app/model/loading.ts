import { createElement, useEffect, useReducer, type ComponentType } from 'react';

// Code that loads on demand. React's Suspense would do, but it holds new content back for up to 300 ms.

type Loader<T> = () => Promise<T>;

const loaded = new Map<Loader<unknown>, { value: unknown } | { error: unknown }>();
const preloads: Loader<unknown>[] = [];

export class LoadError extends Error {}

async function load(loader: Loader<unknown>): Promise<void> {
  try {
    loaded.set(loader, { value: await loader() });
  } catch (cause) {
    loaded.set(loader, { error: new LoadError('Part of the arcade could not be loaded.', { cause }) });
  }
}

/** What the loader gives, or undefined until it has. Once loaded it is there at once. A failure goes to the boundary. */
export function useLoaded<T>(loader: Loader<T>): T | undefined {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const entry = loaded.get(loader);
  const missing = !entry;
  useEffect(() => {
    if (missing) void load(loader).then(refresh);
  }, [loader, missing]);
  if (entry && 'error' in entry) throw entry.error;
  return entry?.value as T | undefined;
}

/** A component whose code loads when it is first shown or, with `preload`, once the first screen is up. */
export function lazyScreen<P extends object>(
  loader: Loader<ComponentType<P>>,
  { preload = false } = {},
): ComponentType<P> {
  if (preload) preloads.push(loader);
  return function LazyScreen(props: P) {
    const Screen = useLoaded(loader);
    return Screen ? createElement(Screen, props) : null;
  };
}

export function preloadScreens(): void {
  for (const loader of preloads) if (!loaded.has(loader)) void load(loader);
}
