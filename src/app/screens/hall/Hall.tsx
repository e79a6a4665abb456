import { catalog } from '../../../games/catalog';
import { countRuns } from '../../../storage/boards';
import { isBackupDue } from '../../../storage/last-backup';
import { Backdrop } from '../../widgets/Backdrop';
import { PasteChallenge } from '../../widgets/PasteChallenge';
import { OfflineState } from '../../widgets/OfflineState';
import { displayName, usePlayer } from '../../model/players';
import { useQuery } from '../../model/query';
import { useScreen } from '../../ui/focus';
import { Icon } from '../../ui/Icon';
import { Link } from '../../ui/Link';
import { SystemButtons } from '../../widgets/SystemButtons';
import { Cabinet } from './Cabinet';

export function Hall() {
  useScreen('');
  const player = usePlayer();
  const { data: runs } = useQuery(countRuns);
  return (
    <div className="screen hall">
      <Backdrop />
      <header className="hall-head">
        <h1 className="hall-sign">
          Highwater <span>Arcade</span>
        </h1>
        <Link
          className="button quiet hall-player"
          to="/players"
          aria-label={`${displayName(player.name)}: change player`}
        >
          <Icon name="player" />
          <bdi>{displayName(player.name)}</bdi>
        </Link>
        <div className="row">
          <Link className="button quiet round" to="/settings" aria-label="Settings" title="Settings">
            <Icon name="settings" />
          </Link>
          <SystemButtons />
        </div>
      </header>
      <main className="hall-floor">
        {catalog.map((info) => (
          <Cabinet key={info.id} info={info} />
        ))}
        <div className="signpost">
          <nav aria-label="Along the pier">
            <Link to="/daily">Daily challenges</Link>
            <Link to="/leaderboards">Leaderboards</Link>
            <Link to="/players">Players &amp; badges</Link>
            <Link to="/backup">
              {runs !== undefined && isBackupDue(runs) ? 'A backup is due' : runs === 0 ? 'Import a backup' : 'Backup'}
            </Link>
          </nav>
          <PasteChallenge />
          <small>
            <OfflineState />
          </small>
        </div>
      </main>
    </div>
  );
}
