import { expect, test, vi } from 'vitest';
import { watchFonts } from './fonts';

test('a font’s arrival is told with no `loadingdone`, to those who still watch', async () => {
  const loaded = Promise.resolve();
  vi.stubGlobal('document', { fonts: ['loaded', 'unloaded'].map((status) => ({ status, loaded })) });
  const [gone, watching, stop] = [vi.fn<() => void>(), vi.fn<() => void>(), new AbortController()];
  watchFonts(gone, stop.signal);
  watchFonts(watching, new AbortController().signal);
  stop.abort();
  await vi.waitFor(() => expect(watching).toHaveBeenCalledOnce());
  expect(gone).not.toHaveBeenCalled();
});

test('a font that never loads is waited for once, however many watch', () => {
  const loaded = vi.fn<() => Promise<void>>(() => new Promise(() => {}));
  vi.stubGlobal('document', { fonts: [Object.defineProperty({ status: 'unloaded' }, 'loaded', { get: loaded })] });
  for (let i = 0; i < 3; i++) watchFonts(() => {}, new AbortController().signal);
  expect(loaded).toHaveBeenCalledOnce();
});
