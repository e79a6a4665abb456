import { assert, asyncModelRun, asyncProperty, commands, nat, record } from 'fast-check';
import { expect, test, vi } from 'vitest';
import { openCheckedChallenge } from '../../src/app/exchange/challenge-check';
import { addToBoards, openBests, packBests } from '../../src/app/exchange/friends';
import { importBackup, startImport, undoImport } from '../../src/app/exchange/importing';
import { packRun } from '../../src/app/exchange/links';
import { roster, usePlayers } from '../../src/app/players/players';
import { createCup } from '../../src/app/rivals/cup';
import { openBackup, writeBackup } from '../../src/formats/backup';
import { encodeCode } from '../../src/formats/challenge-code';
import { isFirm } from '../../src/formats/friends';
import { findByName } from '../../src/formats/names';
import { lastingId, namesakesAmong } from '../../src/formats/joining';
import { findPlayer, givenTo, idsOf, revised, signatureOf } from '../../src/formats/roster';
import { GUEST, isFriend, senderIn } from '../../src/formats/rows';
import { turnId } from '../../src/formats/turn-id';
import { deleteCreation, reviseCreation, saveDraft } from '../../src/storage/creations';
import { addCup, changeCup } from '../../src/storage/cups';
import { db } from '../../src/storage/database';
import { allFriends, knownFriends, mergeFriends, renameFriend } from '../../src/storage/friends';
import { allPlayers, deletePlayer, mergePlayers, savePlayer, settleNamesakes } from '../../src/storage/players';
import { deleteRun, loadRun, storedRuns } from '../../src/storage/runs';
import { saveRun } from '../../src/storage/save-run';
import { talliesAreStale } from '../../src/storage/tallies';
import { importStep, lastImport, revert } from '../../src/storage/undo';
import { botRun } from '../tools/runs';
import { egg } from './app';

// Three devices take turns in the one database. A run is known by its date, and an edit by its content.

const RUNS = [400, 500, 600].map((maxTicks) => botRun(egg, { maxTicks }));
const NAMES = ['Sam', 'sam', 'Ann', 'Bo'];

const pick = (list, n) => list.at(n % list.length);
const dump = () => Promise.all(db.tables.map((table) => table.toArray()));
const editOf = ({ content }) => content.stagePoints;
const byText = (items) => items.map((item) => JSON.stringify(item)).toSorted();

/** What each device must hold, what its last import brought, and all that has been sent. */
const newModel = () => ({
  devices: [0, 1, 2].map(() => ({
    tables: [],
    runs: new Set(),
    edits: new Set(),
    /** The cup turns played here, each as `[cup, seat]`. */
    turns: [],
    brought: undefined,
    /** What has been changed by hand since the last import, each as `[table, id, field]`. */
    changed: [],
  })),
  here: 0,
  files: [],
  links: [],
  /** By edit, the one that it was made from. */
  parents: new Map(),
  /** By player's id, the ids that somebody has said are the same person's. */
  people: new Map(),
});

/** A friend under the ids that they have as a player. */
const asSender = (friend) => {
  const [id, ...aliases] = idsOf(friend).filter(isFirm).map(senderIn);
  return { id, aliases };
};

function sayAreOne({ people }, ...players) {
  const ids = new Set(players.flatMap(idsOf).flatMap((id) => [...(people.get(id) ?? [id])]));
  for (const id of ids) people.set(id, ids);
}

/** Nothing but what a device has stored outlasts a turn, so every turn begins with a reload. */
async function turnTo(model, index) {
  if (model.here !== index) {
    model.devices[model.here].tables = await dump();
    const { tables } = model.devices[(model.here = index)];
    await db.transaction('rw', db.tables, () =>
      Promise.all(db.tables.map((table, i) => table.clear().then(() => table.bulkPut(tables[i] ?? [])))),
    );
  }
  usePlayers.setState({ all: roster(await allPlayers()), unsaved: [] });
  return model.devices[index];
}

async function exported() {
  const [creations, cups, runs] = await Promise.all([db.creations, db.cups, db.runs].map((table) => table.toArray()));
  const belongings = { players: await allPlayers(), friends: await knownFriends(), creations, cups, settings: {} };
  const { value: file } = await writeBackup(storedRuns(), belongings).next();
  return { text: await file.text(), runs: runs.map(({ date }) => date), edits: creations.map(editOf) };
}

async function take(device, { text, runs, edits }) {
  const of = startImport();
  expect((await importBackup(openBackup(JSON.parse(text)), of)).refusals).toEqual([]);
  const brought = {
    runs: runs.filter((each) => !device.runs.has(each)),
    edits: edits.filter((each) => !device.edits.has(each)),
  };
  if ((await lastImport())?.id === of.id) Object.assign(device, { brought, changed: [] });
  for (const run of runs) device.runs.add(run);
  for (const edit of edits) device.edits.add(edit);
}

