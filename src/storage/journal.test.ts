import { afterEach, expect, test, vi } from 'vitest';
import { unclaimedRuns, writeJournal } from './journal';

afterEach(() => vi.unstubAllGlobals());

test('a run that starts while the locks are being asked for is not taken for abandoned', async () => {
  const notes = Object.create({
    getItem: (key) => notes[key] ?? null,
    setItem: (key, value) => void (notes[key] = value),
  });
  vi.stubGlobal('localStorage', notes);
  const note = (id) => writeJournal({ row: { id, date: 0 } }, 'live');
  note('abandoned');
  vi.stubGlobal('navigator', {
    locks: { query: () => Promise.resolve({ held: [] }).finally(() => note('just begun')) },
  });
  expect((await unclaimedRuns()).map(({ row }) => row.id)).toEqual(['abandoned']);
});
