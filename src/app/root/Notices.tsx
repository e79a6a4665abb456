import { useState, useSyncExternalStore } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { skippedRecords, watchDamage } from '../../storage/damage';
import { canWriteLocal } from '../../storage/local';
import { useActivity } from '../base/activity';
import { useShareable } from '../base/files';
import { useGuestOffer } from '../players/guest-offer';
import { useOffline } from '../settings/offline';
import { readAddress } from '../pages/address';
import { usePlayer } from '../players/players';
import { useInterrupted, type Interrupted } from '../runs/recovery';
import { useResuming } from '../runs/resuming';
import { unsavedRuns, useSaving } from '../runs/saving';
import { FileOffer } from './FileOffer';
import { GuestOffer } from './GuestOffer';
import { Notice } from './Notice';
import { words } from './words';

/** Over a ready screen, as after a reload, the run takes that screen's place: Back must not lead to it again. */
function Waiting({ run, isPlay }: { run: Interrupted; isPlay: boolean }) {
  const { text, resume, settle } = useResuming(run);
  const link = resume && (
    <Link className="button" to={resume.to} replace={isPlay} onClick={resume.onClick}>
      {resume.label}
    </Link>
  );
  return (
    <Notice link={link} answers={{ [settle.label]: settle.onClick }}>
      {text}
    </Notice>
  );
}

function Damage() {
  const skipped = useSyncExternalStore(watchDamage, skippedRecords);
  const [seen, setSeen] = useState(0);
  if (skipped.size <= seen) return null;
  return (
    <Notice failed answers={{ [words.ok()]: () => setSeen(skipped.size) }}>
      {words.damage({ count: skipped.size, example: [...skipped].at(-1)?.slice(0, 40) ?? '' })}
    </Notice>
  );
}

/** What needs the player's word, on whatever screen they are. It stays out of sight during a run. */
export function Notices() {
  const { pathname } = useLocation();
  const { isPlay } = readAddress(pathname);
  const interrupted = useInterrupted((state) => state.runs[0]);
  const failed = unsavedRuns(useSaving()).filter(
    ({ save, run }) => save === 'failed' && !pathname.includes(run.row.id),
  );
  const updateDue = useOffline((offline) => offline.update !== 'none' && offline.answer !== 'later');
  const [blocked, setBlocked] = useState(() => !canWriteLocal());
  const inRun = useActivity(({ phase }) => phase !== null && phase !== 'ready');
  const player = usePlayer();
  const isNewcomer = useGuestOffer(({ playerIds }) => playerIds.includes(player.id));
  const { delivery } = useShareable();
  const answer = (given: 'now' | 'later') => () => useOffline.setState({ answer: given });
  return (
    <aside className="notices" aria-label={words.notices()} hidden={inRun}>
      {/* In the hall it is the thing to do now. */}
      {interrupted && !inRun && pathname !== '/' && <Waiting run={interrupted} isPlay={isPlay} />}
      {isNewcomer && !isPlay && <GuestOffer key={player.id} player={player} />}
      {delivery && <FileOffer key={delivery.files[0]?.lastModified} {...delivery} />}
      <Damage />
      {failed.length > 0 && !isPlay && !/^\/(backup|runs)/.test(pathname) && (
        <Notice
          failed
          answers={{}}
          link={
            <Link className="button" to="/backup">
              {words.backUp()}
            </Link>
          }
        >
          {words.unsaved({ count: failed.length, reason: failed[0]?.saveNote ?? '' })}
        </Notice>
      )}
      {blocked && failed.length === 0 && !pathname.startsWith('/runs') && (
        <Notice failed answers={{ [words.playOn()]: () => setBlocked(false) }}>
          {words.blocked()}
        </Notice>
      )}
      {updateDue && failed.length === 0 && !inRun && (
        <Notice answers={{ [words.update.now()]: answer('now'), [words.update.later()]: answer('later') }}>
          {words.update.ready()}
        </Notice>
      )}
    </aside>
  );
}
