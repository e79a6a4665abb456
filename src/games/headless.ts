import type { Logic } from './logic';

const loaders = import.meta.glob<{ logic: Logic }>('./*/logic.ts');

/** A game's rules alone. Workers use this in place of the catalog, which would bring every game's art with it. */
export async function loadLogic(id: string): Promise<Logic> {
  const load = loaders[`./${id}/logic.ts`];
  if (!load) throw new Error(`There is no game called “${id}”.`);
  return (await load()).logic;
}
