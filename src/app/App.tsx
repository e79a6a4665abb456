import { Route, Routes, useLocation } from 'react-router-dom';
import { PlayRoute } from './play/PlayRoute';
import { Boundary } from './shell/Boundary';
import { lazyScreen } from './shell/loading';
import { Problem } from './shell/Problem';
import { useShortcuts } from './shell/shortcuts';
import { Services } from './shell/Services';
import { WithGame } from './shell/WithGame';

const Hall = lazyScreen(async () => (await import('./hall/Hall')).Hall);
const Menu = lazyScreen(async () => (await import('./menu/Menu')).Menu);
const HowToPlay = lazyScreen(async () => (await import('./menu/HowToPlay')).HowToPlay);
const Options = lazyScreen(async () => (await import('./menu/Options')).Options);
const Levels = lazyScreen(async () => (await import('./menu/Levels')).Levels);
const Wardrobe = lazyScreen(async () => (await import('./menu/Wardrobe')).Wardrobe);
const ResultRoute = lazyScreen(async () => (await import('./result/ResultRoute')).ResultRoute, { preload: true });
const BoardScreen = lazyScreen(async () => (await import('./boards/BoardScreen')).BoardScreen);
const ReplayRoute = lazyScreen(async () => (await import('./replay/ReplayRoute')).ReplayRoute);
const Overview = lazyScreen(async () => (await import('./boards/Overview')).Overview);
const DailyScreen = lazyScreen(async () => (await import('./daily/DailyScreen')).DailyScreen);
const ChallengeRoute = lazyScreen(async () => (await import('./challenge/ChallengeRoute')).ChallengeRoute);
const PlayersScreen = lazyScreen(async () => (await import('./players/PlayersScreen')).PlayersScreen);
const SettingsScreen = lazyScreen(async () => (await import('./settings/SettingsScreen')).SettingsScreen);
const BackupScreen = lazyScreen(async () => (await import('./backup/BackupScreen')).BackupScreen);
const WorkshopScreen = lazyScreen(async () => (await import('./workshop/WorkshopScreen')).WorkshopScreen);

export function App() {
  useShortcuts();
  const { pathname } = useLocation();
  return (
    <>
      <Boundary key={pathname}>
        <Routes>
          <Route path="/" element={<Hall />} />
          <Route path="/games/:game" element={<WithGame screen={Menu} />} />
          <Route path="/games/:game/how-to-play" element={<WithGame screen={HowToPlay} />} />
          <Route path="/games/:game/options" element={<WithGame screen={Options} />} />
          <Route path="/games/:game/levels" element={<WithGame screen={Levels} />} />
          <Route path="/games/:game/look" element={<WithGame screen={Wardrobe} />} />
          <Route path="/games/:game/play" element={<WithGame screen={PlayRoute} />} />
          <Route path="/runs/:run" element={<ResultRoute />} />
          <Route path="/runs/:run/replay" element={<ReplayRoute />} />
          <Route path="/daily" element={<DailyScreen />} />
          <Route path="/challenge/:code" element={<ChallengeRoute />} />
          <Route path="/challenge/:code/replay" element={<ChallengeRoute watch />} />
          <Route path="/workshop/:game" element={<WithGame screen={WorkshopScreen} />} />
          <Route path="/players" element={<PlayersScreen />} />
          <Route path="/settings" element={<SettingsScreen />} />
          <Route path="/backup" element={<BackupScreen />} />
          <Route path="/leaderboards" element={<Overview />} />
          <Route path="/leaderboards/:game" element={<WithGame screen={BoardScreen} />} />
          <Route path="*" element={<Problem title="No such page">The arcade has nothing at “{pathname}”.</Problem>} />
        </Routes>
      </Boundary>
      <Services />
    </>
  );
}
