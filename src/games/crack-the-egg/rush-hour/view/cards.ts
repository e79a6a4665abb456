import type { Cards, Preview } from '../../../contract';
import { playedBy, timesBy } from '../../../previews';
import { play } from '../bot';
import { layBar } from '../dealing';
import { PAIRS, type MachineId } from '../machines';
import { fitEggs, freshShift, start, step } from '../rules';
import { BAR_STEPS, type RushState } from '../state';
import { tuning } from '../tuning';
import { iconOf } from './icons';

const CROP = { x: 40, y: 380, width: 400, height: 400 };
const TICKS = 150;
/** A bar far enough into the shift for its title to have gone, and a bar of its rush order. */
const [PLAIN_STEP, ORDER_STEP] = [4 * BAR_STEPS, 13 * BAR_STEPS];

interface Scene {
  bar: string;
  /** The belts that its eggs take in turn. */
  walk?: readonly number[];
  /** Nobody plays it. */
  idle?: boolean;
  inOrder?: boolean;
  start?: Partial<RushState>;
  figure?(rank: number): string;
}

const ALMOST_FILLED = { inOrder: true, start: { order: { wanted: 2, done: 0 } } };

const SCENES: Record<MachineId, Scene> = {
  flywheel: { bar: 'x.x.x.x.', figure: (rank) => `+${30 * rank}%` },
  boiler: { bar: 'x.x.x.x.', start: { fever: 39 }, figure: (rank) => `+${2 * rank}` },
  metronome: { bar: 'x.x.x.x.', start: { streak: 40 }, figure: () => '+40%' },
  micrometer: { bar: 'x.x.x.x.', figure: () => '+50%' },
  net: { bar: 'x.......', idle: true },
  thermos: { bar: 'x.......', idle: true, start: { fever: 39 } },
  arm: { bar: 'x.x.x...', walk: [0], idle: true },
  incubator: { bar: 'x.x.x...', start: { streak: 38, lives: 1 }, figure: () => '+1' },
  till: { bar: 'x.x.x...', start: { streak: 7 }, figure: timesBy((rank) => 1 + 3 * rank) },
  valve: { bar: 'x.x.x...', start: { fever: 40, pressure: 11 } },
  piston: { bar: 'x.x.x...', figure: timesBy((rank) => 1 + 1.5 * rank) },
  cam: { bar: '.x.x.x..', figure: () => '×2.5' },
  shuttle: { bar: 'x.x.x.x.', walk: [0, 2], figure: () => '+50%' },
  cooker: { bar: 'f..h--..', figure: timesBy((rank) => 1 + 2 * rank) },
  magnet: { bar: 'x.g.xg..', figure: timesBy((rank) => 2 * rank) },
  'x-ray': { bar: 'F.F.s...' },
  tunnel: { bar: 'x.x.x.x.', figure: () => '+30%' },
  van: { bar: 'x.x.....', ...ALMOST_FILLED, figure: () => '×4' },
  broom: { bar: 'xbFb....' },
  gilder: { bar: 'x.b.....', start: { streak: 5 } },
  brake: { bar: 'x.x.x...' },
  nest: { bar: 'x.x.....', ...ALMOST_FILLED, figure: () => '+1' },
  sledge: { bar: 'xx..xx..' },
  goose: { bar: 'b.b.b.b.' },
  girder: { bar: 'x.x.x.x.' },
  furnace: { bar: 'x.x.x.x.', start: { fever: 40 }, figure: () => '×6' },
};

function preview(id: string, rank: number): Preview<RushState> {
  const { bar, walk = [1, 0, 2], idle, inOrder, start: more, figure } = SCENES[id as MachineId];
  const state = start({ mode: 'rush-hour', seed: 'card', tuning: tuning.presets.normal });
  const first = inOrder ? ORDER_STEP : PLAIN_STEP;
  state.offers.held[id] = rank;
  Object.assign(state, freshShift(state), { eggs: layBar({ bar, walk }, first) }, more);
  state.tick = Math.round((first - 2) * state.stepTicks);
  fitEggs(state);
  const input = idle ? undefined : playedBy((now) => play(now, 'all'), step, state, TICKS);
  return { state, crop: CROP, ticks: TICKS, stillTick: idle ? 62 : 38, input, figure: figure?.(rank) };
}

export const cards: Cards<RushState> = { icon: iconOf, preview, pairs: Object.values(PAIRS) };
