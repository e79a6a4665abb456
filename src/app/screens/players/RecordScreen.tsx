import { useCallback } from 'react';
import { useParams } from 'react-router-dom';
import { displayName } from '../../../formats/names';
import { findPlayer } from '../../../formats/roster';
import type { RunRow } from '../../../formats/rows';
import { allTallies, firstRun } from '../../../storage/boards';
import { canBeBest } from '../../boards/best';
import { countOf, formatMark } from '../../base/format';
import { championsOf, loadBests, medalsFor, recordsAmong } from '../../boards/medals';
import { usePlayers } from '../../players/players';
import { progressOf } from '../../runs/progress';
import { useQuery } from '../../base/query';
import { Medals } from '../../boards/Medals';
import { Page } from '../../pages/Page';
import { Problem } from '../../pages/Problem';
import { Records } from '../../boards/Records';
import { Badges } from './Badges';

async function loadRecord(playerId: string) {
  const [bests, tallies] = await Promise.all([loadBests(), allTallies()]);
  const own = bests.filter((run) => run.playerId === playerId);
  const firsts = await Promise.all(own.map(({ board }) => firstRun(board, { playerId })));
  return {
    own,
    records: recordsAmong(bests).filter((run) => own.includes(run)),
    firsts: new Map(firsts.map((run) => [run?.board, run])),
    progress: progressOf(tallies, playerId),
  };
}

/** One player's or friend's medals, records, improvement and badges. */
export function RecordScreen() {
  const playerId = useParams().player ?? '';
  const player = findPlayer(usePlayers().all, playerId);
  const { data, failure } = useQuery(useCallback(() => loadRecord(player?.id ?? playerId), [player?.id, playerId]));
  if (failure) return <Problem title="The runs cannot be read">{failure}</Problem>;
  if (!data) return <div className="screen" aria-busy />;
  const { own, records, firsts, progress } = data;
  if (!player && progress.runs === 0) return <Problem title="No such player">Nobody here has that address.</Problem>;
  const [champion] = championsOf(own);
  const name = displayName(player?.name ?? champion?.playerName ?? 'A friend');
  const bests = own.filter(canBeBest).toSorted((a, b) => medalsFor(b).length - medalsFor(a).length);
  function improvement(best: RunRow): string {
    const first = firsts.get(best.board);
    const holds = records.some(({ id }) => id === best.id);
    const rose = first && first.id !== best.id && `improved from ${formatMark(first)}`;
    return [holds && 'the record', rose].filter(Boolean).join(', ');
  }
  return (
    <Page title={name} back={{ to: '/leaderboards', label: 'Leaderboards' }} className="top">
      <section className="panel stack">
        <header className="panel-head">
          <h1>
            <bdi translate="no">{name}</bdi> {!player && <small className="tag">friend</small>}
          </h1>
          <Medals medals={champion?.medals ?? []} />
        </header>
        <p className="lead">
          {countOf(champion?.points ?? 0, 'point')} · {countOf(records.length, 'record')}
        </p>
        {bests.length === 0 && <p>No bests yet.</p>}
        <Records runs={bests} detail={improvement} />
        {player && <Badges name={name} progress={progress} />}
      </section>
    </Page>
  );
}
