import { readFileSync } from 'node:fs';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openCheckedChallenge } from '../../src/app/exchange/challenge-check';
import { writeBackup } from '../../src/formats/backup';
import { db } from '../../src/storage/database';
import { storedRuns } from '../../src/storage/runs';
import { open } from './app';

// The fixtures are what a release wrote. Never change one: add another for each new format version.

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');

test('a version 1 backup opens whole, with every run on its own board and still matching its replay', async () => {
  const backup = JSON.parse(fixture('backup-1.json'));
  const { user } = open('/backup');
  await user.upload(
    await screen.findByLabelText(/Choose a backup/),
    new File([fixture('backup-1.json')], 'backup.json'),
  );
  expect(await screen.findByRole('status')).toHaveTextContent(
    `Runs: ${backup.runs.length} added, 0 already there, 0 refused`,
  );
  await expect.poll(() => db.runs.where('pending').equals(1).count(), { timeout: 30_000 }).toBe(0);
  const belongings = {
    players: await db.players.toArray(),
    creations: await db.creations.toArray(),
    settings: JSON.parse(localStorage['highwater:settings']),
  };
  const { value: file } = await writeBackup(storedRuns(), belongings).next();
  const { runs, players, creations, settings } = backup;
  expect(JSON.parse(await file.text())).toMatchObject({ runs, players, creations, settings });
});

test.each(JSON.parse(fixture('links-1.json')))(
  'a version 1 link to $game, $mode opens',
  async ({ game, mode, score, code }) => {
    const challenge = await openCheckedChallenge(code);
    expect([challenge.info.id, challenge.mode.id, challenge.run?.score]).toEqual([game, mode, score]);
  },
);
