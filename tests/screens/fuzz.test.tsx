import { readFileSync } from 'node:fs';
import { waitFor } from '@testing-library/react';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { openCheckedChallenge } from '../../src/app/exchange/challenge-check';
import { addToBoards, openBests } from '../../src/app/exchange/friends';
import { importBackup, startImport } from '../../src/app/exchange/importing';
import { packRun } from '../../src/app/exchange/links';
import { parseRequest } from '../../src/app/play/play-request';
import { resolveRequest } from '../../src/app/play/resolve-request';
import { openBackup } from '../../src/formats/backup';
import { parseBoardKey } from '../../src/formats/board-key';
import { packCode } from '../../src/formats/challenge-code';
import { isDay } from '../../src/formats/days';
import { Refusal } from '../../src/formats/refusal';
import { GUEST } from '../../src/formats/rows';
import { catalog } from '../../src/games/catalog';
import { pictureView } from '../../src/runtime/art';
import { db } from '../../src/storage/database';
import { talliesAreStale } from '../../src/storage/tallies';
import { matchLanguage } from '../../src/words/choosing';
import { fetchLanguage } from '../../src/words/loading';
import { fakeContext } from '../tools/fake-canvas';
import { backupOf } from '../tools/runs';
import { loadStopGame, loadStops } from '../tools/stops';
import { starRun } from '../tools/trail-runs';
import { close, open, runFrames, tidy } from './app';

// Whatever comes from outside is taken or refused by name, and no screen fails on what was taken.

const tries = (count) => ({ seed: 34, numRuns: process.env.HIGHWATER_LONG ? 12 * count : count, endOnFailure: true });
vi.setConfig({ testTimeout: 900_000 });

const [stop] = await loadStops(['pipe-organ']);
const stopRun = starRun(stop, { playerId: 'mira', playerName: 'Mira', look: { outfit: 'pig' } });

const TEXTS = [
  ...'constructor __proto__ toString guest friend: friend:guest guest-1 cup-a-9-9 today draft start'.split(' '),
  ...'stop- stop-constructor stop-pipe-organ stop-egg-lesson classic journey gentle custom normal.0'.split(' '),
  ...'2026-02-31 2026-99-99 0000-01-01 2026-03-14 -1 0 70 1e9 NaN % %E0 ../ <b> \ud800 \u202e 海'.split(' '),
  '',
  'x'.repeat(300),
];
const texts = fc.oneof({ arbitrary: fc.constantFrom(...TEXTS), weight: 5 }, fc.string({ unit: 'binary' }));
const values = fc.oneof(
  texts,
  fc.constantFrom(undefined, null, true, -1, 0, 0.5, 3, 99, 8.64e15, 1e300, [], {}, [null], [[]]),
  fc.array(texts, { maxLength: 2 }),
  fc.dictionary(texts, texts, { maxKeys: 2 }),
);

const pathsIn = (value) =>
  Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, part]) => [
    [key],
    ...pathsIn(part).map((path) => [key, ...path]),
  ]);

/** The sample as JSON would bring it, with a few of its parts replaced. */
function damaged(sample, most) {
  const paths = pathsIn(sample).filter((path) => path.length > 1 || !Array.isArray(sample[path[0]]));
  return fc.array(fc.tuple(fc.constantFrom(...paths), values), { minLength: 1, maxLength: most }).map((edits) => {
    const copy = structuredClone(sample);
    for (const [path, value] of edits.toSorted(([a], [b]) => b.length - a.length))
      path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
    return JSON.parse(JSON.stringify(copy));
  });
}

/** Holds that `take` throws nothing but refusals, and that the inputs met both fates. */
async function expectTakenOrRefused(inputs, count, take) {
  const fates = new Set();
  async function attempt(input) {
    try {
      await take(input);
      fates.add('taken');
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.message).not.toBe('');
      fates.add('refused');
    }
  }
  await fc.assert(fc.asyncProperty(inputs, attempt), tries(count));
  expect(fates).toEqual(new Set(['taken', 'refused']));
}

async function expectScreen(path) {
  open(path);
  await waitFor(() => {
    runFrames(1);
    expect(document.querySelector('h1')).not.toBeNull();
  });
  // A write waits for the screen's first reads.
  await db.transaction('rw', db.tables, () => db.deleted.get(''));
  await waitFor(() => {});
  expect(document.body.textContent, path).not.toMatch(/Something went wrong|Invalid Date/);
  close();
}

async function expectSoundRuns() {
  expect(await talliesAreStale()).toBe(false);
  for (const { board, daily } of await db.runs.toArray()) {
    expect(parseBoardKey(board)?.daily).toBe(daily);
    expect(daily === null || isDay(daily), daily).toBe(true);
  }
}

const queries = (names) =>
  fc.dictionary(fc.constantFrom(...names.split(' ')), texts, { maxKeys: 3 }).map((query) => new URLSearchParams(query));

test('play addresses', async () => {
  const names =
    'mode difficulty seed daily special speed mark practice tick turn bot rival challenge custom level like resume from test';
  await expectTakenOrRefused(fc.tuple(fc.constantFrom(...catalog), queries(names)), 600, ([info, query]) =>
    resolveRequest(info, parseRequest(info, query, GUEST), GUEST),
  );
});

