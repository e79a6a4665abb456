import { useEffect } from 'react';
import { syncPlayers } from '../session/player-sync';
import { recoverRuns } from '../session/recovery';
import { preloadScreens } from './loading';
import { startPadNavigation } from './pad-navigation';

/** The work that goes on behind every screen. */
export function Background() {
  useEffect(preloadScreens, []);
  useEffect(syncPlayers, []);
  useEffect(startPadNavigation, []);
  useEffect(() => void recoverRuns(), []);
  return null;
}
