// A filter is a choice of groups of runs, each of which lies together in an index. So a rare mix walks past no others.
import { isFriend, type RunRow } from '../formats/rows';
import { isWholeRun } from './damage';
import type { StoredRun } from './database';
import { wholeRanks } from './ranks';
import { boardTallies } from './tallies';
import { ALL_TRAITS, hasTraits, traitsOf, type TraitFilter } from './traits';

export interface BoardFilter extends TraitFilter {
  playerId?: string;
  /** From and before, in milliseconds since 1970. */
  period?: { from: number; to: number };
  /** Leaves out the runs that have no replay. */
  checkedOnly?: boolean;
  device?: string;
  /** Only this device's players, or only friends. */
  who?: 'here' | 'friends';
}

/** The runs with these values. Its fields, in this order, begin an index. */
export interface Group {
  playerId?: string;
  device?: string;
  traits?: number;
  board: string;
}

const DEVICES: readonly RunRow['device'][] = ['mouse', 'touch', 'keyboard', 'gamepad', 'unknown'];

const isAmong = (who: BoardFilter['who'], run: { playerId: string }): boolean =>
  !who || isFriend(run) === (who === 'friends');

export function passes(run: StoredRun, filter: BoardFilter): boolean {
  const { playerId = run.playerId, period, device, who, checkedOnly } = filter;
  return (
    run.playerId === playerId &&
    (!period || (run.date >= period.from && run.date < period.to)) &&
    (!checkedOnly || run.check === 'checked') &&
    (!device || run.device === device) &&
    isAmong(who, run) &&
    hasTraits(traitsOf(run), filter) &&
    isWholeRun(run)
  );
}

export async function playersOn(board: string, { playerId, who }: BoardFilter): Promise<string[]> {
  const players = playerId === undefined ? await boardTallies(board) : [{ playerId }];
  return players.filter((player) => isAmong(who, player)).map((player) => player.playerId);
}

/** The fewest groups that hold a filter's runs. Only a whole board and the smallest groups can be read `byDate`. */
export async function groupsOf(board: string, filter: BoardFilter, byDate: boolean): Promise<Group[]> {
  const devices = filter.device ? [filter.device] : DEVICES;
  const allTraits = ALL_TRAITS.filter((traits) => hasTraits(traits, filter));
  const asksPlayer = filter.playerId !== undefined || filter.who !== undefined;
  const asked = [asksPlayer, devices !== DEVICES, allTraits.length < ALL_TRAITS.length].filter(Boolean).length;
  if (asked === 0) return [{ board }];
  const isSingle = asked === 1 && !byDate;
  if (isSingle && asksPlayer) return (await playersOn(board, filter)).map((playerId) => ({ playerId, board }));
  if (isSingle && filter.device) return [{ device: filter.device, board }];
  // Until the board has been rebuilt, runs may lack their traits.
  if (!(await wholeRanks(board))) return [{ board }];
  if (isSingle) return allTraits.map((traits) => ({ traits, board }));
  return (await playersOn(board, filter)).flatMap((playerId) =>
    devices.flatMap((device) => allTraits.map((traits) => ({ playerId, device, traits, board }))),
  );
}
