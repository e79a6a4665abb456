import { useLayoutEffect } from 'react';
import { Route, Routes, useLocation } from 'react-router-dom';
import { BackupScreen } from '../screens/backup/BackupScreen';
import { BoardScreen } from '../screens/boards/BoardScreen';
import { Overview } from '../screens/boards/Overview';
import { BestsScreen } from '../screens/challenge/BestsScreen';
import { ChallengeRoute } from '../screens/challenge/ChallengeRoute';
import { CupScreen } from '../screens/cup/CupScreen';
import { CupSetup } from '../screens/cup/CupSetup';
import { DailyScreen } from '../screens/daily/DailyScreen';
import { Hall } from '../screens/hall/Hall';
import { HowToPlay } from '../screens/menu/HowToPlay';
import { Levels } from '../screens/menu/Levels';
import { Menu } from '../screens/menu/Menu';
import { Options } from '../screens/menu/Options';
import { PracticeScreen } from '../screens/menu/PracticeScreen';
import { Wardrobe } from '../screens/menu/Wardrobe';
import { SideBySide } from '../screens/play/SideBySide';
import { PlayersScreen } from '../screens/players/PlayersScreen';
import { RecordScreen } from '../screens/players/RecordScreen';
import { MarkReplay } from '../screens/replay/MarkReplay';
import { ReplayScreen } from '../screens/replay/ReplayScreen';
import { ResultScreen } from '../screens/result/ResultScreen';
import { SettingsScreen } from '../screens/settings/SettingsScreen';
import { WorkshopScreen } from '../screens/workshop/WorkshopScreen';
import { Problem } from '../pages/Problem';
import { useLoaded } from '../base/loading';
import { giveWayToScreen } from '../runs/checking';
import type { RunProps } from '../runs/runs';
import { StopRoute } from './StopRoute';
import { WithGame, WithInfo, WithMode } from './WithGame';
import { WithRun } from './WithRun';
import { words } from './words';

const loadTrail = () => import('../screens/trail/TrailScreen');
const loadStopResult = () => import('../screens/result/StopResult');

function Trail() {
  const trail = useLoaded(loadTrail);
  return trail && <trail.TrailScreen />;
}

function AfterStop(props: RunProps) {
  const result = useLoaded(loadStopResult);
  return result && <result.StopResult {...props} />;
}

const Result = (props: RunProps) =>
  props.mode.kind === 'stop' ? <AfterStop {...props} /> : <ResultScreen {...props} />;

/** Every route but a known game's play. */
export function Screens() {
  const { pathname, search } = useLocation();
  useLayoutEffect(giveWayToScreen, [pathname, search]);
  // Mail programs escape the slashes of a link, or add to its end.
  const mangled = /challenge(\/|%(25)*2f)./i.test(pathname);
  return (
    <Routes>
      <Route path="/" element={<Hall />} />
      <Route path="/games/:game" element={<WithGame screen={Menu} />} />
      <Route path="/games/:game/play" element={<WithInfo>{() => null}</WithInfo>} />
      <Route path="/games/:game/how-to-play" element={<WithMode screen={HowToPlay} />} />
      <Route path="/games/:game/options" element={<WithGame screen={Options} />} />
      <Route path="/games/:game/practice" element={<WithMode screen={PracticeScreen} />} />
      <Route path="/games/:game/side-by-side" element={<WithGame screen={SideBySide} />} />
      <Route path="/games/:game/levels" element={<WithGame screen={Levels} />} />
      <Route path="/games/:game/look" element={<WithGame screen={Wardrobe} />} />
      <Route path="/trail" element={<Trail />} />
      <Route path="/trail/:stop" element={<StopRoute />} />
      <Route path="/runs/:run" element={<WithRun screen={Result} />} />
      <Route path="/runs/:run/replay" element={<WithRun screen={ReplayScreen} />} />
      <Route path="/leaderboards" element={<Overview />} />
      <Route path="/leaderboards/:game" element={<WithInfo>{(info) => <BoardScreen info={info} />}</WithInfo>} />
      <Route path="/marks/:board/:medal" element={<MarkReplay />} />
      <Route path="/bests/:code" element={<BestsScreen />} />
      <Route path="/cup" element={<CupSetup />} />
      <Route path="/cup/:cup" element={<CupScreen />} />
      <Route path="/daily" element={<DailyScreen />} />
      <Route path="/challenge/:code" element={<ChallengeRoute />} />
      <Route path="/challenge/:code/replay" element={<ChallengeRoute watch />} />
      <Route path="/workshop/:game" element={<WithMode screen={WorkshopScreen} />} />
      <Route path="/players" element={<PlayersScreen />} />
      <Route path="/players/:player" element={<RecordScreen />} />
      <Route path="/settings" element={<SettingsScreen />} />
      <Route path="/backup" element={<BackupScreen />} />
      <Route
        path="*"
        element={
          mangled ? (
            <ChallengeRoute />
          ) : (
            <Problem title={words.noPage.title()}>{words.noPage.text({ path: pathname })}</Problem>
          )
        }
      />
    </Routes>
  );
}
