import { parseBoardKey, presetBoard, type Board } from '../../../formats/board-key';
import { addDays } from '../../../formats/days';
import { Refusal } from '../../../formats/refusal';
import type { Player } from '../../../formats/rows';
import type { GameInfo, ModeProps } from '../../../games/contract';
import { DEVICES } from '../../../runtime/input/controls';
import type { BoardFilter } from '../../../storage/boards';
import type { RankKey } from '../../../storage/ranks';
import { choicesOf } from '../../players/choices';
import { readDifficulty, readMode } from '../../play/play-request';
import { words } from './words';

/** How many days each period reaches back before today's start. */
const DAYS_BACK = { today: 0, week: 6, month: 29, year: 364 };

export const PERIODS = Object.keys(DAYS_BACK) as (keyof typeof DAYS_BACK)[];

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

/** It ends with today, since a run from a device whose clock is wrong may be dated later. */
export function periodOf(name: string | null, today: string): BoardFilter['period'] {
  const period = PERIODS.find((each) => each === name);
  const startOf = (days: number): number => new Date(`${addDays(today, days)}T00:00`).getTime();
  return period && { from: startOf(-DAYS_BACK[period]), to: startOf(1) };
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
  const asked = modes.find(({ mode }) => mode.id === params.get('mode'))?.mode;
  const modeId = named ? parseBoardKey(named)?.mode : (asked ?? readMode(info, params, choices.mode)).id;
  const its = modes.find(({ mode }) => mode.id === modeId);
  const key =
    named ?? (its ? presetBoard(info.id, its.game, its.mode.id, readDifficulty(params) ?? choices.difficulty) : '');
  const board = parseBoardKey(key);
  if (!its || board?.game !== info.id) throw new Refusal(words.noBoard.text({ game: info.title, key }));
  return {
    ...its,
    key,
    board,
    filter: {
      playerId: params.get('player') || undefined,
      period: periodOf(params.get('period'), today),
      device: DEVICES.find((device) => device === params.get('device')),
      freshOnly: params.get('seeds') === 'fresh',
      who: (['here', 'friends'] as const).find((who) => who === params.get('who')),
      assisted: params.get('assists') ? params.get('assists') === 'with' : undefined,
    },
    bestsOnly: params.get('show') === 'bests',
    after: readRankKey(params.get('after')),
  };
}
