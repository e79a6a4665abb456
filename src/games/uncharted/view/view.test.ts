import { expect, test } from 'vitest';
import { startRun, stepRun } from '../../../sim/run';
import { currentPreset } from '../../../sim/tuning';
import { game } from '../index';
import { rollMonsters } from '../monsters';
import { HIT_RADIUS_PX, LAIR, MOORING, SHUDDER_TICKS, SINK_TICKS, WATERLINE_Y } from '../state';
import { MONSTER_SCALE } from './fight';
import { FRAME, toView } from './framing';
import { captainName, lookParts, outfitOf } from './look';
import { isBlinking } from './monster';
import { BODY, traitsOf } from './monster-body';
import { islandName } from './names';
import { sinkingPose } from './sinking';

const MONSTERS = Array.from({ length: 40 }, (_, i) => rollMonsters(`view ${i}`, 7, true)).flat();

test('eyes close for 8 ticks in every 220', () => {
  const shut = Array.from({ length: 440 }, (_, clock) => clock).filter(isBlinking);
  expect(shut).toHaveLength(16);
  expect([shut[7] - shut[0], shut[8] - shut[0]]).toEqual([7, 220]);
});

test('a monster’s face follows from its roll alone, and differs from the others’', () => {
  const faces = () => MONSTERS.map((monster) => JSON.stringify(traitsOf(structuredClone(monster))));
  expect(faces()).toEqual(faces());
  expect(new Set(faces()).size).toBe(MONSTERS.length);
});

test('a beaten monster shudders for 24 ticks, keels to either side, and only ever goes down, until it is under', () => {
  const sides = new Set();
  for (const monster of MONSTERS) {
    const poses = Array.from({ length: SINK_TICKS + 1 }, (_, ticks) => sinkingPose(monster, ticks));
    expect(poses.findLastIndex(({ x }) => x !== 0)).toBe(23);
    expect(poses.findIndex(({ radians }) => radians !== 0)).toBe(SHUDDER_TICKS + 1);
    expect(poses.every(({ y }, i) => y >= (poses[i - 1]?.y ?? 0))).toBe(true);
    expect(LAIR.y + poses.at(-1).y - BODY.y * MONSTER_SCALE).toBeGreaterThan(WATERLINE_Y);
    sides.add(Math.sign(poses.at(-1).radians));
  }
  expect(sides).toEqual(new Set([-1, 1]));
});

test('every choice of captain and flag gives another outfit, and an unknown one gives the default', () => {
  const others = lookParts.flatMap(({ id, choices = [] }) => choices.slice(1).map((choice) => ({ [id]: choice.id })));
  expect(new Set([{}, ...others].map((look) => JSON.stringify(outfitOf(look)))).size).toBe(others.length + 1);
  expect(outfitOf({ hat: 'constructor', coat: 'url(x)' })).toEqual(outfitOf({}));
});

test('a shipwreck names the victor, the captain and the island, even without a replay', () => {
  const state = game.start({ mode: 'expedition', seed: 'words', tuning: currentPreset(game.tuning, 'normal') });
  const { cause } = game.result.words({ outcome: 'lost', state, stats: { beaten: 2 } }, { name: ' Ada ' });
  expect(cause).toBe(`Slurra Mast Snapper sank Captain Ada at ${islandName(state.chart.islands[3])}, island 4 of 8.`);
});

test.each([
  ['Hook', 'Captain Hook'],
  ['Captain Hook', 'Captain Hook'],
  [' captain Hook', 'Captain Hook'],
  ['Cap’n Flint', 'Cap’n Flint'],
  ['Captainsson', 'Captain Captainsson'],
  ['  ', 'Captain Marlow'],
])('“%s” is addressed as “%s”', (name, words) => expect(captainName({ name })).toBe(words));

test('the upright frame never crops the monster’s body or loses the ship', () => {
  const run = startRun(game, { mode: 'expedition', seed: 'frame', tuning: currentPreset(game.tuning, 'hard') });
  const { state } = run;
  const [styles, edges] = [new Set(), []];
  while (!state.outcome) {
    stepRun(run, game.bot(state));
    if (state.phase !== 'fight') continue;
    styles.add(state.fight.style);
    const { x } = toView({ x: state.fight.x, y: LAIR.y }, state);
    edges.push(x - HIT_RADIUS_PX, x + HIT_RADIUS_PX, toView({ x: state.shipX, y: MOORING.y }, state).x);
  }
  expect(styles).toContain('diver');
  expect(edges.filter((x) => x < 0 || x > FRAME.width)).toEqual([]);
});
