import { IDLE, type Input } from '../../../../sim/input';
import type { Cards, Preview } from '../../../contract';
import { steer, type Manner } from '../bot';
import { dealRide } from '../dealing';
import { restingRod, THROTTLE_PX } from '../handling';
import { RIDES } from '../rides';
import { start, step } from '../rules';
import { FIELD, REST_Y, type WireState } from '../state';
import { PAIRS, tip, type TipId } from '../tips';
import { hangGarlands } from '../tricks';
import { tuning } from '../tuning';
import { lanesOf, partAt } from '../wire';
import { tipSprite } from './icons';

const SIDE_PX = 220;
/** The picture leans to the side where figures float up. */
const ASIDE_PX = 36;
const TICKS = 100;
const SKIMMING: Manner = { gapPx: 7, tightWays: true, banksAt: 1, pxPerTick: 2 };

/** The bot plays a stretch of the dodgems. Each begins a little short of what it is about. */
const PLACES = {
  bend: () => 110,
  post: ({ posts }: WireState) => (posts[1]?.y ?? 0) - 70,
  fork: ({ bulbs }: WireState) => (bulbs[0]?.y ?? 0) - 30,
  car: ({ hazards }: WireState) => (hazards[0]?.y ?? 0) - 70,
};

interface Scene extends Pick<Partial<Preview>, 'stillTick'> {
  at: keyof typeof PLACES;
  manner?(tick: number): Partial<Manner>;
  start?: Partial<WireState>;
  /** How far behind the surge begins, where it is to be seen. */
  surgePx?: number;
  /** A car drives just ahead, wherever that is. */
  carAhead?: boolean;
  figure?(rank: number): string;
}

const middle = () => ({ gapPx: null, tightWays: false });
const passing = () => ({ banksAt: Infinity });
const crashing = () => ({ gapPx: -9 });

const SCENES: Record<TipId, Scene> = {
  needle: { at: 'fork', figure: () => '×5' },
  brush: { at: 'bend', manner: () => ({ gapPx: 20 }) },
  'tuning-fork': { at: 'bend', manner: (tick) => ({ gapPx: tick % 60 < 30 ? 9 : 72 }) },
  southpaw: { at: 'bend', figure: () => '+80%' },
  flywheel: { at: 'bend', manner: () => ({ pxPerTick: 3.4 }), figure: (rank) => `×${1 + rank}` },
  coil: { at: 'bend', stillTick: 90, figure: (rank) => `×${1 + rank}` },
  filament: { at: 'fork', stillTick: 24 },
  prism: { at: 'fork', stillTick: 86 },
  dice: { at: 'post', manner: passing, stillTick: 58 },
  ratchet: { at: 'post', start: { multiplier: 4, charge: 100 }, figure: () => '×4 → ×3' },
  penny: { at: 'post' },
  kite: { at: 'bend', surgePx: 50, stillTick: 14, figure: (rank) => `×${1 + rank}` },
  matador: { at: 'car', stillTick: 52 },
  icicle: { at: 'post', surgePx: 40, stillTick: 30 },
  jar: { at: 'bend', manner: crashing, start: { charge: 800 }, stillTick: 24 },
  rubber: { at: 'bend', manner: crashing, figure: () => '+♥', stillTick: 20 },
  solder: { at: 'post', start: { multiplier: 3, fuses: 1 }, figure: () => '+♥' },
  glass: { at: 'post', start: { charge: 200 }, figure: (rank) => `+${40 * rank}%` },
  magnet: { at: 'fork', manner: () => ({ tightWays: true }), stillTick: 22, figure: (rank) => `×${1 + rank}` },
  garland: { at: 'bend', manner: middle, stillTick: 4 },
  bumper: { at: 'bend', manner: (tick) => (tick > 20 && tick < 40 ? crashing() : middle()), stillTick: 18 },
  firefly: { at: 'bend', manner: middle },
  mallet: { at: 'post', carAhead: true, stillTick: 28 },
  phantom: { at: 'bend', manner: middle, carAhead: true, stillTick: 68 },
  aerial: { at: 'bend', manner: middle },
  skates: { at: 'bend', manner: crashing, start: { bubbleTicks: 170 } },
  thunderbolt: { at: 'post', manner: passing, start: { multiplier: 3, charge: 500 }, stillTick: 52 },
};

function stage(id: string, rank: number, scene: Scene): WireState {
  const state = start({ mode: 'live-wire', seed: 'card', tuning: tuning.presets.normal });
  state.offers.held[id] = rank;
  state.plan = state.plan.map(() => RIDES.findIndex((ride) => ride.id === 'dodgems'));
  Object.assign(state, dealRide(state));
  hangGarlands(state);
  const y = PLACES[scene.at](state);
  const { tightX: x } = lanesOf(partAt(state.parts, y), y);
  if (scene.carAhead)
    state.hazards.splice(
      state.hazards.findIndex((each) => each.y > y),
      0,
      { kind: 'car', x: lanesOf(partAt(state.parts, y + 150), y + 150).x, y: y + 150, side: 1, phase: 0.15, arm: 0 },
    );
  const top = y + REST_Y - SKIMMING.pxPerTick * THROTTLE_PX;
  return Object.assign(state, {
    phase: 'running',
    rod: { ...restingRod({ x, y }), held: 'mouse' },
    top,
    lastTop: top,
    furthestY: y,
    surgeY: y - (scene.surgePx ?? 300),
    post: state.posts.findLastIndex((post) => post.y < y),
    hazardsPassed: state.hazards.filter((hazard) => hazard.y < y).length,
    bumpers: tip(state, 'bumper'),
    ...scene.start,
  });
}

function preview(id: string, rank: number): Preview<WireState> {
  const scene = SCENES[id as TipId];
  const { stillTick = 40 } = scene;
  const rehearsal = stage(id, rank, scene);
  let x = 0;
  const inputs = Array.from({ length: TICKS }, (_, tick): Input => {
    const input = rehearsal.zaps > 0 ? IDLE : steer(rehearsal, { ...SKIMMING, ...scene.manner?.(tick) });
    step(rehearsal, input, () => {});
    if (tick === stillTick) x = rehearsal.rod.x + (rehearsal.rod.x < FIELD.width / 2 ? ASIDE_PX : -ASIDE_PX);
    return input;
  });
  const crop = { x: x - SIDE_PX / 2, y: 330, width: SIDE_PX, height: SIDE_PX };
  const input = (tick: number): Input => inputs[tick] ?? IDLE;
  return { state: stage(id, rank, scene), crop, ticks: TICKS, stillTick, input, figure: scene.figure?.(rank) };
}

export const cards: Cards<WireState> = { icon: tipSprite, preview, pairs: Object.values(PAIRS) };
