import { encoreOf } from '../../games/catalog';
import { stopIn } from '../../sim/stars';
import type { Difficulty } from '../../sim/tuning';
import { presetIn } from '../../trail/scene';
import type { Brief, StopGame } from '../../trail/view/stop-game';
import { findPlace, type Place } from '../../trail/walk';
import { paths } from '../pages/paths';
import { changeChoices, changePlayer } from '../players/players';
import type { OpenRun } from '../runs/open-run';

/** What the Trail knows of a run whose mode is a stop. */
export function stopOf({ game, mode, setup }: OpenRun): { place: Place; brief: Brief; difficulty: Difficulty } {
  const place = findPlace(stopIn(mode.id));
  if (!place) throw new Error(`“${mode.id}” is not a stop.`);
  return { place, brief: (game as StopGame).brief, difficulty: presetIn(setup.tuning) };
}

/** Where an encore's lesson leads, when the hall led to it. */
export const encorePath = ({ info }: OpenRun): string => paths.play(info.id, { mode: encoreOf(info)?.id });

/** The Trail goes from game to game, so a preset that is chosen on it is the player's own, and no one game's. */
export function walkOn(difficulty: Difficulty, game: string): void {
  changePlayer({ difficulty });
  changeChoices(game, { difficulty: undefined });
}
