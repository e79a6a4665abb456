import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { boardPage } from '../../src/storage/boards';
import { db } from '../../src/storage/database';
import { addRuns } from '../../src/storage/runs';
import { backupOf, botRun } from '../tools/runs';
import { egg, open } from './app';

const RUNS = ['a', 'b'].map((seed) => botRun(egg, { id: seed, seed, playerName: 'Zoë 海' }));
const TEXT = JSON.stringify(backupOf(RUNS));

async function choose(content, size?) {
  const { user } = open('/backup');
  const file = new File([content], 'backup.json', { type: 'application/json' });
  if (size) Object.defineProperty(file, 'size', { value: size });
  await user.upload(await screen.findByLabelText(/Choose a backup/), file);
}

const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value;

test.each([
  ['a byte-order mark', `\ufeff${TEXT}`],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['CRLF, tabs and keys reordered', JSON.stringify(JSON.parse(TEXT), reversed, '\t').replaceAll('\n', '\r\n')],
  ['unknown fields', JSON.stringify({ ...JSON.parse(TEXT), note: 'mine' })],
])('a backup re-saved with %s imports like a clean one', async (_, content) => {
  await choose(content);
  expect(await screen.findByRole('status')).toHaveTextContent('Runs: 2 added, 0 already there, 0 refused');
  expect(await db.runs.toArray()).toMatchObject(RUNS.map(({ row }) => row));
});

test.each([
  ['empty', ' \n', /is empty/],
  ['cut off', TEXT.slice(0, -40), /cut off.*download it again/],
  ['broken', TEXT.replace(':', ';'), /not valid JSON/],
  ['foreign', '{"name":"other"}', /not a Highwater Arcade backup/],
  ['a spreadsheet', 'Rank,Player\n1,Ann', /not a Highwater Arcade backup/],

  ['newer', TEXT.replace('"version":1', '"version":2'), /newer version/],
  ['too many runs', JSON.stringify({ ...backupOf([]), runs: Array(200_001).fill(0) }), /more than 200,000 runs/],
  ['too large', TEXT, /larger than 200 MB/, 200_000_001],
])('a file that is %s is refused with the cause, and changes nothing', async (_, content, cause, size?) => {
  await choose(content, size);
  expect(await screen.findByRole('alert')).toHaveTextContent(cause);
  expect(await db.runs.count()).toBe(0);
});

test('bad runs block no others, the local row wins, and no run gets a board that it has not earned', async () => {
  await addRuns([botRun(egg, { id: 'local', playerName: 'Mine' })]);
  const tuning = { ...RUNS[0].row.tuning, lives: 9 };
  const backup = backupOf([
    botRun(egg, { id: 'local', playerName: 'Theirs' }),
    botRun(egg, { id: 'no-score', score: null }),
    botRun(egg, { id: 'pong', game: 'pong' }),
    botRun(egg, { id: 'range', tuning: { ...tuning, lives: 99 } }),
    botRun(egg, { id: 'forged', score: 9999 }),
    botRun(egg, { id: 'not-normal', tuning }),
    { row: botRun(egg, { id: 'bare', score: 500 }).row },
  ]);
  await choose(JSON.stringify(backup));
  expect(await screen.findByRole('status')).toHaveTextContent('Runs: 3 added, 1 already there, 3 refused');
  await screen.findByText(/kept off the boards/);
  for (const cause of [/no-score.*“score” cannot be null/, /no game called “pong”/, /Lives must be from 1 to 9/])
    expect(screen.getByText(cause)).toBeVisible();
  expect(await boardPage('crack-the-egg~classic~normal.1', {}, 9)).toMatchObject([
    { id: 'bare', check: 'unchecked' },
    { id: 'local', playerName: 'Mine' },
  ]);
  expect(await db.runs.bulkGet(['forged', 'not-normal'])).toMatchObject([
    { check: 'mismatch' },
    { difficulty: 'custom', check: 'checked' },
  ]);
});