/** The edits that live on in the creations here. */
async function editsHere({ parents }) {
  const edits = new Set((await db.creations.toArray()).map(editOf));
  for (const edit of edits) if (parents.has(edit)) edits.add(parents.get(edit));
  return edits;
}

async function play(device, player, n, id) {
  const run = pick(RUNS, n);
  await saveRun({ ...run, row: { ...run.row, id, date: Date.now(), ...signatureOf(player) } });
  device.runs.add(Date.now());
  return run.row;
}

async function changePlayer(device, player, change) {
  await savePlayer(revised(player, change));
  for (const [field, value] of Object.entries(change))
    if (value !== player[field]) device.changed.push(['players', player.id, field]);
}

async function send(model, player, run, pack) {
  model.links.push({ run, ids: player?.name ? idsOf(player) : [], add: await pack() });
  await Promise.all(usePlayers.getState().unsaved.map(savePlayer));
}

/** What a player would see. */
async function view() {
  const [players, friends] = [roster(await allPlayers()), await allFriends()];
  const who = (id) => {
    const person = findPlayer([...players, ...friends], id);
    return person && [person.name, person.id === GUEST.id || isFriend({ playerId: person.id }) || lastingId(person)];
  };
  return {
    players: byText(players.map(({ id, speed, difficulty }) => [who(id), speed, difficulty])),
    friends: byText(friends.map(({ name, runs }) => [name, runs])),
    runs: byText((await db.runs.toArray()).map(({ date, playerId }) => [date, who(playerId)])),
    creations: byText((await db.creations.toArray()).map((creation) => [creation.name, editOf(creation)])),
    cups: byText(
      (await db.cups.toArray()).map(({ id, events }) => [id, events[0].turns.map(({ result }) => result?.score)]),
    ),
  };
}

