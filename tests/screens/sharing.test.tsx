import { screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { encode } from 'uqr';
import { linkTo, packRun, QR_LINK } from '../../src/app/exchange/links';
import { lastBackup } from '../../src/storage/last-backup';
import { writeLocal } from '../../src/storage/local';
import { addRuns } from '../../src/storage/runs';
import { botRun } from '../tools/runs';
import { egg, finish, goTo, open, press, start } from './app';

const HOME = 'http://192.168.1.20:4747/';
const refusal = (name) => () => Promise.reject(new DOMException('No', name));
const give = (members) => Object.assign(navigator, members);
const link = async () => (await screen.findByLabelText('Link')).value;
const onNetwork = () => vi.stubGlobal('fetch', async () => ({ json: async () => ({ addresses: [HOME] }) }));

test('in an installed app a backup is recorded only once the share sheet has taken it', async () => {
  vi.stubGlobal('matchMedia', (query) => ({ matches: query.includes('standalone'), addEventListener() {} }));
  const share = vi
    .fn()
    .mockImplementationOnce(refusal('AbortError'))
    .mockImplementationOnce(refusal('NotAllowedError'))
    .mockResolvedValue();
  give({ share, canShare: () => true });
  const { user } = open('/backup');
  await press(user, 'Export backup');
  for (const _ of ['cancelled', 'refused']) await press(user, 'Share the file');
  expect(await screen.findByRole('alert')).toHaveTextContent('would not share');
  expect(lastBackup()).toBeUndefined();
  await press(user, 'Share the file');
  await screen.findByText(/The last backup was on/);
  expect(share.mock.calls.map(([{ files }]) => files[0].type)).toEqual([
    'application/json',
    'application/json',
    'text/plain',
  ]);
});

test.each([
  [4, 1, 'Backup'],
  [6, 1, 'Back up!'],
  [6, 0, 'Backup'],
  [0, 24, 'Backup'],
  [0, 25, 'Back up!'],
])('%i days after a backup, with %i new runs, the hall says “%s”', async (days, fresh, sign) => {
  const { row } = botRun(egg, { maxTicks: 5, score: 7 });
  await addRuns(Array.from({ length: 1 + fresh }, (_, i) => ({ row: { ...row, id: `run-${i}` }, badges: [] })));
  writeLocal('last-backup', { date: Date.now() - days * 86_400_000, runs: 1 });
  open('/');
  await screen.findByText('7');
  await waitFor(() => expect(document.querySelector('a[href="#/backup"]').textContent).toBe(sign));
});

test('a Share that fails copies the link and says so, and one that is cancelled does neither', async () => {
  give({ share: vi.fn().mockImplementationOnce(refusal('AbortError')).mockImplementation(refusal('DataError')) });
  await addRuns([botRun(egg, { id: 'run' })]);
  const { user } = open('/runs/run');
  await navigator.clipboard.writeText('earlier');
  await user.click(await screen.findByText('Share'));
  const made = await link();
  expect(await navigator.clipboard.readText()).toBe('earlier');
  await user.click(screen.getByText('Share'));
  await screen.findByText(/would not share the link, so it is copied/);
  expect(await navigator.clipboard.readText()).toBe(made);
});

test('Send my bests copies where the clipboard can be written only within the press', async () => {
  await addRuns([botRun(egg)]);
  const { user } = open('/leaderboards');
  vi.stubGlobal(
    'ClipboardItem',
    class {
      constructor(parts) {
        this.text = parts['text/plain'];
      }
    },
  );
  let copied;
  vi.spyOn(navigator.clipboard, 'writeText').mockImplementation(refusal('NotAllowedError'));
  vi.spyOn(navigator.clipboard, 'write').mockImplementation(async ([{ text }]) => {
    copied = window.event?.type === 'click' ? await (await text).text() : await refusal('NotAllowedError')();
  });
  await press(user, 'Send my bests');
  await screen.findByText('Copied a link to 1 best.');
  expect(copied).toBe(await link());
});

test('a link to this computer alone says so, and has no QR code', async () => {
  await addRuns([botRun(egg, { id: 'run' })]);
  await press(open('/runs/run').user, 'Copy challenge link');
  expect(await screen.findByText(/opens only on this computer/)).toBeVisible();
  expect(screen.queryByRole('img', { name: /QR/ })).toBeNull();
});

test('where the server is on a network, links lead there, with a QR code that can be read', async () => {
  onNetwork();
  const run = botRun(egg, { id: 'run', playerId: 'ann', playerName: 'Ann', bot: 'expert', maxTicks: 6000 });
  await addRuns([run]);
  await press(open('/runs/run').user, 'Copy challenge link');
  expect(await link()).toMatch(new RegExp(`^${HOME}#/challenge/.{${QR_LINK},}`));
  const short = linkTo(packRun(egg.game, run, 'Ann'), HOME, 700).link;
  const size = encode(short, { border: 0 }).size + 8;
  expect(screen.getByRole('img', { name: /QR/ })).toHaveAttribute('viewBox', `0 0 ${size} ${size}`);
  expect(screen.getByText(/no room for the replay/)).toBeVisible();
});

test.each([false, true])(
  'lasting storage is asked for after the first score, and a refusal is told at once (granted: %s)',
  async (granted) => {
    const persist = vi.fn().mockResolvedValue(granted);
    give({ storage: { persist, persisted: async () => false } });
    await start();
    await screen.findByRole('complementary', { hidden: true });
    expect(persist).not.toHaveBeenCalled();
    await finish();
    expect(persist).toHaveBeenCalledOnce();
    for (const [path, shown] of [
      [location.hash, /^Goal:/],
      ['/', /^Back ?up!?$/],
    ]) {
      goTo(path);
      await screen.findByText(shown);
      await waitFor(() => expect(screen.queryAllByText('Back up!')).toHaveLength(granted ? 0 : 1));
    }
  },
);
