import { readFileSync } from 'node:fs';
import { screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { openCheckedChallenge } from '../../src/app/exchange/challenge-check';
import { addToBoards, openBests, packBests } from '../../src/app/exchange/friends';
import { importBackup, startImport } from '../../src/app/exchange/importing';
import { packRun } from '../../src/app/exchange/links';
import { roster, usePlayers } from '../../src/app/players/players';
import { simulator } from '../../src/app/runs/simulator/simulator';
import { openBackup } from '../../src/formats/backup';
import { encodeBests } from '../../src/formats/bests-code';
import { encodeCode } from '../../src/formats/challenge-code';
import { givenTo } from '../../src/formats/roster';
import { GUEST } from '../../src/formats/rows';
import { db } from '../../src/storage/database';
import { allFriends } from '../../src/storage/friends';
import { allPlayers, mergePlayers, savePlayer } from '../../src/storage/players';
import { addRuns, loadRun } from '../../src/storage/runs';
import { saveRun } from '../../src/storage/save-run';
import { backupOf, botRun, playerRecord } from '../tools/runs';
import { egg, open, press } from './app';

const [ann, phoneAnn] = [playerRecord('ann', 'Ann'), playerRecord('phone-ann', 'Annie')];
const run = (maxTicks, { id, name } = GUEST, more = {}) =>
  botRun(egg, { maxTicks, id: `${id}-${maxTicks}`, playerId: id, playerName: name, ...more });
const friends = async () => (await allFriends()).map(({ name, runs }) => [name, runs]);
const held = async () => (await db.runs.toArray()).map(({ id, playerId }) => [id, playerId]);
const addBests = async (code) => addToBoards(await openBests(code), true);
const addChallenge = async (code) => addToBoards([await openCheckedChallenge(code)]);

/** Makes a code as the app would, which may give the guest an id. */
async function sent(make) {
  usePlayers.setState({ all: roster(await allPlayers()), unsaved: [] });
  const code = await make();
  await Promise.all(usePlayers.getState().unsaved.map(savePlayer));
  return code;
}

const bestsOf = (player) => sent(async () => (await packBests(player)).code);
const challengeOf = (id, name) => sent(async () => encodeCode(packRun(egg.game, await loadRun(id), name)));

/** What `work` sends from a device of its own. */
async function elsewhere(players, runs, work) {
  await db.players.bulkPut(players);
  await addRuns(runs);
  const codes = await work();
  await Promise.all(db.tables.map((table) => table.clear()));
  usePlayers.setState(usePlayers.getInitialState());
  return codes;
}

test('two guests are two friends, and neither’s bests replace the other’s', async () => {
  const codes = [
    await elsewhere([], [run(500)], () => bestsOf(GUEST)),
    await elsewhere([], [run(900)], () => bestsOf(GUEST)),
  ];
  for (const code of [...codes, ...codes]) await addBests(code);
  expect(await friends()).toEqual([
    ['', 1],
    ['', 1],
  ]);
});

test('so are two guests of a release in which guests had no id, and each stays one', async () => {
  const guests = JSON.parse(readFileSync('tests/fixtures/bests-links-2.json', 'utf8')).filter(({ name }) => !name);
  await addChallenge(JSON.parse(readFileSync('tests/fixtures/links-2.json', 'utf8'))[0].code);
  for (const { code } of [...guests, ...guests]) await addBests(code);
  expect(await friends()).toEqual([
    ['', 1],
    ['', 1],
  ]);
});

test('a guest’s challenge and later bests are one friend’s', async () => {
  const [challenge, bests] = await elsewhere([], [run(500), run(900)], async () => [
    await challengeOf('guest-500', 'Guest'),
    await bestsOf(GUEST),
  ]);
  await addChallenge(challenge);
  await addBests(bests);
  expect(await friends()).toEqual([['', 2]]);
});

test.each([
  ['brings their runs along', () => mergePlayers([], GUEST, ann)],
  ['signs their only run', () => loadRun('guest-500').then((own) => saveRun({ ...own, row: givenTo(own.row, ann) }))],
])('a guest who %s is the same friend under that name, and the next guest is another', async (_, name) => {
  const codes = await elsewhere([ann], [run(500)], async () => {
    const asGuest = await bestsOf(GUEST);
    await name();
    await addRuns([run(900, ann), run(600)]);
    return [asGuest, await bestsOf(ann), await bestsOf(GUEST), asGuest];
  });
  for (const code of codes) await addBests(code);
  expect(await friends()).toEqual([
    ['', 1],
    ['Ann', 1],
  ]);
  expect(await held()).toContainEqual(['ann-900', 'friend:ann']);
});

test('a player who was two friends becomes one once their devices have been merged', async () => {
  const codes = await elsewhere(
    [ann, phoneAnn],
    [run(500, ann), run(600, phoneAnn, { difficulty: 'easy' })],
    async () => {
      const apart = [await bestsOf(ann), await bestsOf(phoneAnn)];
      await mergePlayers([], phoneAnn, ann);
      return [...apart, await challengeOf('ann-500', 'Ann')];
    },
  );
  for (const code of codes.slice(0, 2)) await addBests(code);
  expect(await friends()).toEqual([
    ['Ann', 1],
    ['Annie', 1],
  ]);
  await addChallenge(codes[2]);
  expect(await friends()).toEqual([['Ann', 2]]);
});

test('a challenge with no sender and bests under that name are one friend’s, but two senders of one name are two', async () => {
  const { payload, replay } = packRun(egg.game, run(500, ann), 'Ann');
  await addChallenge(encodeCode({ payload: { ...payload, sender: undefined }, replay }));
  for (const id of ['ann', 'other-ann'])
    await addBests(encodeBests([packRun(egg.game, run(900, { id, name: 'Ann' }), 'Ann')]));
  expect(await friends()).toEqual([
    ['Ann', 2],
    ['Ann', 1],
  ]);
});

test('a player’s own bests are their own, whether they come before their backup or after it', async () => {
  const [first, second] = [500, 900].map((ticks) => encodeBests([packRun(egg.game, run(ticks, ann), 'Ann')]));
  await addBests(first);
  await importBackup(openBackup(backupOf([], { players: [ann] })), startImport());
  await press(open(`/bests/${second}`).user, 'Add to my boards');
  expect(await screen.findByRole('status')).toHaveTextContent('Added 1 run to those of Ann, who plays here.');
  expect([await held(), await friends()]).toEqual([
    [
      ['ann-500', 'ann'],
      ['ann-900', 'ann'],
    ],
    [],
  ]);
});

test('own bests that a release kept as a friend’s go back to their player', async () => {
  await db.players.put(ann);
  await addRuns([run(500, { id: 'friend:ann', name: 'Ann' })]);
  open('/settings');
  await expect.poll(async () => (await db.runs.toArray())[0].playerId, { timeout: 15_000 }).toBe('ann');
});

test('doubled friends are merged, with Undo, and stay one when either sends again', async () => {
  const code = (player, ticks) => encodeCode(packRun(egg.game, run(ticks, player), player.name));
  for (const player of [ann, phoneAnn]) await addChallenge(code(player, 500));
  const { user } = open('/players');
  async function merge() {
    await press(user, 'Merge friend Annie');
    await press(user, 'Merge into Ann');
    await screen.findByRole('button', { name: 'Undo' });
  }
  await merge();
  await press(user, 'Undo');
  await screen.findByText('The merge is undone.');
  expect(await friends()).toEqual([
    ['Ann', 1],
    ['Annie', 1],
  ]);
  await merge();
  await addChallenge(code(phoneAnn, 600));
  expect(await friends()).toEqual([['Ann', 3]]);
});

test('what a later version stored of a friend outlasts their renaming', async () => {
  await addChallenge(encodeCode(packRun(egg.game, run(500, ann), 'Ann')));
  await db.friends.update('friend:ann', { colour: 'teal' });
  const { user } = open('/players');
  await press(user, 'Rename friend Ann');
  await user.keyboard('a{Enter}');
  await waitFor(async () => expect((await db.friends.get('friend:ann')).updated).toBeGreaterThan(0));
  expect(Object.keys(await db.friends.get('friend:ann')).toSorted()).toEqual([
    'aliases',
    'colour',
    'id',
    'name',
    'updated',
    'v',
  ]);
});

test('a best with no replay neither replaces one that has, nor keeps the next out', async () => {
  const packed = (ticks, more) => packRun(egg.game, run(ticks, ann, more), 'Ann');
  for (const best of [packed(500), { payload: packed(5, { score: 9999 }).payload }])
    await addBests(encodeBests([best]));
  expect((await held()).map(([id]) => id)).toEqual(['ann-5', 'ann-500']);
  await addBests(encodeBests([packed(900)]));
  expect((await held()).map(([id]) => id)).toEqual(['ann-5', 'ann-900']);
});

test('checking bests shows how far it has got, and Cancel stops it', async () => {
  const waiting = [];
  const check = vi.spyOn(simulator, 'check').mockImplementation(() => new Promise((resolve) => waiting.push(resolve)));
  const { user } = open(
    `/bests/${encodeBests(Array.from({ length: 4 }, () => packRun(egg.game, run(5, ann), 'Ann')))}`,
  );
  await waitFor(() => expect(waiting).toHaveLength(1));
  waiting[0]({ stats: {} });
  await waitFor(() => expect(screen.getByRole('progressbar')).toHaveValue(0.25));
  await press(user, 'Cancel');
  await screen.findByRole('heading', { name: 'Highwater Arcade' });
  waiting[1]({ stats: {} });
  expect([await held(), check.mock.calls.length]).toEqual([[], 2]);
});