/** Each gets the model, the device, and a choice among all that is there. */
const ACTIONS = {
  play: ({ device, player, b, id }) => play(device, player, b, id),
  async sign({ device, players, run, name, id }) {
    const player = findByName(players, name) ?? revised({ ...GUEST, id }, { name });
    await savePlayer(player);
    if (!run || isFriend(run)) return;
    const stored = await loadRun(run.id);
    await saveRun({ ...stored, row: givenTo(stored.row, player) });
    if (device.brought) device.brought.runs = device.brought.runs.filter((date) => date !== run.date);
  },
  rename: ({ device, players, named, name }) =>
    named && !findByName(players, name) && changePlayer(device, named, { name }),
  choose: ({ device, player, b }) =>
    changePlayer(device, player, b % 2 ? { speed: 50 + b } : { difficulty: pick(['easy', 'hard'], b / 2) }),
  async merge({ model, named, other, b }) {
    if (!named || named.id === other.id) return;
    const [log, before] = [[], await view()];
    await mergePlayers(log, other, named);
    if (b % 3 > 0) return other.name && sayAreOne(model, named, other);
    await revert(log);
    expect(await view()).toEqual(before);
  },
  async answer({ model, players, b }) {
    const [pair] = namesakesAmong(players);
    if (!pair) return;
    const settle = (log) => settleNamesakes(log, ...pair, b % 2 === 0);
    const of = await lastImport();
    await (pair.some(({ id }) => of?.newcomers.includes(id)) ? importStep(of, settle) : settle([]));
    if (b % 2 === 0) sayAreOne(model, ...pair);
  },
  async deleteRun({ device, run }) {
    if (run) await deleteRun(run.id);
    device.runs.delete(run?.date);
  },
  async deletePlayer({ device, named, runs }) {
    if (!named) return;
    await deletePlayer(named);
    for (const { playerId, date } of runs) if (playerId === named.id) device.runs.delete(date);
  },
  async edit({ model, device, creation, b, id }) {
    const value = 10 + model.parents.size;
    const content = { ...RUNS[0].row.tuning, stagePoints: value };
    const old = b % 5 > 0 ? creation : undefined;
    await (old
      ? reviseCreation(old.id, { content })
      : saveDraft({ kind: 'tuning', game: egg.info.id, name: id, content }));
    model.parents.set(value, old && editOf(old));
    device.edits.add(value);
  },
  async renameCreation({ device, creation, id }) {
    if (!creation) return;
    await reviseCreation(creation.id, { name: id });
    device.changed.push(['creations', creation.id, 'name']);
  },
  async deleteCreation({ model, device, creation }) {
    if (creation) await deleteCreation(creation.id);
    const left = await editsHere(model);
    device.edits = new Set([...device.edits].filter((edit) => left.has(edit)));
  },
  async playTurn({ device, player, other, a, b, id }) {
    const entries = [player, other].map(({ id: playerId, name }) => ({ playerId, name, handicap: 'novice' }));
    if ((await db.cups.count()) === 0)
      await addCup(createCup(id, entries, [{ info: egg.info, mode: egg.info.modes[0] }]));
    const cup = pick(await db.cups.toArray(), a);
    const seat = cup.events[0].turns.findIndex(({ result }) => !result);
    if (seat < 0) return;
    const { outcome, score, ticks } = await play(device, player, b, turnId({ cup: cup.id, event: 0, seat }));
    await changeCup(cup.id, ({ events }) => void (events[0].turns[seat].result = { outcome, score, ticks }));
    device.turns.push([cup.id, seat]);
  },
  async sendBests({ model, player, runs }) {
    const [best] = runs.filter(({ playerId }) => playerId === player.id).toSorted((x, y) => y.score - x.score);
    if (!best) return;
    await send(model, player, best, async () => {
      const { code } = await packBests(player);
      return async () => addToBoards(await openBests(code), true);
    });
  },
  async sendRun({ model, players, run }) {
    if (!run) return;
    const player = findPlayer(players, run.playerId);
    const name = player?.name ?? run.playerName;
    await send(model, player, run, async () => {
      const code = encodeCode(packRun(egg.game, await loadRun(run.id), name));
      return async () => addToBoards([await openCheckedChallenge(code)]);
    });
  },
  async addLink({ model, device, runs, a }) {
    const link = pick(model.links, a);
    if (!link) return;
    const { holder } = await link.add();
    // Whatever ids the sender has had, one friend at most has runs under them, and none if the sender plays here.
    const isSender = (person) => idsOf(person).some((id) => link.ids.includes(senderIn(id)));
    const most = (await allPlayers()).some(isSender) ? 0 : 1;
    expect((await allFriends()).filter(isSender).length).toBeLessThanOrEqual(most);
    const now = await db.runs.toArray();
    const dates = now.map(({ date }) => date);
    const hasAsGood = now.some(({ playerId, score }) => playerId === holder.id && score >= link.run.score);
    expect(dates.includes(link.run.date) || hasAsGood).toBe(true);
    // Only a friend's own newer best may replace one of theirs.
    const ids = idsOf(holder);
    for (const run of runs) if (run.sentAsBest && ids.includes(run.playerId)) device.runs.delete(run.date);
    for (const date of dates) device.runs.add(date);
  },
  renameFriend: ({ friends, name, a }) => friends.length > 0 && renameFriend(pick(friends, a), name),
  async mergeFriends({ model, friends, a, b }) {
    const [from, into, log, before] = [pick(friends, a), pick(friends, b), [], await view()];
    if (from === into) return;
    await mergeFriends(log, from, into);
    expect(await allFriends()).toHaveLength(friends.length - 1);
    if (a % 2) return sayAreOne(model, ...[from, into].map(asSender));
    await revert(log);
    expect(await view()).toEqual(before);
  },
  export: async ({ model }) => model.files.push(await exported()),
  import: ({ model, device, a }) => model.files.length > 0 && take(device, pick(model.files, a)),
  async copyFrom({ model, device, on, b }) {
    await turnTo(model, (on + 1 + (b % 2)) % 3);
    const file = await exported();
    await turnTo(model, on);
    await take(device, file);
  },
  async undo({ model, device }) {
    const of = await lastImport();
    if (!of) return;
    const changed = () =>
      Promise.all(device.changed.map(async ([table, id, field]) => (await db[table].get(id))?.[field]));
    const before = await changed();
    await undoImport(of);
    for (const [i, value] of (await changed()).entries()) if (before[i] !== undefined) expect(value).toBe(before[i]);
    const [dates, edits] = [(await db.runs.toArray()).map(({ date }) => date), await editsHere(model)];
    for (const date of device.brought.runs) if (!dates.includes(date)) device.runs.delete(date);
    for (const edit of device.brought.edits) if (!edits.has(edit)) device.edits.delete(edit);
  },
  async importAndUndo({ model, device, a }) {
    if (model.files.length === 0) return;
    const [of, before] = [startImport(), await view()];
    await importBackup(openBackup(JSON.parse(pick(model.files, a).text)), of);
    if ((await lastImport())?.id !== of.id) return expect(await view()).toEqual(before);
    await undoImport(of);
    Object.assign(device, { brought: undefined, changed: [] });
    expect(await view()).toEqual(before);
  },
};

