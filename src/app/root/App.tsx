import { Route, Routes, useLocation } from 'react-router-dom';
import { PlayRoute } from '../screens/play/PlayRoute';
import { useShell } from '../model/activity';
import { Boundary } from '../widgets/Boundary';
import { lazyScreen } from '../model/loading';
import { useShortcuts } from './shortcuts';
import { WithGame } from './WithGame';

const Screens = lazyScreen(async () => (await import('./Screens')).Screens, { preload: true });
const Background = lazyScreen(async () => (await import('./Background')).Background);

/** Only play is here from the start. Every other screen, and all background work, loads once a first frame is up. */
export function App() {
  useShortcuts();
  const { pathname } = useLocation();
  const settled = useShell((shell) => shell.settled);
  return (
    <>
      <Boundary key={pathname}>
        <Routes>
          <Route path="/games/:game/play" element={<WithGame screen={PlayRoute} />} />
          <Route path="*" element={<Screens />} />
        </Routes>
      </Boundary>
      <Boundary fallback={null}>{settled && <Background />}</Boundary>
    </>
  );
}
