import { clamp, lerp, type Point, type Size } from '../../../sim/maths';
import type { View } from '../../../runtime/art';
import { nth } from '../lists';
import { alongRoute } from '../routes';
import { FIELD, HELM_Y, HIT_RADIUS_PX, HURRY, SAIL_STEPS_PER_TICK, type Voyage } from '../state';

// An upright screen shows two thirds of the field's width. On the chart the frame follows the ship. In a fight it holds
// still unless the monster would leave it, and the near water is drawn narrower, so that all of the ship's line shows.

export const FRAME: Size = { width: 440, height: FIELD.height };
export const NEAR_SCALE = FRAME.width / FIELD.width;

const SPARE_PX = FIELD.width - FRAME.width;
/** The guard's soft spot reaches this far past the body. */
const MARGIN_PX = 20;
/** The frame follows the mean of the ship's places from this many steps behind to as many ahead. */
const EASE_STEPS = 8;

/** Before the first tick the ship lies still, whatever the blend. */
export const stepsSailed = ({ phaseTicks, hurried }: Voyage, blend: number): number =>
  (phaseTicks && phaseTicks + blend * (hurried ? HURRY : 1)) * SAIL_STEPS_PER_TICK;

/** Where in the field the frame's left edge lies. */
export function frameLeft(state: Voyage, blend = 1): number {
  if (state.phase === 'treasure') return SPARE_PX / 2;
  if (state.phase === 'sail') {
    const [route, steps] = [nth(state.chart.routes, state.level), stepsSailed(state, blend)];
    const sum = [-1, 0, 1].reduce((total, i) => total + alongRoute(route, Math.max(0, steps + i * EASE_STEPS)).x, 0);
    return clamp(sum / 3 - FRAME.width / 2, 0, SPARE_PX);
  }
  const x = lerp(state.fight.last.x, state.fight.x, blend);
  const reachPx = HIT_RADIUS_PX + MARGIN_PX;
  return clamp(clamp(SPARE_PX / 2, x + reachPx - FRAME.width, x - reachPx), 0, SPARE_PX);
}

const isNear = (y: number, { phase }: Voyage): boolean => y >= HELM_Y && phase !== 'sail';

export const toView = ({ x, y }: Point, state: Voyage, blend = 1): Point => ({
  x: isNear(y, state) ? x * NEAR_SCALE : x - frameLeft(state, blend),
  y,
});

export const toField = ({ x, y }: Point, state: Voyage): Point => ({
  x: isNear(y, state) ? x / NEAR_SCALE : x + frameLeft(state),
  y,
});

/** What one frame shows of the field: all of it, or the upright frame. */
export interface Framing {
  left: number;
  width: number;
  /** How much narrower the near water is drawn. */
  nearScale: number;
  shown(this: void, place: Point): Point;
}

const WHOLE: Framing = { left: 0, width: FIELD.width, nearScale: 1, shown: (place) => place };

export const framingOf = (state: Voyage, { upright, blend }: View): Framing =>
  upright
    ? {
        left: frameLeft(state, blend),
        width: FRAME.width,
        nearScale: NEAR_SCALE,
        shown: (place) => toView(place, state, blend),
      }
    : WHOLE;
