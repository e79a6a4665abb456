import { useState, useSyncExternalStore } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { findGame } from '../../games/catalog';
import { skippedRecords, watchDamage } from '../../storage/damage';
import type { JournalEntry } from '../../storage/journal';
import { canWriteLocal } from '../../storage/local';
import { useActivity } from '../base/activity';
import { useShareable } from '../base/files';
import { countOf, formatClock, formatNumber } from '../base/format';
import { useGuestOffer } from '../players/guest-offer';
import { useOffline } from '../settings/offline';
import { againPath } from '../pages/paths';
import { usePlayers } from '../players/players';
import { dismissInterrupted, settleInterrupted, useInterrupted } from '../runs/recovery';
import { unsavedRuns, useSaving } from '../runs/saving';
import { FileOffer } from './FileOffer';
import { GuestOffer } from './GuestOffer';
import { Notice } from './Notice';

function Interrupted({ entry: { row, replay } }: { entry: JournalEntry }) {
  const resume = replay && (
    <Link className="button" to={againPath(row, { resume: row.id })} onClick={() => dismissInterrupted(row.id)}>
      Resume run
    </Link>
  );
  return (
    <Notice
      link={resume}
      answers={{ [row.score === 0 ? 'Let it go' : 'Keep score']: () => void settleInterrupted(row.id) }}
    >
      Your run of {findGame(row.game)?.title} was cut short at {formatClock(row.ticks)}, with a score of{' '}
      {formatNumber(row.score)}. {!replay && 'Its replay is damaged or missing, so it cannot be resumed.'}
    </Notice>
  );
}

function Damage() {
  const skipped = useSyncExternalStore(watchDamage, skippedRecords);
  const [seen, setSeen] = useState(0);
  if (skipped.size <= seen) return null;
  return (
    <Notice failed answers={{ OK: () => setSeen(skipped.size) }}>
      Skipped {countOf(skipped.size, 'damaged record')}, such as {[...skipped].at(-1)?.slice(0, 40)}. Nothing has been
      deleted, and the rest is shown.
    </Notice>
  );
}

/** What needs the player's word, on whatever screen they are. It stays out of sight during a run. */
export function Notices() {
  const { pathname } = useLocation();
  const interrupted = useInterrupted((state) => state.runs[0]);
  const failed = unsavedRuns(useSaving()).filter(
    ({ save, run }) => save === 'failed' && !pathname.includes(run.row.id),
  );
  const updateDue = useOffline((offline) => offline.update !== 'none' && offline.answer !== 'later');
  const [blocked, setBlocked] = useState(() => !canWriteLocal());
  const inRun = useActivity(({ phase }) => phase !== null && phase !== 'ready');
  const { playerId } = useGuestOffer();
  const newcomer = usePlayers(({ all }) => all.find(({ id }) => id === playerId));
  const { delivery } = useShareable();
  const answer = (given: 'now' | 'later') => () => useOffline.setState({ answer: given });
  return (
    <aside className="notices" aria-label="Notices" hidden={inRun}>
      {interrupted && !inRun && <Interrupted entry={interrupted} />}
      {newcomer && !pathname.endsWith('/play') && <GuestOffer key={newcomer.id} player={newcomer} />}
      {delivery && <FileOffer key={delivery.files[0]?.lastModified} {...delivery} />}
      <Damage />
      {failed.length > 0 && !/^\/(backup|runs)|\/play$/.test(pathname) && (
        <Notice
          failed
          answers={{}}
          link={
            <Link className="button" to="/backup">
              Back up now
            </Link>
          }
        >
          {countOf(failed.length, 'score')} could not be saved. {failed[0]?.saveNote}
        </Notice>
      )}
      {blocked && failed.length === 0 && !pathname.startsWith('/runs') && (
        <Notice failed answers={{ 'Play on': () => setBlocked(false) }}>
          This browser’s storage is blocked or full. You can play, but settings and scores may not be kept.
        </Notice>
      )}
      {updateDue && failed.length === 0 && !inRun && (
        <Notice answers={{ 'Update now': answer('now'), Later: answer('later') }}>
          A new version of the arcade is ready.
        </Notice>
      )}
    </aside>
  );
}
