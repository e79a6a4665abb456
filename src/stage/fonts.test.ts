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
