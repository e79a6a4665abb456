import { describe, expect, test } from 'vitest';
import { Button, IDLE, pointAt, Pointer, toInput } from '../../sim/input';
import { createRandom, randomBetween } from '../../sim/random';
import { currentPreset } from '../../sim/tuning';
import { bot } from './bot';
import { bossHits, dealWave } from './dealing';
import { logic } from './logic';
import { start, step } from './rules';
import { accuracy, inField, KINDS, multiplier, newEnemy, WEAPONS } from './state';
import { tuning } from './tuning';

const SEEDS = Array.from({ length: 20 }, (_, i) => `seed ${i}`);
const FIRE = toInput({ held: Button.action });

const begin = (mode, seed = 'test', change = {}) =>
  start({ mode, seed, tuning: { ...currentPreset(tuning, 'normal'), ...change } });

function play(state, ticks = 1, input = IDLE) {
  const cues = [];
  for (let i = 0; i < ticks; i++)
    step(state, typeof input === 'function' ? input(state) : input, (cue) => cues.push(cue));
  return cues;
}

function place(state, kind, x, y, rest = {}) {
  const enemy = { ...newEnemy(kind, x, y, createRandom('test', kind)), ...rest };
  state.enemies.push(enemy);
  return enemy;
}

/** Waves, held in its first wave by one harmless enemy in a corner. */
function range() {
  const state = begin('waves');
  state.wave = 1;
  place(state, 'drone', 10, 10);
  return state;
}

function shoot(state) {
  play(state, 1, FIRE);
  while (state.bullets.length > 0) play(state);
}

const hitShip = (state) => {
  state.shots.push({ x: state.ship.x, y: 490, vx: 0, vy: 4, by: 'drone' });
  return play(state);
};

describe('the original', () => {
  test('the ship starts at (400, 500), and every device moves it 8 px a tick within the field', () => {
    for (const input of [
      toInput({ held: Button.right }),
      toInput({ stickX: 16, stickY: 16 }),
      pointAt(5000, 0),
      toInput({ pointer: Pointer.drag, pointerX: 900 }),
    ]) {
      const state = begin('target-practice');
      expect(state.ship).toMatchObject({ x: 400, y: 500 });
      play(state, 3, input);
      expect(state.ship).toMatchObject({ x: 424, y: 500 });
      play(state, 99, input);
      expect(state.ship.x).toBe(772);
    }
  });

  test.each([Button.action, Button.pointer])('held fire keeps one bullet flying, at 36 px a tick (%i)', (held) => {
    const state = begin('target-practice');
    const input = toInput({ held });
    play(state, 1, input);
    const { y } = state.bullets[0];
    play(state, 5, input);
    expect(state.bullets).toMatchObject([{ x: 400, y: y - 180 }]);
    expect(play(state, 30, input).filter((cue) => cue.type === 'fire')).toHaveLength(2);
  });

  test('a hit removes enemy and bullet, and scores 1', () => {
    const state = begin('survival');
    place(state, 'scout', 400, 400);
    play(state, 2, FIRE);
    expect(state).toMatchObject({ score: 1, enemies: [], bullets: [] });
  });

  test('enemies enter every 45 ticks, from either side, in 200 lanes and at ten speeds', () => {
    const seen = [];
    for (const seed of SEEDS) {
      const state = begin('target-practice', seed);
      while (!state.outcome) {
        play(state);
        for (const enemy of state.enemies) if (enemy.age === 0) seen.push({ ...enemy, tick: state.tick });
      }
    }
    expect(seen.map(({ tick }) => tick)).toEqual(seen.map((_, i) => ((i % 80) + 1) * 45));
    expect(new Set(seen.map(({ x, vx }) => `${x} ${Math.sign(vx)}`))).toEqual(new Set(['-50 1', '850 -1']));
    expect(seen.filter(({ vx }) => vx > 0).length / seen.length).toBeCloseTo(0.5, 1);
    const lanes = seen.map(({ y }) => y - KINDS.scout.radius);
    expect([Math.min(...lanes), Math.max(...lanes), lanes.every(Number.isInteger)]).toEqual([0, 199, true]);
    expect(new Set(seen.map(({ vx }) => Number(Math.abs(vx).toFixed(6))))).toEqual(
      new Set([4, 4.4, 4.8, 5.2, 5.6, 6, 6.4, 6.8, 7.2, 7.6]),
    );
  });

  test('an enemy is dropped 50 px beyond the far edge', () => {
    const state = begin('target-practice');
    place(state, 'scout', 845, 50, { vx: 5 });
    place(state, 'scout', -45, 50, { vx: -5 });
    play(state);
    expect(state.enemies).toHaveLength(2);
    play(state);
    expect(state.enemies).toEqual([]);
  });

  test('in Survival an enemy fires on 1.22% of ticks, straight down at 4 px a tick', () => {
    const state = begin('survival');
    state.graceTicks = 1e9;
    let chances = 0;
    let shots = 0;
    const speeds = new Set();
    for (let i = 0; i < 60_000; i++) {
      shots += play(state).filter((cue) => cue.type === 'enemyFire').length;
      chances += state.enemies.filter(inField).length;
      if (i % 50 === 0) for (const { vx, vy } of state.shots) speeds.add(`${vx},${vy}`);
    }
    expect((100 * shots) / chances).toBeCloseTo(1.22, 1);
    expect([...speeds]).toEqual(['0,4']);
  });

  test('one hit ends Survival, with the burst where the ship stood', () => {
    const state = begin('survival');
    play(state, 20, pointAt(333, 0));
    expect(hitShip(state)).toMatchObject([{ type: 'shipLost', x: 333, y: 500 }]);
    expect(state.outcome).toBe('lost');
  });

  test('Target Practice has no return fire, and is won after exactly 3,600 ticks', () => {
    const state = begin('target-practice');
    expect(play(state, 3599).filter((cue) => cue.type === 'enemyFire')).toEqual([]);
    expect(state.outcome).toBeNull();
    play(state);
    expect(state.outcome).toBe('won');
  });

  test('accuracy leaves out shots at an empty sky', () => {
    const state = begin('target-practice');
    shoot(state);
    place(state, 'scout', 400, 400);
    place(state, 'scout', 100, 100);
    shoot(state);
    shoot(state);
    expect(accuracy(state)).toBe(50);
  });
});

