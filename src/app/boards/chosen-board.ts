import { useCallback } from 'react';
import { placeRun, presetBoard } from '../../formats/board-key';
import { Refusal } from '../../formats/refusal';
import type { Creation, RunRow } from '../../formats/rows';
import type { Game, GameInfo, Mode, ModeProps } from '../../games/contract';
import type { Json } from '../../sim/hash';
import { currentPreset, DIFFICULTIES, tuningProblem, type Tuning } from '../../sim/tuning';
import { bestRun } from '../../storage/boards';
import { loadCreation } from '../../storage/creations';
import { readDraft } from '../../storage/drafts';
import { asBest } from './best';
import { choicesOf, type TuningChoice } from '../players/choices';
import { useGame } from '../base/loading';
import { usePlayer } from '../players/players';
import { useQuery } from '../base/query';
import { words } from './chosen-board.words';

/** An encore has a tuning sheet of its own, and so a draft of its own. */
export const draftOwner = (game: string, mode?: Mode): string =>
  mode?.kind === 'encore' ? `${game}/${mode.id}` : game;

/** The content of a saved creation or, for the id `draft`, of the workshop's draft. */
export async function contentOf(
  game: string,
  mode: Mode | undefined,
  kind: Creation['kind'],
  id: string,
): Promise<Json | undefined> {
  if (id === 'draft') return readDraft(draftOwner(game, mode), kind)?.content;
  const creation = await loadCreation(id);
  return creation?.kind === kind ? creation.content : undefined;
}

export async function tuningOf(
  id: string,
  game: Game,
  mode: Mode,
  { difficulty, custom }: TuningChoice,
): Promise<Tuning> {
  const content = (custom && (await contentOf(id, mode, 'tuning', custom.id))) as Tuning | undefined;
  if (content && !(custom?.fromOptions && tuningProblem(game.tuning, mode.id, content))) return content;
  if (!custom || custom.fromOptions) return currentPreset(game.tuning, difficulty);
  throw new Refusal(words.noTuning.text(), words.noTuning.title());
}

/** The board that the player's options lead to in a mode, and their best on it. */
export function useChosenBoard(info: GameInfo, mode: Mode): { board?: string; best?: RunRow } {
  const player = usePlayer();
  const game = useGame(info, mode);
  const query = useCallback(async () => {
    if (!game) return undefined;
    const { difficulty, custom, speed } = choicesOf(player, info);
    const tuning = await tuningOf(info.id, game, mode, {
      difficulty,
      ...(custom && { custom: { id: custom, fromOptions: true } }),
    });
    const { board } = placeRun(info.id, game, { mode: mode.id, tuning }, speed);
    return { board, best: asBest(await bestRun(board, { playerId: player.id })) };
  }, [info, game, mode, player]);
  return useQuery(query).data ?? {};
}

/** The boards of every mode's presets. */
export const ordinaryBoards = (modes: readonly ModeProps[]): string[] =>
  modes.flatMap(({ info, game, mode }) =>
    DIFFICULTIES.map((difficulty) => presetBoard(info.id, game, mode.id, difficulty)),
  );
