import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { checkImportedRuns } from '../backup/checking';
import { acceptDrops } from '../backup/dropping';
import { startOffline } from '../offline/offline';
import { syncPlayers } from '../session/player-sync';
import { recoverRuns } from '../session/recovery';
import { preloadScreens } from './loading';
import { Notices } from './Notices';
import { startPadNavigation } from './pad-navigation';

/** The work that goes on behind every screen. */
export function Background() {
  const navigate = useNavigate();
  useEffect(() => {
    preloadScreens();
    startOffline();
    void recoverRuns();
    void checkImportedRuns();
  }, []);
  useEffect(() => syncPlayers(), []);
  useEffect(() => startPadNavigation(), []);
  useEffect(() => acceptDrops(() => void navigate('/backup')), [navigate]);
  return <Notices />;
}
