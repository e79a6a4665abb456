import { linkTo, LONG_LINK, packRun } from '../../src/app/exchange/links';
import { createRandom, randomPick } from '../../src/sim/random';
import { currentPreset, DIFFICULTIES } from '../../src/sim/tuning';
import { loadGames } from '../tools/games';
import { backupOf, botRun, importFile, playerRecord } from '../tools/runs';
import { expect, expectPhase, stored, test } from './arcade';
import { controlFrames } from './frames';

// A monkey that plays as a family does. It keeps its own account of every run that starts: whose it is, at which
// difficulty, and how far it was seen to get. At the end the database must agree.

const ROUNDS = process.env.HIGHWATER_LONG ? 5 : 1;
const ACTS = 24;
const EGG = 'crack-the-egg';
const OWN = { Ann: { difficulty: 'hard', speed: 100 }, Bo: { difficulty: 'gentle', speed: 70 } };
const NAMES = Object.keys(OWN);

// A suggestion that a stray tap accepted would change a player's difficulty.
const games = { [EGG]: { declined: DIFFICULTIES }, flappy: { declined: DIFFICULTIES } };
const players = NAMES.map((name) => playerRecord(name, name, { ...OWN[name], games }));
const turns = NAMES.map((name) => ({ difficulty: OWN[name].difficulty }));
const cup = {
  v: 1,
  id: 'abc',
  date: 1,
  updated: 1,
  entrants: NAMES.map((name) => ({ playerId: name, name, handicap: 'novice' })),
  events: Array.from({ length: 7 }, (_, i) => ({ game: EGG, mode: 'classic', rankBy: 'score', seed: `${i}`, turns })),
};

const [egg] = await loadGames([EGG]);
const { link: challenge } = linkTo(packRun(egg.game, botRun(egg, { difficulty: 'easy' }), 'Cy'), '', LONG_LINK);

const KINDS = {
  'a plain run': 'games/flappy/play',
  'an encore': `games/${EGG}/play?mode=rush-hour`,
  'a daily': 'games/flappy/play?daily=today',
  'a race': `games/${EGG}/play?difficulty=easy&bot=novice`,
  'a challenge': challenge.split('#/')[1],
  'a test in the workshop': `workshop/${EGG}`,
  practice: `games/${EGG}/play?practice=start`,
  'a cup': 'cup/abc',
  'side by side': `games/${EGG}/side-by-side`,
};

/** A race, a challenge, a daily and a workshop's draft set the difficulty for everybody. Easy is nobody's own. */
function fixedBy(hash) {
  if (/daily=/.test(hash)) return /difficulty=gentle/.test(hash) ? 'gentle' : 'normal';
  return /bot=|challenge=|=draft|test=custom|=easy/.test(hash) ? 'easy' : undefined;
}

const WAYS_ON =
  /^(Resume|Resume run|Accept challenge|Play again|Next turn|Take seats|Test play|Go back 3 seconds|Side by side)$/;

test.use({ hasTouch: true, viewport: { width: 860, height: 700 }, reducedMotion: 'reduce' });

/** A run claims a lock as it starts. This notes each, with the player last chosen, where a reload leaves it. */
function noteStarts() {
  // Back can reach the blank page, which has none.
  if (!navigator.locks) return;
  const request = navigator.locks.request.bind(navigator.locks);
  navigator.locks.request = (name, ...rest) => {
    const id = `run ${name.split('journal:')[1]}`;
    sessionStorage[id] ??= JSON.stringify({ hash: location.hash, chosen: sessionStorage.chosen });
    return request(name, ...rest);
  };
}

async function look() {
  const { held } = await navigator.locks.query();
  const ticks = [...document.querySelectorAll('[data-phase] [data-stat=ticks], .arena [data-stat=ticks]')];
  return {
    phase: document.querySelector('.replay') ? undefined : document.querySelector('[data-phase]')?.dataset.phase,
    live: held.map(({ name }) => name.split('journal:')[1]),
    ticks: Math.min(...ticks.map((each) => Number(each.dataset.value)), 1e9) % 1e9,
    fault: /Something went wrong.*|hit a fault.*|not saved\. .*/.exec(document.body.textContent)?.[0],
  };
}

