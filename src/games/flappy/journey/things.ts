import { cos, sin, type Point, type Rect } from '../../../sim/maths';
import {
  FIELD,
  type Gap,
  type Gate,
  type Hazard,
  type JourneyState,
  type Pickup,
  type Thing,
  type Wind,
} from './state';

// All that moves does so by the way flown and not by the clock, so it meets every bird alike, however fast.

export const SLIDE_PX = 34;
/** How much wider than dealt a biting gap opens. */
export const BITE_PX = 110;
export const HAZARD_RADIUS = 25;
export const SWING_PX = 56;
/** A hawk takes aim from this far off. */
export const HAWK_AIM_PX = 210;
export const SAIL_PX = 108;
const HAWK_PACE = 1.3;
const WIND_PX_PER_TICK = { thermal: -3.6, gust: 1.9 };

export const isWind = (thing: Thing): thing is Wind => thing.kind === 'thermal' || thing.kind === 'gust';
export const isHazard = (thing: Thing): thing is Hazard => thing.kind in PATHS;
export const isRing = (thing: Thing): thing is Pickup => thing.kind === 'ring' || thing.kind === 'gold';
export const takesAim = ({ kind }: Hazard): boolean => kind === 'hawk' || kind === 'bolt';

const slideAt = (radians: number, aheadPx: number): number => SLIDE_PX * sin(radians + aheadPx / 95);

/** A gap as it stands when the bird is at `birdX`. */
export function gapAt({ traits, thornPx }: JourneyState, gate: Gate, gap: Gap, birdX: number): Gap {
  const aheadPx = gate.x - birdX;
  const slidePx = gate.motion === 'slide' ? slideAt(gate.radians, aheadPx) : 0;
  const openPx = gate.motion === 'bite' ? (BITE_PX * (1 + sin(gate.radians + aheadPx / 38))) / 2 : 0;
  return { y: gap.y + slidePx, height: gap.height + traits.gapPx - thornPx + openPx };
}

/** The solid parts of a gate, from the top down. */
export function wallsAt(state: JourneyState, gate: Gate, birdX: number): Rect[] {
  const wall = (top: number, bottom: number): Rect => ({
    x: gate.x - gate.width / 2,
    y: top,
    width: gate.width,
    height: bottom - top,
  });
  const walls: Rect[] = [];
  let top = -FIELD.height;
  for (const gap of gate.gaps) {
    const { y, height } = gapAt(state, gate, gap, birdX);
    walls.push(wall(top, y - height / 2));
    top = y + height / 2;
  }
  return [...walls, wall(top, 2 * FIELD.height)];
}

export const pickupY = ({ x, y, slideRadians }: Pickup, birdX: number): number =>
  slideRadians === null ? y : y + slideAt(slideRadians, x - birdX);

const straight = (aheadPx: number): Point => ({ x: aheadPx * HAWK_PACE, y: 0 });

/** How far each hazard is from its place, when that is so far ahead of the bird. */
const PATHS: Readonly<Record<Hazard['kind'], (aheadPx: number, radians: number) => Point>> = {
  hawk: straight,
  bolt: straight,
  lantern(aheadPx, radians) {
    const swing = sin(radians + aheadPx / 75);
    return { x: swing * SWING_PX, y: -(swing * swing * 14) };
  },
  balloon: (aheadPx) => ({ x: 0, y: 60 * (cos(aheadPx / 70) - 1) }),
  // The sails stand upright just as the bird reaches the hub.
  sail: (aheadPx, radians) => ({
    x: SAIL_PX * sin(radians + aheadPx / 190),
    y: SAIL_PX * cos(radians + aheadPx / 190),
  }),
  stone: (aheadPx) => ({ x: aheadPx * 0.5, y: -aheadPx * 0.7 }),
  ember: (aheadPx) => ({ x: aheadPx * 0.5, y: aheadPx * 0.7 }),
};

export function hazardAt({ kind, x, y, radians }: Hazard, birdX: number): Point {
  const off = PATHS[kind](x - birdX, radians);
  return { x: x + off.x, y: y + off.y };
}

/** How far a wind moves the bird in a tick; negative is up. */
export const driftOf = ({ kind }: Wind, spread: boolean): number =>
  kind === 'gust' || spread ? WIND_PX_PER_TICK[kind] : 0;

/** Puts a new prize among the things, in the order that they are met. */
export function addPrize({ things }: JourneyState, kind: Pickup['kind'], x: number, y: number): void {
  const before = things.findLastIndex((thing) => thing.x <= x);
  things.splice(before + 1, 0, { kind, x, y, slideRadians: null, echo: true, taken: false, done: false });
}
