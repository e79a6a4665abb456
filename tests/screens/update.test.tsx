import { expect, onTestFinished, test, vi } from 'vitest';
import { useActivity } from '../../src/app/base/activity';
import { startOffline, useOffline } from '../../src/app/settings/offline';

vi.mock('virtual:pwa-register', () => ({ registerSW: () => () => {} }));

test.each([
  ['playing', 0],
  ['paused', 0],
  ['over', 0],
  [null, 1],
])('an accepted update that arrives in the phase %s reloads %d times', (phase, times) => {
  const reload = vi.fn();
  navigator.serviceWorker = Object.assign(new EventTarget(), { controller: {} });
  vi.stubGlobal('location', { reload });
  onTestFinished(() => void vi.unstubAllGlobals());
  useOffline.setState({ update: 'waiting', answer: 'now' });
  startOffline();
  useActivity.setState({ phase });
  navigator.serviceWorker.dispatchEvent(new Event('controllerchange'));
  expect(reload).toHaveBeenCalledTimes(times);
});
