import { levelCurve } from '../../sim/formulas';
import type { Tuning, TuningSheet } from '../../sim/tuning';

/** The ramps run to this wave, and carry on past it, so that every run ends. */
const RAMP = { first: 1, last: 20 };

const crossing = ['survival', 'target-practice'];
const survival = ['survival'];
const waves = ['waves'];
const speed = { unit: 'pxPerTick', step: 0.1 } as const;
const fire = { unit: 'shotsPerSecond', step: 0.01 } as const;

const knobs = {
  shipSpeed: { ...speed, min: 3, max: 16 },
  bulletSpeed: { ...speed, min: 10, max: 60 },
  spawnTicks: { unit: 'ticks', min: 10, max: 180, step: 1, modes: crossing },
  slowestEnemy: { ...speed, min: 1, max: 12, modes: crossing },
  fastestEnemy: { ...speed, min: 1, max: 16, modes: crossing },
  fireRate: { ...fire, min: 0.015, max: 4, step: 0.005, modes: survival },
  shotSpeed: { ...speed, min: 2, max: 12, modes: survival },
  lives: { min: 1, max: 6, step: 1, modes: waves },
  startFire: { ...fire, min: 0.2, max: 8, modes: waves },
  lateFire: { ...fire, min: 1, max: 16, modes: waves },
  startShotSpeed: { ...speed, min: 2, max: 8, modes: waves },
  lateShotSpeed: { ...speed, min: 2, max: 14, modes: waves },
  bossHits: { unit: 'hits', min: 10, max: 150, step: 1, modes: waves },
  weaponSeconds: { unit: 'seconds', min: 2, max: 30, step: 0.5, modes: waves },
} as const;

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
  dials: {
    fast: ['slowestEnemy', 'fastestEnemy', 'spawnTicks'],
    muchTheyFire: ['fireRate', 'startFire', 'lateFire'],
    fastTheirShots: ['shotSpeed', 'startShotSpeed', 'lateShotSpeed'],
    strict: ['lives', 'bossHits', 'weaponSeconds'],
  },
  presets: {
    gentle: {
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
    easy,
    normal,
    hard,
  },
  ramps: [
    { from: 'startFire', to: 'lateFire', ...RAMP },
    { from: 'startShotSpeed', to: 'lateShotSpeed', ...RAMP },
  ],
  refuse(values, mode) {
    if (mode !== 'waves') {
      return values.fastestEnemy < values.slowestEnemy ? { id: 'slowFastest' } : null;
    }
    return values.lateFire < values.startFire || values.lateShotSpeed < values.startShotSpeed ? { id: 'fading' } : null;
  },
};
