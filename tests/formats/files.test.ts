import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { verdictOf } from '../../src/app/rivals/verdict';
import { writeBackup } from '../../src/formats/backup';
import { boardCsv } from '../../src/formats/csv';
import { addDays, isDay, streakOf } from '../../src/formats/days';
import { loadGames } from '../tools/games';
import { botRun } from '../tools/runs';

const [egg] = await loadGames(['crack-the-egg']);

test.each([
  [{ runs: 4, bytes: 1e6 }, 3],
  [{ runs: 99, bytes: 1600 }, 5],
])('an export is split so that no file passes %j', async (limits, count) => {
  const runs = Array.from({ length: 10 }, (_, i) => ({
    ...botRun(egg, { id: `r${i}`, playerName: '海', maxTicks: 1 }),
    replay: new Uint8Array(30),
  }));
  const files = [];
  for await (const file of writeBackup(runs, { players: [], creations: [], settings: {} }, limits)) files.push(file);
  const parts = await Promise.all(files.map(async (file) => JSON.parse(await file.text())));
  expect(files.map((file) => file.size <= limits.bytes)).toEqual(Array(count).fill(true));
  expect(parts.flatMap((part) => part.runs.map((run) => run.id))).toEqual(runs.map(({ row }) => row.id));
  expect(parts.at(-1)).toMatchObject({
    format: 'highwater-backup',
    version: 1,
    runs: expect.arrayContaining([expect.objectContaining({ playerName: '海' })]),
  });
});

test('no CSV cell runs as a formula, however it is split, and text and numbers survive', () => {
  const names = ['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\t=1', '＝1', 'a;=1', '=a\nb', 'Zoë, "Z" 海'];
  const { row } = botRun(egg, { score: -60, seed: '=cmd' });
  const csv = boardCsv(
    names.map((playerName) => ({ ...row, playerName })),
    names.map((_, i) => i + 1),
    egg.game.statColumns,
    (run) => run.playerName,
  );
  expect(csv.startsWith('\ufeffRank,Player,Score,Time (s),')).toBe(true);
  for (const delimiter of [',', ';']) {
    expect(
      Papa.parse(csv, { delimiter })
        .data.flat()
        .filter((cell) => /^\s*[=+\-@＝]/.test(cell) && cell !== '-60'),
    ).toEqual([]);
  }
  expect(Papa.parse(csv, { delimiter: ',' }).data[10].slice(0, 4)).toEqual(['10', 'Zoë, "Z" 海', '-60', '15']);
});

test('a name or seed that a spreadsheet would read as a value stays text', () => {
  const values = ['007', '1/2', '1e5', '12:30', 'May 4', '3 pm', '$5', '50%', '(1)', '７', 'TRUE', '#N/A'];
  const words = ['May', 'R2D2', 'Mira 2', 'Trudy'];
  const { row } = botRun(egg, {});
  const runs = [...values, ...words].map((text) => ({ ...row, playerName: text, seed: text }));
  const csv = boardCsv(runs, [], [], (run) => run.playerName);
  const { data } = Papa.parse(csv, { header: true, skipEmptyLines: true });
  const expected = [...values.map((text) => `'${text}`), ...words];
  expect(data.map(({ Player, Seed }) => [Player, Seed])).toEqual(expected.map((text) => [text, text]));
});

test('days are counted by the calendar, across summer time, leap days and a clock set back', () => {
  expect([addDays('2026-03-29', 1), addDays('2028-03-01', -1), isDay('2026-02-29')]).toEqual([
    '2026-03-30',
    '2028-02-29',
    false,
  ]);
  const played = new Set(['2026-03-26', '2026-03-28', '2026-03-29', '2026-03-30']);
  expect(['2026-03-29', '2026-03-30', '2026-03-31', '2026-04-01'].map((today) => streakOf(played, today))).toEqual([
    2, 3, 3, 0,
  ]);
});

test.each([
  [{ rankBy: 'score', outcome: 'lost', score: 12 }, 'You beat Ann (10) by 2 points.'],
  [{ rankBy: 'score', outcome: 'quit', score: 10 }, 'A dead heat with Ann.'],
  [{ rankBy: 'time', outcome: 'won', ticks: 630 }, 'Ann (0:10.00) beat you by 0:00.50.'],
  [{ rankBy: 'time', outcome: 'lost', ticks: 5, score: 99 }, 'Ann finished in 0:10.00, and you did not.'],
])('a race of %j reads: %s', (row, text) => {
  expect(
    verdictOf(row, row, { name: 'Ann', outcome: 'won', score: 10, ticks: 600 }).replace(/[\u2068\u2069]/g, ''),
  ).toBe(text);
});

test('a race that was left at once has no winner, and a reply names who won', () => {
  const plain = (text) => text.replace(/[\u2068\u2069]/g, '');
  const [left, lost] = [
    { outcome: 'quit', score: 0, ticks: 1 },
    { name: 'Bot', outcome: 'lost', score: -60, ticks: 400 },
  ];
  for (const rankBy of ['time', 'score']) expect(verdictOf({ rankBy }, left, lost)).toMatch(/nobody wins/);
  expect(plain(verdictOf('score', { ...lost, score: -59 }, lost, 'Mira'))).toBe('Mira beat Bot (-60) by 1 point.');
});
