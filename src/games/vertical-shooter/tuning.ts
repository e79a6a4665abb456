import { levelCurve } from '../../sim/formulas';
import type { Tuning, TuningSheet } from '../../sim/tuning';

/** The ramps run to this wave, and carry on past it, so that every run ends. */
const RAMP = { over: 'wave', first: 1, last: 20 };

const crossing = ['survival', 'target-practice'];
const survival = ['survival'];
const waves = ['waves'];
const speed = { unit: 'px a tick', step: 0.1 };
const fire = { unit: 'shots a second', step: 0.01 };

const knobs = {
  shipSpeed: { label: 'Ship speed', ...speed, min: 3, max: 16 },
  bulletSpeed: { label: 'Speed of your shots', ...speed, min: 10, max: 60 },
  spawnTicks: { label: 'An enemy enters every', unit: 'ticks', min: 10, max: 180, step: 1, modes: crossing },
  slowestEnemy: { label: 'Slowest enemy', ...speed, min: 1, max: 12, modes: crossing },
  fastestEnemy: { label: 'Fastest enemy', ...speed, min: 1, max: 16, modes: crossing },
  fireRate: { label: 'Each enemy fires', ...fire, min: 0.015, max: 4, step: 0.005, modes: survival },
  shotSpeed: { label: 'Speed of their shots', ...speed, min: 2, max: 12, modes: survival },
  lives: { label: 'Lives', unit: '', min: 1, max: 6, step: 1, modes: waves },
  startFire: { label: 'Wave 1 fires', ...fire, min: 0.2, max: 8, modes: waves },
  lateFire: { label: 'Wave 20 fires', ...fire, min: 1, max: 16, modes: waves },
  startShotSpeed: { label: 'Their shots in wave 1', ...speed, min: 2, max: 8, modes: waves },
  lateShotSpeed: { label: 'Their shots in wave 20', ...speed, min: 2, max: 14, modes: waves },
  bossHits: { label: 'The first boss takes', unit: 'hits', min: 10, max: 150, step: 1, modes: waves },
  weaponSeconds: { label: 'A weapon lasts', unit: 's', min: 2, max: 30, step: 0.5, modes: waves },
};

export type Knob = keyof typeof knobs;

const normal: Tuning<Knob> = {
  shipSpeed: 8,
  bulletSpeed: 36,
  spawnTicks: 45,
  slowestEnemy: 4,
  fastestEnemy: 7.6,
  fireRate: 0.73,
  shotSpeed: 4,
  lives: 3,
  startFire: 1,
  lateFire: 6,
  startShotSpeed: 3.6,
  lateShotSpeed: 6.2,
  bossHits: 60,
  weaponSeconds: 8,
};

const easy: Tuning<Knob> = {
  ...normal,
  spawnTicks: 40,
  slowestEnemy: 2.5,
  fastestEnemy: 5.2,
  fireRate: 0.18,
  shotSpeed: 3,
  lives: 5,
  startFire: 0.6,
  lateFire: 4,
  startShotSpeed: 3,
  lateShotSpeed: 5,
  bossHits: 45,
  weaponSeconds: 11,
};

const hard: Tuning<Knob> = {
  ...normal,
  slowestEnemy: 6.5,
  fastestEnemy: 11,
  fireRate: 3.2,
  shotSpeed: 8.5,
  startFire: 2.4,
  lateFire: 10,
  startShotSpeed: 4.6,
  lateShotSpeed: 8.5,
  bossHits: 75,
  weaponSeconds: 6,
};

export const atWave = (wave: number, min: number, max: number): number =>
  levelCurve(wave, { first: RAMP.first, last: RAMP.last, min, max });

export const tuning: TuningSheet<Knob> = {
  knobs,
  says: {
    gentle: 'Slow enemies that seldom fire.',
    easy: 'Slower enemies that fire less.',
    normal: 'Quick enemies, and steady fire.',
    hard: 'Fast enemies, and heavy fire.',
  },
  dials: [
    { label: 'How fast', knobs: ['slowestEnemy', 'fastestEnemy', 'spawnTicks'] },
    { label: 'How much they fire', knobs: ['fireRate', 'startFire', 'lateFire'] },
    { label: 'How fast their shots fly', knobs: ['shotSpeed', 'startShotSpeed', 'lateShotSpeed'] },
    { label: 'How strict', knobs: ['lives', 'bossHits', 'weaponSeconds'] },
  ],
  presets: {
    gentle: [
      {
        ...normal,
        spawnTicks: 38,
        slowestEnemy: 2.2,
        fastestEnemy: 3.2,
        fireRate: 0.015,
        shotSpeed: 2,
        lives: 6,
        startFire: 0.25,
        lateFire: 2.5,
        startShotSpeed: 2.05,
        lateShotSpeed: 3.6,
        bossHits: 25,
        weaponSeconds: 16,
      },
    ],
    easy: [easy],
    normal: [normal],
    hard: [hard],
  },
  ramps: [
    { label: 'Enemy fire', from: 'startFire', to: 'lateFire', ...RAMP },
    { label: 'Speed of their shots', from: 'startShotSpeed', to: 'lateShotSpeed', ...RAMP },
  ],
  refuse(values, mode) {
    if (mode !== 'waves') {
      return values.fastestEnemy < values.slowestEnemy ? 'The fastest enemy cannot be slower than the slowest.' : null;
    }
    return values.lateFire < values.startFire || values.lateShotSpeed < values.startShotSpeed
      ? 'The enemy’s fire would die away: wave 20 must fire at least as often, and as fast, as wave 1.'
      : null;
  },
};
