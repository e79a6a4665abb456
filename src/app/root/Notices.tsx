import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { findGame } from '../../games/catalog';
import { clearJournal, type JournalEntry } from '../../storage/journal';
import { canWriteLocal } from '../../storage/local';
import { useActivity } from '../model/activity';
import { countOf, formatClock, formatNumber } from '../model/format';
import { useOffline } from '../model/offline';
import { againPath } from '../model/paths';
import { keepJournalled, settleInterrupted, useInterrupted } from '../model/recovery';
import { unsavedRuns, useSaving } from '../model/saving';

function Notice({ children, actions, failed }: { children: ReactNode; actions: ReactNode; failed?: boolean }) {
  return (
    <div className="notice">
      <p role={failed ? 'alert' : 'status'}>{children}</p>
      <div className="row">{actions}</div>
    </div>
  );
}

function Interrupted({ entry }: { entry: JournalEntry }) {
  const { row, replay } = entry;
  const settle = (): void => settleInterrupted(row.id);
  const actions = (
    <>
      {replay && (
        <Link className="button" to={againPath(row, { resume: row.id })} onClick={settle}>
          Resume run
        </Link>
      )}
      <button
        className="button quiet"
        onClick={() => {
          settle();
          if (row.score === 0) clearJournal(row.id);
          else void keepJournalled(entry);
        }}
      >
        {row.score === 0 ? 'Let it go' : 'Keep score'}
      </button>
    </>
  );
  return (
    <Notice actions={actions}>
      Your run of {findGame(row.game)?.title} was cut short at {formatClock(row.ticks)}, with a score of{' '}
      {formatNumber(row.score)}.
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
  const button = (label: string, onClick: () => void, quiet = true): ReactNode => (
    <button className={quiet ? 'button quiet' : 'button'} onClick={onClick}>
      {label}
    </button>
  );
  if (inRun) return null;
  return (
    <aside className="notices" aria-label="Notices">
      {interrupted && <Interrupted entry={interrupted} />}
      {failed.length > 0 && !/^\/(backup|runs)|\/play$/.test(pathname) && (
        <Notice
          failed
          actions={
            <Link className="button" to="/backup">
              Back up now
            </Link>
          }
        >
          {countOf(failed.length, 'score')} could not be saved. {failed[0]?.saveNote}
        </Notice>
      )}
      {blocked && failed.length === 0 && !pathname.startsWith('/runs') && (
        <Notice failed actions={button('Play on', () => setBlocked(false))}>
          This browser’s storage is blocked or full. You can play, but settings and scores may not be kept.
        </Notice>
      )}
      {updateDue && failed.length === 0 && (
        <Notice
          actions={
            <>
              {button('Update now', () => useOffline.setState({ answer: 'now' }), false)}
              {button('Later', () => useOffline.setState({ answer: 'later' }))}
            </>
          }
        >
          A new version of the arcade is ready.
        </Notice>
      )}
    </aside>
  );
}
