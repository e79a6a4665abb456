import type { Card, Game } from '../../games/contract';
import { DEVICES } from '../../stage/input/controls';
import { parseBoardKey, type Board } from '../../storage/board-key';
import type { BoardFilter, Place } from '../../storage/boards';
import type { Player } from '../../storage/rows';
import { presetBoard } from '../judging';
import { PlanError, readDifficulty, readMode } from '../play/plan';
import { choicesOf } from '../session/choices';

/** How many days each period reaches back before today's start. */
export const PERIODS = {
  today: { label: 'Today', daysBack: 0 },
  week: { label: 'Last 7 days', daysBack: 6 },
  month: { label: 'Last 30 days', daysBack: 29 },
  year: { label: 'Last 365 days', daysBack: 364 },
};

/** What a board's address asks for. */
export interface BoardView {
  key: string;
  board: Board;
  filter: BoardFilter;
  /** Each player's best, in place of every run. */
  bestsOnly: boolean;
  /** The page starts after this place. */
  after: Place | undefined;
}

export const writePlace = (place: Place): string => place.join('_');

function readPlace(text: string | null): Place | undefined {
  const [, order, date, id] = /^(-?\d+)_(\d+)_(.+)$/s.exec(text ?? '') ?? [];
  return id === undefined ? undefined : [Number(order), Number(date), id];
}

function startOf(period: string | null): number | undefined {
  const days = Object.entries(PERIODS).find(([id]) => id === period)?.[1].daysBack;
  const now = new Date();
  return days === undefined ? undefined : new Date(now.getFullYear(), now.getMonth(), now.getDate() - days).getTime();
}

/** Throws a `PlanError` for an address that names no board. */
export function readView(card: Card, game: Game, params: URLSearchParams, player: Player): BoardView {
  const choices = choicesOf(player, card);
  const key =
    params.get('board') ??
    presetBoard(card.id, game, readMode(card, params, choices.mode).id, readDifficulty(params, choices.difficulty));
  const board = parseBoardKey(key);
  if (board?.game !== card.id || !card.modes.some((mode) => mode.id === board.mode)) {
    throw new PlanError('No such board', `${card.title} has no board called “${key}”.`);
  }
  return {
    key,
    board,
    filter: {
      playerId: params.get('player') || undefined,
      since: startOf(params.get('period')),
      device: DEVICES.find((device) => device === params.get('device')),
      freshOnly: params.get('seeds') === 'fresh',
    },
    bestsOnly: params.get('show') === 'bests',
    after: readPlace(params.get('after')),
  };
}