test('the addresses of stops, boards, marks, days and players', async () => {
  const parts = texts.map((text) => encodeURIComponent(text.toWellFormed()));
  const keys = fc.tuple(parts, parts).map(([mode, day]) => `flappy~${mode}~normal.1~d${day}`);
  const addresses = fc.oneof(
    fc.tuple(fc.constantFrom('/trail/', '/players/', '/cup/', '/runs/', '/bests/'), parts),
    fc.tuple(fc.constant('/trail/pipe-organ?'), queries('difficulty speed mode from daily like')),
    fc.tuple(fc.constant('/daily?'), queries('day difficulty')),
    fc.tuple(fc.constant('/leaderboards/flappy?'), queries('mode difficulty player period after')),
    fc.tuple(fc.constant('/leaderboards/flappy?board=flappy~classic~normal.1~d'), parts),
    fc.tuple(fc.constant('/marks/'), keys, fc.constant('/gold')),
  );
  await fc.assert(
    fc.asyncProperty(addresses, (pieces) => expectScreen(pieces.join(''))),
    { ...tries(40), examples: [[['/leaderboards/flappy?board=flappy~classic~normal.1~d2026-99-99']]] },
  );
});

test('looks', async () => {
  const parts = fc.constantFrom(...'outfit name face skin hair hat coat field pattern trim emblem charge'.split(' '));
  for (const info of catalog) {
    const { hero } = (await info.load()).game.menu;
    const draw = (look) => expect(() => hero.draw(fakeContext(), pictureView(600, look, true))).not.toThrow();
    fc.assert(
      fc.property(fc.dictionary(parts, texts), (look) => void draw(look)),
      tries(20),
    );
  }
});

test('language tags', async () => {
  const subtags = fc.constantFrom(...'en EN pt zh ar BR TW Hans Hant 419 u x US@posix 1 constructor'.split(' '), '');
  const tags = fc.array(subtags, { maxLength: 4 }).map((parts) => parts.join('-'));
  const languages = vi.spyOn(navigator, 'languages', 'get');
  async function check(chosen, wanted) {
    expect(['en', 'pt-BR', 'zh-Hans', undefined]).toContain(
      matchLanguage(['en', 'pt-BR', 'zh-Hans'], [chosen, ...wanted]),
    );
    languages.mockReturnValue(wanted);
    expect(new Intl.Locale((await fetchLanguage('en')).locale).language).toBe('en');
  }
  await fc.assert(fc.asyncProperty(values, fc.array(tags), check), tries(300));
});

const { payload, replay } = packRun(await loadStopGame(stop), stopRun, 'Mira');
const sent = { ...payload, sender: 'mira', aliases: ['guest-1'], run: { ...payload.run, daily: '2026-03-14' } };

test('links', async () => {
  await expectTakenOrRefused(damaged(sent, 2), 200, async (content) =>
    addToBoards([await openCheckedChallenge(packCode(content, [replay]))]),
  );
  await expectSoundRuns();
  for (const path of ['/players', '/leaderboards', '/leaderboards/flappy?mode=stop-pipe-organ'])
    await expectScreen(path);
});

test('bests', async () => {
  const bests = [
    { ...sent, bytes: replay.length },
    { ...sent, run: { ...sent.run, id: 'bare' }, bytes: 0 },
  ];
  await expectTakenOrRefused(damaged({ bests }, 2), 150, async (content) =>
    addToBoards(await openBests(packCode(content, [replay])), true),
  );
  await expectSoundRuns();
});

test('backups, with their players, friends, cups and settings', async () => {
  const released = JSON.parse(readFileSync('tests/fixtures/backup-2.json', 'utf8'));
  const [player, other] = released.players;
  const sample = {
    ...released,
    runs: [...backupOf([stopRun]).runs, released.runs.find(({ daily }) => daily)],
    players: [
      { ...player, aliases: ['mira'], senders: ['guest-1'], apart: [other.id], dated: { speed: 1 } },
      { ...other, games: { flappy: { mode: 'journey', difficulty: 'easy', custom: 'x', look: { outfit: 'pig' } } } },
    ],
    friends: [{ v: 1, id: 'friend:noor', name: 'Noor', updated: 1, aliases: ['friend:guest-2'] }],
    settings: {
      calm: true,
      deadZone: 30,
      gameOptions: { aha: { x: true } },
      remaps: { flappy: { flap: { keys: ['KeyJ'] } } },
    },
  };
  const screens = [
    '/',
    '/players',
    '/trail',
    '/settings',
    '/leaderboards',
    `/cup/${released.cups[0].id}`,
    `/runs/${stopRun.row.id}`,
    '/games/flappy/play',
  ];
  await expectTakenOrRefused(fc.tuple(damaged(sample, 12), fc.constantFrom(...screens)), 40, async ([file, path]) => {
    await tidy();
    await importBackup(openBackup(file), startImport());
    await expectSoundRuns();
    await expectScreen(path);
  });
});

test.each(['2026-02-31', '0000-01-01'])(
  'a backup’s run of the day %s, which there never was, is refused',
  async (daily) => {
    const file = backupOf([{ ...stopRun, row: { ...stopRun.row, daily } }]);
    expect((await importBackup(openBackup(file), startImport())).refusals).toEqual([expect.stringContaining(daily)]);
  },
);
