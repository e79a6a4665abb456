// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { keepAwake } from './wake-lock';

test('a refused wake lock is asked for again on a gesture, held once, and let go', async () => {
  const lock = { released: false, release: vi.fn<() => void>() };
  const request = vi
    .fn<() => Promise<unknown>>()
    .mockRejectedValueOnce(new Error('No gesture'))
    .mockResolvedValue(lock);
  Object.assign(navigator, { wakeLock: { request } });
  const stop = new AbortController();
  keepAwake(stop.signal);
  dispatchEvent(new Event('pointerup'));
  dispatchEvent(new Event('keydown'));
  stop.abort();
  await vi.waitFor(() => expect(lock.release).toHaveBeenCalledOnce());
  expect(request).toHaveBeenCalledTimes(2);
});
