import type { Mode } from '../games/contract';
import { stopMode } from '../sim/stars';
import { words } from './modes.words';
import type { StopGame } from './view/stop-game';
import { WALK, type Place } from './walk';

type Games = { games: Readonly<Record<string, () => StopGame>> };

export type StopMode = Mode & { load(): Promise<{ game: StopGame }> };

function modeOf(place: Place, index: number): StopMode {
  const { id, game } = place;
  const title = (): string => words.stop({ number: index + 1 });
  async function load(): Promise<{ game: StopGame }> {
    const [{ games }, { goalText }] = await Promise.all([
      import(`./stops/${game}/index.ts`) as Promise<Games>,
      import('./goal-words'),
    ]);
    const make = games[id];
    if (!make) throw new Error(`There is no stop called “${id}”.`);
    const made = make();
    return { game: { ...made, words: { ...made.words, goal: () => goalText(place) } } };
  }
  return { kind: 'stop', id: stopMode(id), title, blurb: title, rankBy: 'score', load };
}

const MODES = new Map(WALK.map((place, i) => [`${place.game} ${stopMode(place.id)}`, modeOf(place, i)]));

/** A stop is a mode of its game that no menu lists. So its runs have boards, replays and links as any others do. */
export const findStopMode = (game: string, mode: string): StopMode | undefined => MODES.get(`${game} ${mode}`);