async function expectSound(model, device) {
  const [runs, players, friends] = [await db.runs.toArray(), roster(await allPlayers()), await allFriends()];
  expect(byText(runs.map(({ date }) => date))).toEqual(byText([...device.runs]));
  const edits = await editsHere(model);
  expect([...device.edits].filter((edit) => !edits.has(edit))).toEqual([]);
  expect(runs.filter(({ playerId }) => ![...players, ...friends].some(({ id }) => id === playerId))).toEqual([]);
  const ids = [...players.flatMap(idsOf), ...friends.flatMap(idsOf).filter(isFirm).map(senderIn)];
  expect(ids).toEqual([...new Set(ids)]);
  for (const { id, aliases = [] } of [...players, ...friends.map(asSender)])
    for (const alias of aliases) expect(model.people.get(id)).toContain(alias);
  for (const [cup, seat] of device.turns) expect((await db.cups.get(cup))?.events[0].turns[seat].result).toBeTruthy();
  expect(await talliesAreStale()).toBe(false);
}

async function act(model, kind, { on, a, b }) {
  vi.advanceTimersByTime(1000);
  const device = await turnTo(model, on);
  const { all: players } = usePlayers.getState();
  const runs = (await db.runs.toArray()).toSorted((x, y) => x.date - y.date);
  const creation = pick(
    (await db.creations.toArray()).toSorted((x, y) => editOf(x) - editOf(y)),
    a,
  );
  const people = { players, player: pick(players, a), other: pick(players, b), named: pick(players.slice(1), a) };
  const things = { runs, run: pick(runs, a), creation, friends: await allFriends(), name: pick(NAMES, b) };
  await ACTIONS[kind]({ model, device, on, a, b, id: `id${Date.now() / 1000}`, ...people, ...things });
  await expectSound(model, device);
}

const [THERE, BACK] = [
  ['copyFrom', 1, { b: 1 }],
  ['copyFrom', 0, { b: 0 }],
];
const sending = (a) => [
  ['play', 0, { a }],
  ['sendBests', 0, { a }],
  ['addLink', 1, { a: -1 }],
];

/** What chance alone would seldom bring about. A step is an action, on this device or the next, and any fixed choices. */
// prettier-ignore
const STORIES = {
  oneTurnTwice: [['playTurn', 0], THERE, ['playTurn', 0], ['playTurn', 1], BACK],
  oneCreationTwice: [['edit', 0], THERE, ['edit', 0], ['edit', 1], BACK],
  ownBestsBack: [['sign', 0], THERE, ...sending(1)],
  renameAndUndo: [['sign', 0], THERE, ['choose', 0, { a: 1 }], THERE, ['rename', 1, { a: 0, b: 3 }], ['undo', 1]],
  sendAsTwoAndOne: [['sign', 0, { b: 2 }], ['sign', 0, { b: 3 }], ...sending(1), ...sending(2), ['merge', 0, { a: 0, b: 2 }], ...sending(1)],
};

const command = (kind) =>
  record({ on: nat(2), a: nat(11), b: nat(11) }).map(({ on, a, b }) => ({
    check: () => true,
    toString: () => `${kind}(${on}, ${a}, ${b})`,
    async run(model) {
      for (const [action, next, fixed] of STORIES[kind] ?? [[kind, 0]])
        await act(model, action, { on: (on + next) % 3, a, b, ...fixed });
    },
  }));

const OFTEN = ['play', 'sign', 'edit', 'playTurn', 'sendBests', 'addLink', 'addLink', 'copyFrom', 'copyFrom', 'undo'];

async function holds(script) {
  vi.setSystemTime(1_800_000_000_000);
  let drawn = 0;
  vi.spyOn(crypto, 'getRandomValues').mockImplementation(
    (bytes) => (new DataView(bytes.buffer).setUint32(0, Math.imul(++drawn, 0x9e3779b1)), bytes),
  );
  await Promise.all(db.tables.map((table) => table.clear()));
  const model = newModel();
  await asyncModelRun(() => ({ model, real: {} }), script);
  // Numbering a name is itself a change to pass on, so it takes more than one round.
  const seen = [];
  for (const from of [0, 1, 2, 0, 1, 2, 0]) {
    await turnTo(model, from);
    const file = await exported();
    const device = await turnTo(model, (from + 1) % 3);
    await take(device, file);
    await expectSound(model, device);
    seen[(from + 1) % 3] = await view();
  }
  expect(seen).toEqual([seen[0], seen[0], seen[0]]);
}

test('three devices lose no run or edit, double nobody, and agree once they have exchanged everything', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const scripts = commands([...Object.keys({ ...ACTIONS, ...STORIES }), ...OFTEN].map(command), {
    maxCommands: 40,
    size: 'max',
  });
  await assert(asyncProperty(scripts, holds), { seed: 26, numRuns: process.env.HIGHWATER_LONG ? 400 : 20 });
}, 1_200_000);