describe('waves', () => {
  test('the first four bring five kinds in formation, and every fifth brings a tougher boss', () => {
    for (const seed of SEEDS) {
      const kinds = (wave) => dealWave({ ...begin('waves', seed), wave }).map((enemy) => enemy.kind);
      expect([1, 2, 3, 4].flatMap(kinds)).toEqual(
        expect.arrayContaining(['drone', 'diver', 'aimer', 'splitter', 'shielded']),
      );
      expect(Array.from({ length: 16 }, (_, i) => i + 1).filter((wave) => kinds(wave).includes('boss'))).toEqual([
        5, 10, 15,
      ]);
    }
    expect([5, 10].map((wave) => bossHits({ ...begin('waves'), wave }))).toEqual([60, 80]);
  });

  test('shots speed up along the level curve', () => {
    const speeds = [1, 20, 39].map((wave) => {
      const state = Object.assign(begin('waves'), { wave });
      place(state, 'drone', 400, 100, { flight: 'hold' });
      while (state.shots.length === 0 && state.tick < 1200) play(state);
      return state.shots[0].vy.toFixed(1);
    });
    expect(speeds).toEqual(['3.6', '6.2', '8.8']);
  });

  test('a shielded enemy takes three hits, and a splitter leaves two shards', () => {
    const state = range();
    place(state, 'shielded', 400, 300);
    place(state, 'splitter', 400, 100);
    const scores = [1, 2, 3, 4].map(() => (shoot(state), state.score));
    expect(scores).toEqual([0, 0, 40, 60]);
    expect(state.enemies.map((enemy) => enemy.kind)).toEqual(['drone', 'shard', 'shard']);
  });

  test.each([
    ['aimer', false],
    ['diver', true],
  ])('the %s finds a ship that stands still', (kind, rammed) => {
    const state = range();
    state.ship.x = state.ship.aimX = 250;
    place(state, kind, 400, 100, { flight: 'hold', windUp: 5 });
    play(state, 150);
    expect(state.blow).toMatchObject({ by: kind, rammed });
  });

  test('there are three lives, with two seconds of safety after a hit, and a shield takes one hit', () => {
    const state = range();
    state.pickUps.push({ x: 400, y: 480, gift: 'shield' });
    const lives = [1, 2, 3, 4].map(() => {
      hitShip(state);
      hitShip(state);
      play(state, 119);
      return state.lives;
    });
    expect([lives, state.outcome]).toEqual([[3, 2, 1, 0], 'lost']);
  });

  test('a life is given back, but never beyond the first count', () => {
    const state = range();
    hitShip(state);
    state.pickUps.push({ x: 400, y: 480, gift: 'life' }, { x: 400, y: 480, gift: 'life' });
    play(state);
    expect(state.lives).toBe(3);
  });

  test.each(WEAPONS)('%s lifts the one-bullet rule for eight seconds, and its misses are free', (gift) => {
    const state = range();
    place(state, 'drone', 400, 400, { gift });
    shoot(state);
    while (state.pickUps.length > 0) play(state);
    play(state, 10, FIRE);
    expect(state.bullets.length).toBeGreaterThan(1);
    play(state, 469, FIRE);
    expect(state).toMatchObject({ weapon: gift, misses: 0 });
    play(state);
    expect(state.weapon).toBeNull();
  });

  test('a weapon is lost with a life, but not with a shield', () => {
    const state = range();
    state.pickUps.push({ x: 400, y: 480, gift: WEAPONS[0] }, { x: 400, y: 480, gift: 'shield' });
    play(state);
    hitShip(state);
    play(state, 120);
    expect(state).toMatchObject({ weapon: WEAPONS[0], shielded: false, lives: 3 });
    hitShip(state);
    expect(state).toMatchObject({ weapon: null, lives: 2 });
  });

  test('six hits raise the multiplier, up to five; misses lower it, and a lost life resets it', () => {
    const state = range();
    for (let i = 0; i < 36; i++) {
      place(state, 'drone', 400, 400);
      shoot(state);
    }
    expect(state.score).toBe(60 * (1 + 2 + 3 + 4 + 5 + 5));
    expect([1, 2, 3].map(() => (shoot(state), multiplier(state)))).toEqual([5, 5, 4]);
    hitShip(state);
    expect(multiplier(state)).toBe(1);
  });
});

