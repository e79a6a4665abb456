import { useCallback, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { shownName } from '../../../formats/names';
import { findPlayer, signatureOf } from '../../../formats/roster';
import type { RunRow } from '../../../formats/rows';
import { allTallies, firstRun } from '../../../storage/boards';
import { canBeBest } from '../../boards/best';
import { formatResult } from '../../base/format';
import { championsOf, loadBests, medalsFor, recordsAmong } from '../../boards/medals';
import { usePlayers } from '../../players/players';
import { progressOf } from '../../runs/progress';
import { useQuery } from '../../base/query';
import { Medals } from '../../boards/Medals';
import { LoadingPage, Page } from '../../pages/Page';
import { Problem } from '../../pages/Problem';
import { Records } from '../../boards/Records';
import { Level } from './Level';
import { Badges } from './Badges';
import { allFriends } from '../../../storage/friends';
import { UncheckedTag, Who } from '../../players/Who';
import { words } from './words';

async function loadRecord(id: string) {
  const [bests, tallies, friends] = await Promise.all([loadBests(), allTallies(), allFriends()]);
  const friend = findPlayer(friends, id);
  const playerId = friend?.id ?? id;
  const own = bests.filter((run) => run.playerId === playerId);
  const firsts = await Promise.all(own.map(({ board }) => firstRun(board, { playerId })));
  return {
    friend,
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
  if (failure) return <Problem title={words.record.unreadable()}>{failure}</Problem>;
  if (!data) return <LoadingPage />;
  const { friend, own, records, firsts, progress } = data;
  const person = player ?? friend;
  if (!person) return <Problem title={words.record.unknown()}>{words.record.nobody()}</Problem>;
  const [champion] = championsOf(own);
  const name = shownName(person);
  const bests = own.filter(canBeBest).toSorted((a, b) => medalsFor(b).length - medalsFor(a).length);
  function improvement(best: RunRow): ReactNode {
    const first = firsts.get(best.board);
    const holds = records.some(({ id }) => id === best.id);
    const text =
      first && first.id !== best.id
        ? words.record[holds ? 'holdsAndRose' : 'rose']({ figure: formatResult(first) })
        : holds && words.record.holds();
    return (
      (text || best.check === 'unchecked') && (
        <>
          <span>{text}</span>
          <UncheckedTag run={best} />
        </>
      )
    );
  }
  return (
    <Page title={name} back={{ to: '/players', label: words.title() }} className="top">
      <section className="panel stack">
        <header className="panel-head">
          <h1>
            <Who run={signatureOf(person)} />
          </h1>
          <Medals medals={champion?.medals ?? []} />
        </header>
        {player && (
          <div className="card player">
            <Level name={name} progress={progress} />
          </div>
        )}
        <p className="lead">{words.record.totals({ points: champion?.points ?? 0, records: records.length })}</p>
        {bests.length === 0 && <p>{words.record.none()}</p>}
        <Records runs={bests} detail={improvement} />
        {player && <Badges name={name} progress={progress} />}
      </section>
    </Page>
  );
}
