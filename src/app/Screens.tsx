import { Route, Routes, useLocation } from 'react-router-dom';
import { BackupScreen } from './backup/BackupScreen';
import { BoardScreen } from './boards/BoardScreen';
import { Overview } from './boards/Overview';
import { ChallengeRoute } from './challenge/ChallengeRoute';
import { DailyScreen } from './daily/DailyScreen';
import { Hall } from './hall/Hall';
import { HowToPlay } from './menu/HowToPlay';
import { Levels } from './menu/Levels';
import { Menu } from './menu/Menu';
import { Options } from './menu/Options';
import { Wardrobe } from './menu/Wardrobe';
import { PlayersScreen } from './players/PlayersScreen';
import { StoredReplay } from './replay/StoredReplay';
import { ResultScreen } from './result/ResultScreen';
import { WithRun } from './result/WithRun';
import { SettingsScreen } from './settings/SettingsScreen';
import { Problem } from './shell/Problem';
import { WithGame } from './shell/WithGame';
import { WorkshopScreen } from './workshop/WorkshopScreen';

/** Every route but play. */
export function Screens() {
  const { pathname } = useLocation();
  return (
    <Routes>
      <Route path="/" element={<Hall />} />
      <Route path="/games/:game" element={<WithGame screen={Menu} />} />
      <Route path="/games/:game/how-to-play" element={<WithGame screen={HowToPlay} />} />
      <Route path="/games/:game/options" element={<WithGame screen={Options} />} />
      <Route path="/games/:game/levels" element={<WithGame screen={Levels} />} />
      <Route path="/games/:game/look" element={<WithGame screen={Wardrobe} />} />
      <Route path="/runs/:run" element={<WithRun screen={ResultScreen} />} />
      <Route path="/runs/:run/replay" element={<WithRun screen={StoredReplay} />} />
      <Route path="/leaderboards" element={<Overview />} />
      <Route path="/leaderboards/:game" element={<WithGame screen={BoardScreen} />} />
      <Route path="/daily" element={<DailyScreen />} />
      <Route path="/challenge/:code" element={<ChallengeRoute />} />
      <Route path="/challenge/:code/replay" element={<ChallengeRoute watch />} />
      <Route path="/workshop/:game" element={<WithGame screen={WorkshopScreen} />} />
      <Route path="/players" element={<PlayersScreen />} />
      <Route path="/settings" element={<SettingsScreen />} />
      <Route path="/backup" element={<BackupScreen />} />
      <Route path="*" element={<Problem title="No such page">The arcade has nothing at “{pathname}”.</Problem>} />
    </Routes>
  );
}
