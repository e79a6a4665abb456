import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { checkImportedRuns } from '../model/checking';
import { acceptDrops } from '../model/dropping';
import { startOffline } from '../model/offline';
import { syncPlayers } from '../model/player-sync';
import { recoverRuns } from '../model/recovery';
import { preloadScreens } from '../model/loading';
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
