import { findMode } from '../../games/catalog';
import type { GameInfo, Mode } from '../../games/contract';
import { isDifficulty, type Difficulty } from '../../sim/tuning';
import { isRecord, readLocal, writeLocal } from '../../storage/local';
import { GUEST_ID, ROW_VERSION, type Player, type StoredLook } from '../../formats/rows';

// The database holds the players. A copy of the current one is kept in localStorage, so that a game can start
// before the database has loaded, and without it.

export const GUEST: Player = { v: ROW_VERSION, id: GUEST_ID, name: '', speed: 100, games: {}, updated: 0 };

const NAME = 'player';

export function cachedPlayer(): Player {
  const cached = readLocal(NAME);
  const whole =
    isRecord(cached) && typeof cached.id === 'string' && typeof cached.name === 'string' && isRecord(cached.games);
  return whole ? { ...GUEST, ...cached } : GUEST;
}

export const cachePlayer = (player: Player): void => void writeLocal(NAME, player);

export interface Choices {
  mode: Mode;
  difficulty: Difficulty;
  custom: string | undefined;
  look: StoredLook;
}

const NO_LOOK: StoredLook = {};

export function choicesOf(player: Player, info: GameInfo): Choices {
  const { mode, difficulty, custom, look } = player.games[info.id] ?? {};
  return {
    mode: findMode(info, mode) ?? info.modes[0],
    difficulty: isDifficulty(difficulty) ? difficulty : 'normal',
    custom,
    look: look ?? NO_LOOK,
  };
}
