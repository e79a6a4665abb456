import { isRecord } from '../formats/json';
import { GUEST, type Player } from '../formats/rows';
import { readLocal, writeLocal } from './local';

// The database holds the players. This copy says who is playing, and lets a game start before the database has loaded.

export function readCurrentPlayer(): Player {
  const copy = readLocal('player');
  const whole = isRecord(copy) && typeof copy.id === 'string' && typeof copy.name === 'string' && isRecord(copy.games);
  return whole ? { ...GUEST, ...copy } : GUEST;
}

export const writeCurrentPlayer = (player: Player): void => void writeLocal('player', player);
