import { useState, useSyncExternalStore } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { findGame, findMode } from '../../games/catalog';
import { skippedRecords, watchDamage } from '../../storage/damage';
import type { JournalEntry } from '../../storage/journal';
import { canWriteLocal } from '../../storage/local';
import { useActivity } from '../base/activity';
import { useShareable } from '../base/files';
import { formatClock } from '../base/format';
import { useGuestOffer } from '../players/guest-offer';
import { useOffline } from '../settings/offline';
import { readAddress } from '../pages/address';
import { afterPath, againPath } from '../pages/paths';
import { switchPlayer, useNames, usePlayers } from '../players/players';
import { settleInterrupted, useInterrupted } from '../runs/recovery';
import { unsavedRuns, useSaving } from '../runs/saving';
import { FileOffer } from './FileOffer';
import { GuestOffer } from './GuestOffer';
import { Notice } from './Notice';
import { findPlayer } from '../../formats/roster';
import { parseTurnId } from '../../formats/turn-id';
import { rich } from '../ui/rich';
import { words } from './words';

function Interrupted({ entry: { row, replay } }: { entry: JournalEntry }) {
  const navigate = useNavigate();
  const name = <bdi translate="no">{useNames()(row)}</bdi>;
  const info = findGame(row.game);
  const [game, mode] = [info?.title ?? row.game, (info && findMode(info, row.mode)?.title()) ?? row.mode];

  function resume(): void {
    // Whoever goes on with a run plays the next one too. A cup calls its own players.
    const owner = findPlayer(usePlayers.getState().all, row.playerId);
    if (owner && !parseTurnId(row.id)) switchPlayer(owner);
  }
  async function settle(): Promise<void> {
    await settleInterrupted(row.id);
    if (row.score !== 0) await navigate(afterPath(row.id));
  }

  const link = replay && (
    <Link className="button" to={againPath(row, { resume: row.id })} onClick={resume}>
      {words.interrupted.resume()}
    </Link>
  );
  return (
    <Notice link={link} answers={{ [words.interrupted[row.score === 0 ? 'drop' : 'keep']()]: () => void settle() }}>
      {rich(words.interrupted.text, { name, game, mode, time: formatClock(row.ticks), score: row.score })}{' '}
      {!replay && <span>{words.interrupted.noReplay()}</span>}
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
  const { playerId } = useGuestOffer();
  const newcomer = usePlayers(({ all }) => all.find(({ id }) => id === playerId));
  const { delivery } = useShareable();
  const answer = (given: 'now' | 'later') => () => useOffline.setState({ answer: given });
  return (
    <aside className="notices" aria-label={words.notices()} hidden={inRun}>
      {interrupted && !inRun && <Interrupted entry={interrupted} />}
      {newcomer && !isPlay && <GuestOffer key={newcomer.id} player={newcomer} />}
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
