import type { Tuning, TuningSheet } from '../../../sim/tuning';

const knobs = {
  wideLane: { label: 'Width of the wire', unit: 'px', min: 70, max: 150, step: 2 },
  tightLane: { label: 'Width of a fork’s tight way', unit: 'px', min: 34, max: 80, step: 2 },
  tipRadius: { label: 'Radius of the rod', unit: 'px', min: 4, max: 10, step: 0.5 },
  surgeSpeed: { label: 'The surge’s first speed', unit: 'px a tick', min: 0.4, max: 1.8, step: 0.05 },
  hardening: { label: 'Each ride is harder by', unit: '%', min: 0, max: 7, step: 0.5 },
  rideSpeed: { label: 'Speed of the rides', unit: '%', min: 60, max: 160, step: 5 },
  armLength: { label: 'Length of what turns', unit: '%', min: 30, max: 100, step: 5 },
  fuses: { label: 'Fuses', unit: '', min: 1, max: 8, step: 1 },
  mended: { label: 'Fuses mended at each bell', unit: '', min: 0, max: 8, step: 1 },
};

export type Knob = keyof typeof knobs;

const normal: Tuning<Knob> = {
  wideLane: 100,
  tightLane: 46,
  tipRadius: 7,
  surgeSpeed: 1.2,
  hardening: 5.5,
  rideSpeed: 100,
  armLength: 100,
  fuses: 3,
  mended: 1,
};

export const tuning: TuningSheet<Knob> = {
  knobs,
  presets: {
    gentle: [
      {
        wideLane: 150,
        tightLane: 80,
        tipRadius: 4,
        surgeSpeed: 0.5,
        hardening: 1,
        rideSpeed: 60,
        armLength: 35,
        fuses: 8,
        mended: 8,
      },
    ],
    easy: [
      {
        wideLane: 120,
        tightLane: 60,
        tipRadius: 6,
        surgeSpeed: 0.9,
        hardening: 3,
        rideSpeed: 80,
        armLength: 80,
        fuses: 5,
        mended: 2,
      },
    ],
    normal: [normal],
    hard: [{ ...normal, wideLane: 86, tightLane: 42, tipRadius: 8, surgeSpeed: 1.3, rideSpeed: 120, fuses: 2 }],
  },
  says: {
    gentle: 'A very wide wire, a dawdling surge, and eight fuses for every ride.',
    easy: 'A wider wire, slower rides and two fuses more.',
    normal: 'Eight rides, each tighter and faster than the last.',
    hard: 'A narrow wire, a fat rod, fast rides and only two fuses.',
  },
  dials: [
    { label: 'How fast', knobs: ['surgeSpeed', 'rideSpeed', 'hardening'] },
    { label: 'How tight', knobs: ['wideLane', 'tightLane', 'tipRadius', 'armLength'] },
    { label: 'How forgiving', knobs: ['fuses', 'mended'] },
  ],
  refuse({ wideLane, tightLane, tipRadius }) {
    if (tightLane >= wideLane) return 'A fork’s tight way must be narrower than the wire.';
    return tightLane < 2 * tipRadius + 20 ? 'The rod must fit a fork’s tight way: widen it, or shrink the rod.' : null;
  },
};
