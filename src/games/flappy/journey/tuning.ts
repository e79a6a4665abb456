import type { Tuning, TuningSheet } from '../../../sim/tuning';

const knobs = {
  wideGap: { label: 'Wide gaps', unit: 'px', min: 140, max: 280, step: 2 },
  narrowGap: { label: 'Narrow gaps', unit: 'px', min: 90, max: 220, step: 2 },
  spacing: { label: 'Room between pillars', unit: 'px', min: 260, max: 420, step: 5 },
  speed: { label: 'Flying speed', unit: 'px a tick', min: 1.8, max: 4.2, step: 0.1 },
  hardening: { label: 'Each land is harder by', unit: '%', min: 0, max: 9, step: 0.5 },
  jumpHeight: { label: 'Flap height', unit: 'px', min: 44, max: 80, step: 1 },
  gravity: { label: 'Gravity', unit: 'px a tick²', min: 0.16, max: 0.5, step: 0.01 },
  chicks: { label: 'Chicks that fly on from a roost', unit: '', min: 1, max: 6, step: 1 },
};

export type Knob = keyof typeof knobs;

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

export const tuning: TuningSheet<Knob> = {
  knobs,
  presets: {
    gentle: [
      {
        wideGap: 280,
        narrowGap: 214,
        spacing: 320,
        speed: 2.2,
        hardening: 0.5,
        jumpHeight: 54,
        gravity: 0.18,
        chicks: 6,
      },
    ],
    easy: [{ ...normal, wideGap: 240, narrowGap: 152, speed: 2.5, hardening: 3.5, gravity: 0.28, chicks: 3 }],
    normal: [normal],
    hard: [
      { ...normal, wideGap: 176, narrowGap: 110, speed: 3.1, hardening: 7, spacing: 300, gravity: 0.42, chicks: 1 },
    ],
  },
  says: {
    gentle: 'Huge gaps, a bird like a feather, and six chicks to lose.',
    easy: 'Wider gaps, slower flying and a chick more.',
    normal: 'Eight lands, each tighter and faster than the last.',
    hard: 'Tight gaps, a fast and heavy bird, and one chick.',
  },
  dials: [
    { label: 'How fast', knobs: ['speed', 'spacing', 'hardening'] },
    { label: 'How tight', knobs: ['wideGap', 'narrowGap'] },
    { label: 'How heavy', knobs: ['gravity', 'jumpHeight'] },
    { label: 'How forgiving', knobs: ['chicks'] },
  ],
  refuse({ wideGap, narrowGap, spacing, speed, jumpHeight }) {
    if (narrowGap >= wideGap) return 'Narrow gaps must be narrower than wide ones.';
    if (wideGap < jumpHeight + 90) return 'A whole flap must fit in a wide gap: widen the gaps, or lower the flap.';
    return spacing / speed < LEAST_TICKS_BETWEEN
      ? 'Pillars come too fast to climb between: give them more room.'
      : null;
  },
};
