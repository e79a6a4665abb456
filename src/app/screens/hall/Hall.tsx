import { Link } from 'react-router-dom';
import { displayName } from '../../../formats/names';
import { catalog } from '../../../games/catalog';
import { countRuns } from '../../../storage/boards';
import { isBackupDue } from '../../../storage/last-backup';
import { usePlayer } from '../../players/players';
import { useQuery } from '../../base/query';
import { useScreen } from '../../ui/focus';
import { Icon, IconLink } from '../../ui/Icon';
import { Backdrop } from '../../pages/Backdrop';
import { Boundary } from '../../pages/Boundary';
import { OfflineState } from '../../settings/OfflineState';
import { PasteChallenge } from '../../exchange/PasteChallenge';
import { Plate } from '../../players/Plate';
import { SystemButtons } from '../../settings/SystemButtons';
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
          <bdi translate="no">{displayName(player.name)}</bdi>
        </Link>
        <div className="row">
          <IconLink name="settings" label="Settings" to="/settings" />
          <SystemButtons />
        </div>
      </header>
      <main className="hall-floor">
        {catalog.map((info) => (
          <Boundary key={info.id} fallback={<Plate info={info} />}>
            <Cabinet info={info} />
          </Boundary>
        ))}
        <div className="signpost">
          <nav aria-label="Along the pier">
            <Link to="/daily">Daily challenges</Link>
            <Link to="/cup">The Pier Cup</Link>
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