describe('never', () => {
  test('a bullet passes through an enemy, or kills two', () => {
    const random = createRandom('paths', 'test');
    for (let i = 0; i < 400; i++) {
      const state = begin('target-practice', 'test', { bulletSpeed: i % 2 ? 60 : 36 });
      // It only grazes them, so that no tick need end with the bullet inside either.
      const y = randomBetween(random, 30, 400);
      const far = place(state, 'scout', 425.5, y - randomBetween(random, 0.1, 10));
      place(state, 'scout', 425.5, y);
      shoot(state);
      expect(state.score).toBe(1);
      expect(state.enemies).toEqual([far]);
    }
  });

  test('a bullet passes through a boss’s wing', () => {
    for (let offset = -124; offset <= 124; offset += 4) {
      const state = range();
      const boss = place(state, 'boss', 400 + offset, 130, { hitsLeft: 9 });
      shoot(state);
      expect(boss.hitsLeft).toBe(8);
    }
  });

  test.each(['survival', 'waves'])('a dead enemy stays in the list, or a hidden one fires (%s)', (mode) => {
    const faults = [];
    let shots = 0;
    for (const seed of SEEDS) {
      const state = begin(mode, seed, { fireRate: 4, startFire: 6 });
      state.graceTicks = 1e9;
      for (let i = 0; i < 2400; i++) {
        const before = [...state.enemies];
        for (const cue of play(state, 1, bot).filter(({ type }) => type === 'enemyFire')) {
          shots++;
          if (
            !inField(cue) ||
            !before.some((enemy) => enemy.age > 0 && inField(enemy) && Math.abs(enemy.x - cue.x) < 97)
          )
            faults.push(cue);
        }
        faults.push(...state.enemies.filter((enemy) => enemy.hitsLeft <= 0));
      }
      expect(state.kills).toBeGreaterThan(20);
    }
    expect(faults).toEqual([]);
    expect(shots).toBeGreaterThan(1000);
  });

  test.each(['survival', 'waves'])('the ship is safe at an edge, firing or not (%s)', (mode) => {
    SEEDS.forEach((seed, i) => {
      const state = begin(mode, seed);
      const input = toInput({ held: (i % 2 ? Button.left : Button.right) | (i % 4 < 2 ? Button.action : 0) });
      while (!state.outcome && state.tick < 18_000) play(state, 1, input);
      expect(state.outcome, seed).toBe('lost');
    });
  });

  test.each(['survival', 'target-practice', 'waves'])('score or spawns go on after the end (%s)', (mode) => {
    for (const seed of SEEDS) {
      const state = begin(mode, seed);
      while (!state.outcome && state.tick < 18_000) play(state, 1, FIRE);
      expect(state.outcome).not.toBeNull();
      const before = { score: state.score, stats: logic.stats(state) };
      const known = new Set(state.enemies);
      for (let i = 0; i < 6; i++) {
        expect(play(state, 50, FIRE)).toEqual([]);
        expect(state.enemies.every((enemy) => known.has(enemy))).toBe(true);
      }
      expect({ score: state.score, stats: logic.stats(state) }).toEqual(before);
    }
  });

  test('what a player does changes the enemies that a rival meets', () => {
    const [idle, busy] = [IDLE, bot].map((input) => {
      const state = Object.assign(begin('survival'), { graceTicks: 1e9 });
      return Array.from(
        { length: 30 },
        () => (play(state, 45, input), { ...state.enemies.at(-1), random: [...state.enemies.at(-1).random] }),
      );
    });
    expect(busy).toEqual(idle);
  });
});
