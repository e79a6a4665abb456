import type { Player, StoredLook } from '../../formats/rows';
import { findMode } from '../../games/catalog';
import type { GameInfo, Mode } from '../../games/contract';
import { isDifficulty, type Difficulty } from '../../sim/tuning';

export interface Choices {
  mode: Mode;
  difficulty: Difficulty;
  custom: string | undefined;
  look: StoredLook;
  /** Per cent of full speed. */
  speed: number;
}

const NO_LOOK: StoredLook = {};

export const speedOf = (player: Player, game: string): number => player.games[game]?.speed ?? player.speed;

export function choicesOf(player: Player, info: GameInfo): Choices {
  const { mode, difficulty, custom, look } = player.games[info.id] ?? {};
  return {
    mode: findMode(info, mode) ?? info.modes[0],
    difficulty: [difficulty, player.difficulty].find(isDifficulty) ?? 'normal',
    custom,
    look: look ?? NO_LOOK,
    speed: speedOf(player, info.id),
  };
}

/** The chosen mode or, where that is the encore, which has a door of its own, the first. */
export function originalMode(player: Player, info: GameInfo): Mode {
  const { mode } = choicesOf(player, info);
  return mode.kind === 'encore' ? info.modes[0] : mode;
}

/** A preset, or the custom difficulty that stands in for it. One from the options gives way if it is gone, or does not suit the mode. */
export interface TuningChoice {
  difficulty: Difficulty;
  custom?: { id: string; fromOptions: boolean };
}
