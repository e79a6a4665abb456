import { useDeferredValue, useMemo } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { displayName } from '../../../formats/names';
import { GUEST_ID, type RunRow } from '../../../formats/rows';
import { stopIn } from '../../../sim/stars';
import type { Tally } from '../../../storage/database';
import { lastRun } from '../../../storage/last-run';
import { runsWithIds } from '../../../storage/runs';
import { allTallies } from '../../../storage/tallies';
import { hasEnded, nextAfter } from '../../../trail/progress';
import { findPlace } from '../../../trail/walk';
import { useQuery } from '../../base/query';
import { usePlayer, usePlayers } from '../../players/players';
import { trailOf } from '../../trail/stars';
import { Ending } from './Ending';
import { Pier } from './Pier';
import { Sky } from './Sky';
import type { Walker } from './Walkers';

interface Progress {
  tallies: readonly Tally[];
  /** The run that ended last in this tab. */
  last?: RunRow | undefined;
}

const NOTHING: Progress = { tallies: [] };

async function readProgress(): Promise<Progress> {
  const [tallies, [last]] = await Promise.all([allTallies(), runsWithIds([lastRun().id ?? ''])]);
  return { tallies, last };
}

function Loaded({ tallies, last }: Progress) {
  const [{ id: playerId }, players] = [usePlayer(), usePlayers(({ all }) => all)];
  const { won } = useMemo(() => trailOf(tallies, playerId), [tallies, playerId]);
  const walkers = useMemo(
    () =>
      players.flatMap(({ id, name }): Walker | [] => {
        const [trail, isOwn] = [trailOf(tallies, id), id === playerId];
        if (id === GUEST_ID && !isOwn && trail.stars === 0) return [];
        // The hunt goes on from wherever it was left, and not from the shore each time.
        const left = hasEnded(trail.won) && last?.playerId === id ? findPlace(stopIn(last.mode)) : undefined;
        return { id, name: displayName(name), isOwn, at: (left && nextAfter(trail.won, left)) ?? trail.next };
      }),
    [players, playerId, tallies, last],
  );
  if (!useSearchParams()[0].has('fireworks')) return <Pier key={playerId} won={won} walkers={walkers} />;
  return hasEnded(won) ? <Ending key={playerId} playerId={playerId} won={won} /> : <Navigate to="/trail" replace />;
}

/** The pier or, once it has been walked, its fireworks. If the database fails, it is as for a newcomer. */
export function TrailScreen() {
  const answer = useQuery(readProgress);
  // So that the pier is rendered in slices.
  const [data, failure] = [useDeferredValue(answer.data), answer.failure];
  if (data || failure) return <Loaded {...(data ?? NOTHING)} />;
  return (
    <div className="screen pier-screen" aria-busy>
      <main>
        <div className="pier-view">
          <Sky />
        </div>
      </main>
    </div>
  );
}