for (const [kind, route] of Object.entries(KINDS))
  for (let round = 0; round < ROUNDS; round++)
    test(`${kind === 'a plain run' ? '' : '@stress, '}in ${kind}, monkey ${round} loses no run, and saves none under the wrong player or difficulty`, async ({
      page,
      baseURL,
    }) => {
      const random = createRandom(`${kind} ${round}`, 'family');
      const clock = await controlFrames(page);
      await page.addInitScript(noteStarts);
      await importFile(page, backupOf([], { players, cups: [cup] }));
      const draft = JSON.stringify({ name: '', content: currentPreset(egg.game.tuning, 'easy') });
      await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`highwater:draft:${EGG}:tuning`, draft]);
      const reached = new Map();
      const done = [];
      let wasPlayed = false;
      const seen = async (locator) => (await locator.count()) > 0 && locator.first().isVisible();
      const press = (locator) =>
        locator
          .first()
          .click({ timeout: 1500 })
          .then(
            () => true,
            () => false,
          );
      const choose = (name) => page.evaluate((chosen) => (sessionStorage.chosen = chosen), name);
      async function note() {
        if (!page.url().startsWith(baseURL)) await page.goto('');
        const now = await page.evaluate(look);
        expect(now.fault, done.join()).toBeUndefined();
        wasPlayed ||= now.phase === 'playing';
        if (now.phase === 'playing') for (const id of now.live) reached.set(id, now.ticks);
        return now.phase;
      }
      async function changePlayer(name = randomPick(random, NAMES)) {
        if (await press(page.locator('.player-picker').getByRole('button', { name }))) await choose(name);
      }
      async function goOn() {
        if (await seen(page.getByText('Press now…')))
          for (const key of ['w', 'ArrowUp']) await page.keyboard.press(key);
        for (const name of NAMES)
          if (await seen(page.getByRole('checkbox', { name }))) await page.getByRole('checkbox', { name }).check();
        const ways = page.getByRole('button', { name: WAYS_ON }).or(page.getByRole('link', { name: WAYS_ON }));
        const way = randomPick(
          random,
          [...(await ways.all()), page.locator('[data-offer]')].slice(0, Math.max(1, await ways.count())),
        );
        const href = await way.evaluateAll((all) => all[0]?.getAttribute('href'));
        const resumed = /resume=([^&]+)/.exec(href ?? '')?.[1];
        const owner =
          resumed &&
          !resumed.startsWith('cup') &&
          /Ann|Bo/.exec(await page.locator('.notice, .hall-now [role=status]').first().textContent())[0];
        if ((await seen(way)) && (await press(way)) && owner) await choose(owner);
        await page.locator('.countdown').waitFor({ state: 'detached' });
      }
      const acts = {
        async back() {
          const wasPlaying = (await note()) === 'playing';
          await page.goBack();
          // It may have ended by itself meanwhile.
          if (wasPlaying) await expect(page.locator('[data-phase=paused], [data-phase=over]')).toBeVisible();
        },
        reload: () => page.reload(),
        async tapOn() {
          for (let i = 0; i < 5; i++) {
            await page.touchscreen.tap(430, 400);
            await clock.ticks(24);
            await note();
            await page.waitForTimeout(150);
          }
        },
        wait: () => clock.ticks(300),
        async quit() {
          await page.keyboard.press('Escape');
          if ((await note()) === 'paused') await press(page.getByRole('button', { name: 'Quit' }));
        },
        changePlayer,
        goOn,
        start: () => page.goto(`#/${route}`),
      };
      const LIKELY = {
        ready: ['changePlayer', 'changePlayer', 'tapOn', 'tapOn', 'tapOn', 'goOn', 'reload'],
        playing: ['back', 'back', 'reload', 'tapOn', 'wait', 'quit'],
        paused: ['back', 'reload', 'goOn', 'goOn'],
        over: ['back', 'reload', 'tapOn', 'goOn'],
        elsewhere: ['goOn', 'goOn', 'goOn', 'goOn', 'start', 'back'],
        lost: ['start'],
      };

      await page.goto(`#/games/${EGG}/play`);
      await page.locator('.player-picker').waitFor();
      await changePlayer('Ann');
      await acts.start();
      for (let i = 0; i < ACTS; i++) {
        await page.waitForFunction(() => document.querySelector('.notices') && !document.querySelector('[aria-busy]'));
        await page.waitForTimeout(200);
        const phase = await note();
        const hasWay = await seen(page.getByText(WAYS_ON).or(page.getByText('Press now…')));
        done.push(randomPick(random, LIKELY[phase ?? (hasWay ? 'elsewhere' : 'lost')]));
        await acts[done.at(-1)]();
        await note();
      }

      await page.goto('#/settings');
      const started = (await page.evaluate(() => Object.entries(sessionStorage))).flatMap(([key, start]) =>
        key.startsWith('run ') ? [{ id: key.slice(4), ...JSON.parse(start) }] : [],
      );
      // Whatever is not saved must be waiting to be resumed.
      const offer = page.getByRole('link', { name: 'Resume run' });
      const areSaved = async () => (await stored(page, 'runs')).length >= started.length;
      for (;;) {
        await expect.poll(async () => (await areSaved()) || offer.isVisible(), done.join()).toBe(true);
        if (await areSaved()) break;
        await offer.click();
        await expectPhase(page, 'paused');
        const before = (await stored(page, 'runs')).length;
        await page.getByRole('button', { name: 'Quit' }).click();
        await expect.poll(async () => (await stored(page, 'runs')).length).toBeGreaterThan(before);
        await page.goto('#/settings');
      }
      const runs = await stored(page, 'runs');
      expect(new Set(runs.map(({ id }) => id)), done.join()).toEqual(new Set(started.map(({ id }) => id)));
      expect(started.filter(({ hash }) => hash.includes('practice='))).toEqual([]);
      expect(wasPlayed, done.join()).toBe(true);
      for (const { id, hash, chosen } of started) {
        const run = runs.find((each) => each.id === id);
        const playerId = id.startsWith('cup')
          ? NAMES[id.at(-1)]
          : hash.includes('side-by-side')
            ? run.playerId
            : chosen;
        const { speed, difficulty } = OWN[playerId];
        expect(run, `${done.join()} ${hash}`).toMatchObject({
          playerId,
          speed,
          difficulty: fixedBy(hash) ?? difficulty,
        });
        expect(run.ticks, done.join()).toBeGreaterThanOrEqual(reached.get(id) ?? 0);
      }
    });
