import { startTransition, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { HashRouter } from 'react-router-dom';
import { startJob } from '../../runtime/jobs';
import { warmFormats } from '../../words/figures';
import { language } from '../../words/language';
import { afterPaint } from '../base/activity';
import { load } from '../base/loader';
import { freshSeed } from '../play/plan';
import { startSound } from '../settings/music';
import { startPlayers } from '../players/players';
import { startSettings } from '../settings/settings';
import { App, loadRest } from './App';
import { startFonts } from './fonts';
import { startShortcuts } from './shortcuts';

/**
 * Starts the app in `element`, in place of the opening frame, and stops it when the signal aborts. The first run without
 * a chosen seed takes `firstSeed`, whose world the opening may be showing.
 */
export async function startApp(element: HTMLElement, firstSeed: string, signal: AbortSignal): Promise<void> {
  startFonts(element);
  startSettings(signal);
  startPlayers(signal);
  startShortcuts(signal);
  startSound(signal);

  const seeds = [firstSeed];
  const newSeed = (): string => seeds.pop() ?? freshSeed();
  const root = createRoot(element);
  // No screen suspends, so a route's change need not wait in a transition.
  const render = (notices?: ReactNode): void =>
    root.render(
      <HashRouter useTransitions={false}>
        <App newSeed={newSeed} notices={notices} />
      </HashRouter>,
    );
  signal.addEventListener('abort', () => root.unmount());
  // A player who sees the opening frame is waiting to press.
  if (element.hasChildNodes()) flushSync(render);
  else render();

  await new Promise<void>(afterPaint);
  startJob(warmFormats());
  const rest = await load(loadRest);
  if (!rest || signal.aborted) return;
  rest.startBackground(signal);
  const renderAll = (): void => render(<rest.Notices />);
  // A change of language keeps every screen's state, and the focus.
  signal.addEventListener('abort', language.subscribe(renderAll));
  startTransition(renderAll);
}
