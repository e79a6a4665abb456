import { findGame, findMode } from '../../games/catalog';
import type { GameInfo, Game, Mode } from '../../games/contract';
import { setupProblem } from '../../games/logic';
import { readReplay } from '../../sim/replay';
import type { Setup } from '../../sim/rules';
import { Refusal } from '../../formats/refusal';
import { messageOf } from './format';

// The checks that a run must pass, whether it comes from a file or a link, before any game is started with it.

const NEWER = 'It may come from a newer version of the arcade.';

export async function validateGame(id: string): Promise<{ info: GameInfo; game: Game }> {
  const info = findGame(id);
  if (!info) throw new Refusal(`There is no game called “${id}”. ${NEWER}`);
  return { info, game: (await info.load()).game };
}

export function validateSetup(info: GameInfo, game: Game, setup: Setup, rulesVersion: number): Mode {
  const mode = findMode(info, setup.mode);
  if (!mode) throw new Refusal(`${info.title} has no mode called “${setup.mode}”. ${NEWER}`);
  if (rulesVersion > game.version) throw new Refusal(`It was played by the rules of a newer version of ${info.title}.`);
  const problem = setupProblem(game, setup);
  if (problem) throw new Refusal(`Its setup cannot be played. ${problem}`);
  return mode;
}

/** Reads only the replay's head; whether it gives its score is the simulator's question. */
export function validateReplay(replay: Uint8Array): void {
  try {
    readReplay(replay);
  } catch (error) {
    throw new Refusal(messageOf(error));
  }
}
