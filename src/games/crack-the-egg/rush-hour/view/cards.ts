import type { Cards, Preview } from '../../../contract';
import { playedBy, plusLives, timesBy } from '../../../previews';
import { play } from '../bot';
import { layBar } from '../dealing';
import { PAIRS, type MachineId } from '../machines';
import { fitEggs, freshShift, start, step } from '../rules';
import { BAR_STEPS, type RushState } from '../state';
import { tuning } from '../tuning';
import { iconOf } from './icons';

const CROP = { x: 40, y: 344, width: 400, height: 400 };
/** The middle belt alone, for a card that is about one egg. */
const CLOSE_CROP = { x: 125, y: 470, width: 230, height: 230 };
const TICKS = 150;
/** A bar far enough into the shift for its title to have gone, and a bar of its rush order. */
const [PLAIN_STEP, ORDER_STEP] = [4 * BAR_STEPS, 13 * BAR_STEPS];

interface Scene {
  bar: string;
  /** The belts that its eggs take in turn. */
  walk?: readonly number[];
  close?: boolean;
  stillTick?: number;
  /** Nobody plays it. */
  idle?: boolean;
  inOrder?: boolean;
  start?: Partial<RushState>;
  figure?(rank: number): string;
}

const ALMOST_FILLED = { inOrder: true, start: { order: { wanted: 2, done: 0 } } };

const SCENES: Record<MachineId, Scene> = {
  flywheel: { bar: 'xxxxxxxx', figure: (rank) => `+${30 * rank}%` },
  boiler: { bar: 'x.x.x.x.', start: { fever: 39 }, figure: (rank) => `+${2 * rank}` },
  metronome: { bar: 'x.x.x.x.', close: true, stillTick: 28, start: { streak: 40 }, figure: () => '+40%' },
  micrometer: { bar: 'x.x.x.x.', close: true, figure: () => '+50%' },
  net: { bar: 'x.......', idle: true, stillTick: 58 },
  thermos: { bar: 'x.......', idle: true, start: { fever: 39 } },
  arm: { bar: 'x.x.x...', walk: [0], idle: true },
  incubator: { bar: 'x.x.x...', start: { streak: 38, lives: 1 }, figure: () => plusLives(1) },
  till: { bar: 'x.x.x...', close: true, stillTick: 46, start: { streak: 7 }, figure: timesBy((rank) => 1 + 3 * rank) },
  valve: { bar: 'x.x.x...', start: { fever: 40, pressure: 11 } },
  piston: { bar: 'x.x.x...', figure: timesBy((rank) => 1 + 1.5 * rank) },
  cam: { bar: '.x.x.x..', close: true, figure: () => '×2.5' },
  shuttle: { bar: 'x.x.x.x.', walk: [0, 2], figure: () => '+50%' },
  cooker: { bar: 'f..h--..', close: true, stillTick: 24, figure: timesBy((rank) => 1 + 2 * rank) },
  magnet: { bar: 'x.g.xg..', figure: timesBy((rank) => 2 * rank) },
  'x-ray': { bar: 'F.F.s...' },
  tunnel: { bar: 'x.x.x.x.', figure: () => '+30%' },
  van: { bar: 'x.x.....', ...ALMOST_FILLED, figure: () => '×4' },
  broom: { bar: 'xbFb....', stillTick: 28 },
  gilder: { bar: 'x.b.....', start: { streak: 5 } },
  brake: { bar: 'x.x.x...' },
  nest: { bar: 'x.x.....', ...ALMOST_FILLED, figure: () => plusLives(1) },
  sledge: { bar: 'xx..xx..' },
  goose: { bar: 'b.b.b.b.' },
  girder: { bar: 'x.x.x.x.' },
  furnace: { bar: 'x.x.x.x.', start: { fever: 40 }, figure: () => '×6' },
};

function preview(id: string, rank: number): Preview<RushState> {
  const scene = SCENES[id as MachineId];
  const { bar, close, walk = close ? [1] : [1, 0, 2], idle, inOrder, stillTick = idle ? 62 : 38, figure } = scene;
  const state = start({ mode: 'rush-hour', seed: 'card', tuning: tuning.presets.normal });
  const first = inOrder ? ORDER_STEP : PLAIN_STEP;
  state.offers.held[id] = rank;
  Object.assign(state, freshShift(state), { eggs: layBar({ bar, walk }, first) }, scene.start);
  state.tick = Math.round((first - 2) * state.stepTicks);
  fitEggs(state);
  const input = idle ? undefined : playedBy((now) => play(now, 'all'), step, state, TICKS);
  return { state, crop: close ? CLOSE_CROP : CROP, ticks: TICKS, stillTick, input, figure: figure?.(rank) };
}

export const cards: Cards<RushState> = { icon: iconOf, preview, pairs: Object.values(PAIRS) };
