import { useCallback } from 'react';
import { parseBoardKey } from '../../formats/board-key';
import { streakOf } from '../../formats/days';
import { allTallies, latestRuns } from '../../storage/boards';
import { formatNumber } from '../base/format';
import { useQuery } from '../base/query';
import { Emblem } from '../ui/Emblem';
import { words } from './streak.words';

type PlayedDays = ReadonlyMap<string, number>;

/** By day, how many games' challenges a player has played. A run that was quit with nothing scored is no play. */
async function loadPlayedDays(playerId: string): Promise<PlayedDays> {
  const games = new Map<string, Set<string>>();
  for (const { board, game, experience, runs } of (await allTallies()).filter((total) => total.playerId === playerId)) {
    const { daily, mode } = parseBoardKey(board) ?? {};
    if (!daily) continue;
    const tries = experience > 0 ? undefined : await latestRuns(board, { playerId }, runs);
    if (tries?.every(({ outcome, score, check }) => (outcome === 'quit' && score <= 0) || check === 'mismatch'))
      continue;
    games.set(daily, (games.get(daily) ?? new Set<string>()).add(`${game} ${mode}`));
  }
  return new Map([...games].map(([day, ids]) => [day, ids.size]));
}

export function usePlayedDays(playerId: string): { played: PlayedDays | undefined; failure: string | undefined } {
  const { data: played, failure } = useQuery(useCallback(() => loadPlayedDays(playerId), [playerId]));
  return { played, failure };
}

/** The days in a row with a daily run, as a flame. It has its room before it has its number. */
export function Streak({ played, today }: { played: PlayedDays | undefined; today: string }) {
  const count = streakOf(new Set(played?.keys()), today);
  return (
    <span className={count > 0 ? 'streak' : 'streak out'} role="img" aria-label={words.streak({ count })}>
      <Emblem name="streak" />
      <span>{formatNumber(count)}</span>
    </span>
  );
}
