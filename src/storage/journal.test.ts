import { afterEach, expect, test, vi } from 'vitest';
import { loadGames } from '../../tests/tools/games';
import { botRun } from '../../tests/tools/runs';
import { allNotes, unclaimed, writeNote } from './journal';

const { row: ROW } = botRun((await loadGames(['crack-the-egg']))[0]);

afterEach(() => vi.unstubAllGlobals());

test('a run that starts while the locks are being asked for is not taken for abandoned', async () => {
  const notes = Object.create({
    getItem: (key) => notes[key] ?? null,
    setItem: (key, value) => void (notes[key] = value),
  });
  vi.stubGlobal('localStorage', notes);
  const note = (id) => writeNote({ row: { ...ROW, id }, from: 0 }, 'live');
  note('abandoned');
  vi.stubGlobal('navigator', {
    locks: { query: () => Promise.resolve({ held: [] }).finally(() => note('just begun')) },
  });
  expect((await unclaimed(allNotes())).map(({ row }) => row.id)).toEqual(['abandoned']);
});
