import { readFileSync } from 'node:fs';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openCheckedChallenge } from '../../src/app/exchange/challenge-check';
import { addToBoards, openBests } from '../../src/app/exchange/friends';
import { writeBackup } from '../../src/formats/backup';
import { db } from '../../src/storage/database';
import { storedRuns } from '../../src/storage/runs';
import { open, press } from './app';

// The fixtures are what a release wrote. Never change one: add another for each release.

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');

test.each(['backup-1.json', 'backup-2.json'])(
  '%s opens whole, with every run on its own board and still matching its replay',
  async (name) => {
    const backup = JSON.parse(fixture(name));
    const { user } = open('/backup');
    await user.upload(await screen.findByLabelText(/Choose a backup/), new File([fixture(name)], 'backup.json'));
    expect(await screen.findByRole('status')).toHaveTextContent(
      `Runs: ${backup.runs.length} added, 0 already there, 0 refused`,
    );
    await expect.poll(() => db.runs.where('pending').equals(1).count(), { timeout: 30_000 }).toBe(0);
    const belongings = {
      players: await db.players.toArray(),
      creations: await db.creations.toArray(),
      cups: await db.cups.toArray(),
      settings: JSON.parse(localStorage['highwater:settings']),
    };
    const { value: file } = await writeBackup(storedRuns(), belongings).next();
    expect(JSON.parse(await file.text())).toMatchObject(backup);
  },
);

test.each(['links-1.json', 'links-2.json'].flatMap((name) => JSON.parse(fixture(name))))(
  'a released link to $game, $mode opens',
  async ({ game, mode, score, code }) => {
    const challenge = await openCheckedChallenge(code);
    expect([challenge.info.id, challenge.mode.id, challenge.run?.score]).toEqual([game, mode, score]);
  },
);

test.each(JSON.parse(fixture('bests-links-2.json')))(
  'released bests by “$name” open, checked',
  async ({ name, count, code }) => {
    expect(await addToBoards(await openBests(code), true)).toMatchObject({ added: count, holder: { name } });
    expect(await db.runs.toArray()).toMatchObject(Array.from({ length: count }, () => ({ check: 'checked' })));
  },
);

test('a released file of bests opens', async () => {
  const { user } = open('/backup');
  await user.upload(await screen.findByLabelText(/Choose a backup/), new File([fixture('bests-2.json')], 'bests.json'));
  await press(user, 'Add to my boards');
  expect(await screen.findByText(/Added 2 runs/)).toBeVisible();
});
