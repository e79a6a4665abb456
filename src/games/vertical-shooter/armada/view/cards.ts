import { Button, pointAt, press } from '../../../../sim/input';
import { times } from '../../../../runtime/drawing';
import type { Cards, Preview } from '../../../contract';
import { plusLives } from '../../../previews';
import { launchSquad } from '../enemies';
import type { Flight, Kind } from '../fleet';
import { placeOf } from '../flights';
import { PAIRS, traitsOf, type PartId } from '../parts';
import { start } from '../rules';
import { drop } from '../scoring';
import { FULL_CHARGE, MIDDLE_X, type ArmadaState } from '../state';
import { tuning } from '../tuning';
import { icon } from './icons';

const CROP = { x: MIDDLE_X - 110, y: 200, width: 220, height: 220 };
const SHIP_Y = 382;
const TICKS = 110;
/** Far enough into a stage for its title to have gone. */
const STAGE_TICKS = 600;

/** What is in the sky as a preview begins. Places are pixels to the right of the middle. */
interface Scene extends Pick<Partial<Preview>, 'input' | 'stillTick'> {
  /** They are unarmed, and `age` ticks into their flight. */
  enemies?: readonly { kind: Kind; flight: Flight; count: number; rightPx: number; age: number; health: number }[];
  /** They fall one after another. */
  shotsPx?: readonly number[];
  goldApartPx?: number;
  shipY?: number;
  start?: Partial<ArmadaState>;
  figure?(rank: number): string;
}

const vee = (count: number, health = 2, kind: Kind = 'drone', rightPx = 0) => [
  { kind, flight: 'vee', count, rightPx, age: 40, health } as const,
];
const flanks = (health: number) => [-82, 82].flatMap((rightPx) => vee(1, health, 'aimer', rightPx));
const column = [115, 142, 169].map(
  (age) => ({ kind: 'drone', flight: 'drift', count: 1, rightPx: 0, age, health: 6 }) as const,
);
const eitherSide = (px: number): number[] => [-px, px, -px, px, -px, px];
const sweep = (tick: number) => pointAt(MIDDLE_X + Math.sin(tick / 16) * 70, SHIP_Y);
const CHARGED = { charge: FULL_CHARGE };

const SCENES: Record<PartId, Scene> = {
  wings: { enemies: vee(3, 4) },
  scatter: { enemies: vee(3, 4), stillTick: 25 },
  lance: { enemies: column, stillTick: 16 },
  seekers: { enemies: flanks(2), stillTick: 50 },
  broadside: { enemies: flanks(14), shipY: 276, stillTick: 29 },
  blades: { shotsPx: eitherSide(60), shipY: 320 },
  arc: { enemies: vee(3, 4), shipY: 364, stillTick: 34 },
  ram: {
    enemies: vee(1, 99, 'rock'),
    input: (tick) => pointAt(MIDDLE_X, SHIP_Y - Math.min(tick * 1.5, 70)),
    stillTick: 40,
  },
  tractor: { goldApartPx: 95, stillTick: 8 },
  refinery: { goldApartPx: 24, figure: (rank) => `×${1 + 2 * rank}` },
  lure: { enemies: vee(1), input: sweep, figure: (rank) => `×${2 + rank}`, stillTick: 8 },
  vanes: { shotsPx: eitherSide(42), shipY: 330, stillTick: 46 },
  capacitor: { enemies: vee(3), input: sweep, start: CHARGED, figure: (rank) => `×${1 + rank}` },
  fuse: {
    shotsPx: eitherSide(26),
    shipY: 320,
    start: { charge: 40 },
    input: () => press(Button.action),
    stillTick: 56,
  },
  failsafe: { shotsPx: [0, -70, 70, -35, 35], shipY: 350, start: CHARGED, stillTick: 39 },
  plating: { shotsPx: [40, 0], shipY: 340, figure: () => plusLives(2) },
  reactor: { enemies: vee(1), shipY: 345, start: { multiplier: 5 }, stillTick: 30 },
  wingmen: { enemies: vee(3, 4), stillTick: 31 },
  mines: { enemies: vee(2, 7), stillTick: 76 },
  shrapnel: { enemies: vee(3), stillTick: 25 },
  frost: { shotsPx: eitherSide(50), shipY: 370, stillTick: 50 },
  bubble: { shotsPx: [0], shipY: 370, start: { bubble: true }, stillTick: 20 },
  tinker: { goldApartPx: 24, start: { hull: 1, scrap: 80 }, stillTick: 40, figure: () => plusLives(1) },
  sunbeam: { enemies: column, stillTick: 8 },
  twin: { enemies: flanks(8), input: (tick) => pointAt(MIDDLE_X + 70 + Math.sin(tick / 16) * 14, SHIP_Y) },
  midas: { enemies: vee(3), shipY: 410, input: sweep, stillTick: 40 },
  hole: { shotsPx: eitherSide(60), shipY: 400, start: { hole: { x: MIDDLE_X, y: 300, until: 999 } } },
};

function fill(state: ArmadaState, { enemies = [], shotsPx = [], goldApartPx }: Scene): void {
  for (const { rightPx, age, health, ...ships } of enemies) {
    const [squad, before] = [{ ...ships, x: MIDDLE_X + rightPx, side: 0 }, state.enemies.length];
    launchSquad(state, squad);
    for (const enemy of state.enemies.slice(before)) {
      Object.assign(enemy, { age, health, fullHealth: health, gun: null });
      Object.assign(enemy, placeOf(state, state.formations.at(-1) ?? squad, enemy));
    }
  }
  const falling = { vx: 0, vy: 3.3, by: 'drone', aimed: false, firedAt: 0, grazed: false } as const;
  state.shots = shotsPx.map((px, i) => ({ ...falling, x: MIDDLE_X + px, y: 230 - i * 34 }));
  if (goldApartPx) times(12, (i) => drop(state, { x: MIDDLE_X + ((i % 3) - 1) * goldApartPx, y: 260 - i * 16 }, 2));
}

function preview(id: string, rank: number): Preview<ArmadaState> {
  const scene = SCENES[id as PartId];
  const { shipY = SHIP_Y, stillTick = 24, input } = scene;
  const state = start({ mode: 'armada', seed: 'card', tuning: tuning.presets.normal });
  state.offers.held[id] = rank;
  // Rocks that stay out of the picture keep the stage from ending.
  state.squads = [0, 1].map(() => ({ kind: 'rock', flight: 'drift', count: 1, x: 0, side: 0 }));
  // The multiplier shows a step only where it is what the card is about.
  const traits = { ...traitsOf(state), topMultiplier: (scene.start?.multiplier ?? 0) + 1 };
  Object.assign(state, { traits, stageTicks: STAGE_TICKS }, scene.start);
  Object.assign(state.ship, { y: shipY, aimY: shipY });
  fill(state, scene);
  return { state, crop: CROP, ticks: TICKS, stillTick, input, figure: scene.figure?.(rank) };
}

export const cards: Cards<ArmadaState> = { icon, preview, pairs: Object.values(PAIRS) };
