import type { Mode } from '../games/contract';
import { stopMode } from '../sim/stars';
import { words } from './modes.words';
import type { StopGame } from './view/stop-game';
import { WALK, type Place } from './walk';

type Games = { games: Readonly<Record<string, () => StopGame>> };

export type StopMode = Mode & { load(): Promise<{ game: StopGame }> };

function modeOf({ id, game }: Place, index: number): StopMode {
  const title = (): string => words.stop({ number: index + 1 });
  async function load(): Promise<{ game: StopGame }> {
    const make = ((await import(`./stops/${game}/index.ts`)) as Games).games[id];
    if (!make) throw new Error(`There is no stop called “${id}”.`);
    return { game: make() };
  }
  return { kind: 'stop', id: stopMode(id), title, blurb: title, rankBy: 'score', load };
}

const MODES = new Map(WALK.map((place, i) => [`${place.game} ${stopMode(place.id)}`, modeOf(place, i)]));

/** A stop is a mode of its game that no menu lists. So its runs have boards, replays and links as any others do. */
export const findStopMode = (game: string, mode: string): StopMode | undefined => MODES.get(`${game} ${mode}`);
