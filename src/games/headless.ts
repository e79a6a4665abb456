import type { Logic } from './logic';

const loaders = import.meta.glob<{ logic: Logic }>(['./*/logic.ts', './*/*/logic.ts']);

/** A mode's rules alone. Workers use this in place of the catalog, which would bring every game's art with it. */
export async function loadLogic(id: string, mode?: string): Promise<Logic> {
  const load = loaders[`./${id}/${mode}/logic.ts`] ?? loaders[`./${id}/logic.ts`];
  if (!load) throw new Error(`There is no game called “${id}”.`);
  return (await load()).logic;
}
