import { parseBoardKey, presetBoard, type Board } from '../../../formats/board-key';
import { addDays } from '../../../formats/days';
import { Refusal } from '../../../formats/refusal';
import type { Player } from '../../../formats/rows';
import type { GameInfo, ModeProps } from '../../../games/contract';
import { DEVICES } from '../../../stage/input/controls';
import type { BoardFilter } from '../../../storage/boards';
import type { RankKey } from '../../../storage/ranks';
import { choicesOf } from '../../players/choices';
import { readDifficulty, readMode } from '../../play/play-request';

/** How many days each period reaches back before today's start. */
export const PERIODS = {
  today: { label: 'Today', daysBack: 0 },
  week: { label: 'Last 7 days', daysBack: 6 },
  month: { label: 'Last 30 days', daysBack: 29 },
  year: { label: 'Last 365 days', daysBack: 364 },
};

/** What a board's address asks for. */
export interface BoardView extends ModeProps {
  key: string;
  board: Board;
  filter: BoardFilter;
  /** Each player's best, in place of every run. */
  bestsOnly: boolean;
  /** The page starts after this place. */
  after: RankKey | undefined;
}

export const writeRankKey = (place: RankKey): string => place.join('_');

function readRankKey(text: string | null): RankKey | undefined {
  const [, order, date, id] = /^(-?\d+)_(\d+)_(.+)$/s.exec(text ?? '') ?? [];
  return id === undefined ? undefined : [Number(order), Number(date), id];
}

export function startOf(period: string | null, today: string): number | undefined {
  const days = Object.entries(PERIODS).find(([id]) => id === period)?.[1].daysBack;
  return days === undefined ? undefined : new Date(`${addDays(today, -days)}T00:00`).getTime();
}

/** Throws a `Refusal` for an address that names no board. */
export function readView(
  info: GameInfo,
  modes: readonly ModeProps[],
  params: URLSearchParams,
  player: Player,
  today: string,
): BoardView {
  const choices = choicesOf(player, info);
  const named = params.get('board');
  const modeId = named ? parseBoardKey(named)?.mode : readMode(info, params, choices.mode).id;
  const its = modes.find(({ mode }) => mode.id === modeId);
  const key =
    named ?? (its ? presetBoard(info.id, its.game, its.mode.id, readDifficulty(params) ?? choices.difficulty) : '');
  const board = parseBoardKey(key);
  if (!its || board?.game !== info.id) throw new Refusal(`${info.title} has no board called “${key}”.`);
  return {
    ...its,
    key,
    board,
    filter: {
      playerId: params.get('player') || undefined,
      since: startOf(params.get('period'), today),
      device: DEVICES.find((device) => device === params.get('device')),
      freshOnly: params.get('seeds') === 'fresh',
      who: (['here', 'friends'] as const).find((who) => who === params.get('who')),
      assisted: params.get('assists') ? params.get('assists') === 'with' : undefined,
    },
    bestsOnly: params.get('show') === 'bests',
    after: readRankKey(params.get('after')),
  };
}
