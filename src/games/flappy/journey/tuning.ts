import { ENCORE_KNOBS, ENCORE_SWITCHES, SWITCH } from '../../../sim/switches';
import { knobValue, type Tuning, type TuningSheet } from '../../../sim/tuning';

const knobs = {
  wideGap: { unit: 'px', min: 140, max: 280, step: 2 },
  narrowGap: { unit: 'px', min: 90, max: 220, step: 2 },
  spacing: { unit: 'px', min: 260, max: 420, step: 5 },
  speed: { unit: 'pxPerTick', min: 1.8, max: 4.2, step: 0.1 },
  hardening: { unit: 'percent', min: 0, max: 9, step: 0.5 },
  jumpHeight: { unit: 'px', min: 44, max: 80, step: 1 },
  gravity: { unit: 'pxPerTickSquared', min: 0.16, max: 0.5, step: 0.01 },
  chicks: { min: 1, max: 6, step: 1 },
} as const;

const laterKnobs = {
  duels: { ...SWITCH, whenAbsent: 0 },
  thorns: { unit: 'px', min: 0, max: 20, step: 1, whenAbsent: 0 },
  topMultiplier: { min: 2, max: 24, step: 1, whenAbsent: 24 },
  hatch: { min: 0, max: 6, step: 1, whenAbsent: 0 },
  pay: { unit: 'percent', min: 10, max: 100, step: 10, whenAbsent: 100 },
} as const;

export type Knob = keyof typeof knobs;

export const knob = (run: { tuning: Tuning }, id: keyof typeof laterKnobs): number =>
  knobValue({ knobs: laterKnobs }, run.tuning, id);

const second = { ...ENCORE_SWITCHES, duels: 1, topMultiplier: 8, pay: 50 };

const normal: Tuning<Knob> = {
  wideGap: 204,
  narrowGap: 120,
  spacing: 290,
  speed: 2.8,
  hardening: 6,
  jumpHeight: 60,
  gravity: 0.36,
  chicks: 2,
};

/** With fewer ticks than this from one pillar to the next, the steepest climb takes more than six flaps a second. */
const LEAST_TICKS_BETWEEN = 75;

export const tuning: TuningSheet = {
  knobs: { ...knobs, ...laterKnobs, ...ENCORE_KNOBS },
  presets: {
    gentle: {
      wideGap: 280,
      narrowGap: 214,
      spacing: 320,
      speed: 2.2,
      hardening: 0.5,
      jumpHeight: 54,
      gravity: 0.18,
      chicks: 6,
    },
    easy: { ...normal, wideGap: 240, narrowGap: 152, speed: 2.5, hardening: 3.5, gravity: 0.28, chicks: 3 },
    normal,
    hard: { ...normal, wideGap: 176, narrowGap: 110, speed: 3.1, hardening: 7, spacing: 300, gravity: 0.42, chicks: 1 },
  },
  revisions: [
    {
      from: '2027-02-01',
      gentle: { ...second, hatch: 6, narrowGap: 220 },
      easy: { ...second, thorns: 6, chicks: 4, hatch: 1 },
      normal: { ...second, thorns: 20, hardening: 9, wideGap: 216, hatch: 1 },
      hard: { ...second, thorns: 20, hardening: 9, wideGap: 184 },
    },
  ],
  dials: {
    fast: ['speed', 'spacing', 'hardening'],
    tight: ['wideGap', 'narrowGap', 'thorns'],
    heavy: ['gravity', 'jumpHeight'],
    forgiving: ['chicks', 'hatch'],
  },
  refuse({ wideGap, narrowGap, spacing, speed, jumpHeight }: Tuning<Knob>) {
    if (narrowGap >= wideGap) return { id: 'wideNarrows' };
    if (wideGap < jumpHeight + 90) return { id: 'highFlap' };
    return spacing / speed < LEAST_TICKS_BETWEEN ? { id: 'crowded' } : null;
  },
};
