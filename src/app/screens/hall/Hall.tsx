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
import { Nav } from '../../pages/Nav';
import { Boundary } from '../../pages/Boundary';
import { OfflineState } from '../../settings/OfflineState';
import { PasteChallenge } from '../../exchange/PasteChallenge';
import { Plate } from '../../players/Plate';
import { SystemButtons } from '../../settings/SystemButtons';
import { Cabinet } from './Cabinet';
import { ErasureWarning } from '../../exchange/lasting';
import { words } from './hall.words';

export function Hall() {
  useScreen('');
  const player = usePlayer();
  const { data: runs } = useQuery(countRuns);
  return (
    <div className="screen hall">
      <Backdrop />
      <header className="hall-head">
        <h1 className="hall-sign" translate="no">
          Highwater <span>Arcade</span>
        </h1>
        <Link
          className="button quiet hall-player"
          to="/players"
          aria-label={words.changePlayer({ name: displayName(player.name) })}
        >
          <Icon name="player" />
          <bdi translate="no">{displayName(player.name)}</bdi>
        </Link>
        <div className="row">
          <IconLink name="settings" label={words.settings()} to="/settings" />
          <SystemButtons />
        </div>
        <ErasureWarning />
      </header>
      <main className="hall-floor">
        {catalog.map((info) => (
          <Boundary key={info.id} fallback={<Plate info={info} />}>
            <Cabinet info={info} />
          </Boundary>
        ))}
        <div className="signpost">
          <div role="group" aria-label={words.signpost()}>
            <Link to="/daily">{words.daily()}</Link>
            <Link to="/cup">{words.cup()}</Link>
            <Link to="/leaderboards">{words.boards()}</Link>
            <Link to="/players">{words.players()}</Link>
            <Link to="/backup">
              {words.backup[runs !== undefined && isBackupDue(runs) ? 'due' : runs === 0 ? 'empty' : 'plain']()}
            </Link>
          </div>
          <PasteChallenge />
          <small>
            <OfflineState />
          </small>
        </div>
      </main>
      <Nav />
    </div>
  );
}
