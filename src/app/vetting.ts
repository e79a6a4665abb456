import { findCard, findMode } from '../games/catalog';
import type { Card, Game, Mode } from '../games/contract';
import { setupProblem } from '../games/logic';
import { readReplay } from '../sim/replay';
import type { Setup } from '../sim/rules';
import { Refusal } from '../storage/refusal';
import { messageOf } from './format';

// The checks that a run must pass, whether it comes from a file or a link, before any game is started with it.

const NEWER = 'It may come from a newer version of the arcade.';

export async function vetGame(id: string): Promise<{ card: Card; game: Game }> {
  const card = findCard(id);
  if (!card) throw new Refusal(`There is no game called “${id}”. ${NEWER}`);
  return { card, game: (await card.load()).game };
}

export function vetSetup(card: Card, game: Game, setup: Setup, rulesVersion: number): Mode {
  const mode = findMode(card, setup.mode);
  if (!mode) throw new Refusal(`${card.title} has no mode called “${setup.mode}”. ${NEWER}`);
  if (rulesVersion > game.version) throw new Refusal(`It was played by the rules of a newer version of ${card.title}.`);
  const problem = setupProblem(game, setup);
  if (problem) throw new Refusal(`Its setup cannot be played. ${problem}`);
  return mode;
}

/** Reads only the replay's head; whether it gives its score is the referee's question. */
export function vetReplay(replay: Uint8Array): void {
  try {
    readReplay(replay);
  } catch (error) {
    throw new Refusal(messageOf(error));
  }
}
