import { catalog } from '../../games/catalog';
import { countRuns } from '../../storage/boards';
import { isBackupDue } from '../backup/reminder';
import { Backdrop } from '../canvas/Backdrop';
import { PasteChallenge } from '../challenge/PasteChallenge';
import { OfflineState } from '../offline/OfflineState';
import { displayName, usePlayer } from '../session/players';
import { useQuery } from '../session/query';
import { useScreen } from '../shell/focus';
import { Icon } from '../shell/Icon';
import { Link } from '../shell/Link';
import { SystemButtons } from '../shell/SystemButtons';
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
        {catalog.map((card) => (
          <Cabinet key={card.id} card={card} />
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
