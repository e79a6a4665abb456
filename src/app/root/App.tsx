import type { ReactNode } from 'react';
import { Route, Routes, useLocation } from 'react-router-dom';
import { useLoaded } from '../base/loading';
import { PlayRoute } from '../screens/play/PlayRoute';
import { Boundary } from '../pages/Boundary';
import { WithInfo } from './WithGame';

/** Every screen but play, and the work behind them: all that can wait for a first frame. */
export const loadRest = () => import('./rest');

function OtherScreens() {
  const rest = useLoaded(loadRest);
  return rest && <rest.Screens />;
}

/** `newSeed` deals the seed of each run that has none chosen. */
export function App({ newSeed, notices }: { newSeed: () => string; notices?: ReactNode }) {
  const { pathname } = useLocation();
  const play = <WithInfo>{(info) => <PlayRoute info={info} newSeed={newSeed} />}</WithInfo>;
  return (
    <>
      <Boundary key={pathname}>
        <Routes>
          <Route path="/games/:game/play" element={play} />
          <Route path="*" element={<OtherScreens />} />
        </Routes>
      </Boundary>
      <Boundary fallback={null}>{notices}</Boundary>
    </>
  );
}
