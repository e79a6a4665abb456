import { Link } from 'react-router-dom';
import { catalog } from '../../../games/catalog';
import { countRuns } from '../../../storage/boards';
import { isBackupDue } from '../../../storage/last-backup';
import { useQuery } from '../../base/query';
import { useMayErase } from '../../exchange/lasting';
import { Backdrop } from '../../pages/Backdrop';
import { Boundary } from '../../pages/Boundary';
import { Nav } from '../../pages/Nav';
import { ArcadeDifficulty } from '../../players/ArcadeDifficulty';
import { Plate } from '../../players/Plate';
import { PlayerPicker } from '../../players/PlayerPicker';
import { usePlayer, usePlayers } from '../../players/players';
import { useInterrupted } from '../../runs/recovery';
import { OfflineState } from '../../settings/OfflineState';
import { SystemButtons } from '../../settings/SystemButtons';
import { useTrail } from '../../trail/stars';
import { useScreen } from '../../ui/focus';
import { IconLink, Tile } from '../../ui/Icon';
import { Cabinet } from './Cabinet';
import { words } from './hall.words';
import { Lamps } from './Lamps';
import { Now } from './Now';

/** The eighth place on the floor, for what a household needs now and then. */
function Signpost() {
  const { data: runs = 0 } = useQuery(countRuns);
  const isDue = useMayErase() || isBackupDue(runs);
  const isRunWaiting = useInterrupted((interrupted) => interrupted.runs.length > 0);
  return (
    <div className="signpost">
      <Link to="/players">
        <Tile icon="player">{words.players()}</Tile>
      </Link>
      <Link to="/backup" className={isDue ? 'due' : undefined}>
        <Tile icon="store">{words.backup[isDue ? 'due' : 'plain']()}</Tile>
      </Link>
      {/* A run that waits has the hall's words. */}
      <small className={isRunWaiting ? 'unseen' : undefined}>
        <OfflineState />
      </small>
    </div>
  );
}

export function Hall() {
  useScreen('');
  const player = usePlayer();
  const trail = useTrail(player.id);
  const isAlone = usePlayers().all.length < 2;
  return (
    <div className="screen hall">
      <Backdrop />
      <header>
        <h1 className="sign" translate="no">
          Highwater <span>Arcade</span>
        </h1>
        <div className="hall-who">
          <PlayerPicker value={player.id} />
          {isAlone && <IconLink name="plus" label={words.addPlayer()} to="/players?new" />}
          <ArcadeDifficulty key={player.id} player={player} terse />
        </div>
        <div className="hall-tools">
          <IconLink name="settings" label={words.settings()} to="/settings" />
          <SystemButtons />
        </div>
      </header>
      <main>
        <Now trail={trail} />
        <Lamps share={trail?.lit ?? 0} />
        <div className="hall-floor">
          {catalog.map((info) => (
            <Boundary key={info.id} fallback={<Plate info={info} />}>
              <Cabinet info={info} trail={trail} />
            </Boundary>
          ))}
          <Signpost />
        </div>
      </main>
      <Nav />
    </div>
  );
}
