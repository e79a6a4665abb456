import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useStore } from 'zustand';
import { language } from '../../words/language';
import { withAllWords } from '../../words/loading';
import { useLoaded } from '../base/loading';
import { PlayRoute } from '../screens/play/PlayRoute';
import { Boundary } from '../pages/Boundary';
import { findGame } from '../../games/catalog';
import { readAddress } from '../pages/address';

/** Every screen but play, and the work behind them: all that can wait for a first frame. */
export async function loadRest() {
  // Asked for by itself, the database's code starts up in a task of its own.
  const [, rest] = await withAllWords(Promise.all([import('../../storage/database'), import('./rest')]));
  return rest;
}

function OtherScreens() {
  const rest = useLoaded(loadRest);
  return rest && <rest.Screens />;
}

/** `newSeed` deals the seed of each run that has none chosen. */
export function App({ newSeed, notices }: { newSeed: () => string; notices?: ReactNode }) {
  const { pathname, search } = useLocation();
  const { game, isPlay, query } = readAddress(pathname + search);
  // A game other than the one that the page opened on waits for its words, which come with the rest.
  const lacksWords = useStore(language, ({ awaited }) => awaited.includes(game));
  const info = isPlay && !lacksWords && findGame(game);
  return (
    <>
      <Boundary key={pathname}>
        {info ? <PlayRoute info={info} query={query} newSeed={newSeed} /> : <OtherScreens />}
      </Boundary>
      <Boundary fallback={null}>{notices}</Boundary>
    </>
  );
}
