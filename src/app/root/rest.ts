import { reclaimOwnRuns } from '../../storage/friends';
import { startLasting } from '../exchange/lasting';
import { checkImportedRuns } from '../runs/checking';
import { acceptDrops } from '../exchange/dropping';
import { loadGuestOffer } from '../players/guest-offer';
import { startOffline } from '../settings/offline';
import { syncPlayers } from '../players/player-sync';
import { keepTalliesTrue } from '../runs/progress';
import { startRecovery } from '../runs/recovery';
import { syncLanguage } from './language-sync';
import { startPadNavigation } from './pad-navigation';
import { startPads } from '../settings/pads';

export { Notices } from './Notices';
export { Screens } from './Screens';

/** The work that goes on behind every screen. */
export function startBackground(signal: AbortSignal): void {
  syncPlayers(signal);
  syncLanguage(signal);
  startPads(signal);
  startPadNavigation(signal);
  acceptDrops(() => (location.hash = '/backup'), signal);
  startOffline();
  startRecovery(signal);
  loadGuestOffer();
  startLasting(signal);
  keepTalliesTrue(signal);
  // Each is tried again at the next start. With the last of the app's code here, this tab can outlast an update.
  void Promise.allSettled([
    checkImportedRuns(),
    reclaimOwnRuns(),
    import('../../storage/save-run'),
    import('../play/resolve-request'),
    import('../screens/play/OfferDialog'),
    import('../screens/play/own-best'),
    import('../screens/play/Practice'),
    import('../screens/play/ReadySetup'),
    import('../pages/pier'),
  ]);
}
