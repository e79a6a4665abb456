import { clamp, cos, lerp, sin, type Point } from '../../../sim/maths';
import { LEFT_WALL_X, MIDDLE_X, RIGHT_WALL_X } from '../state';
import { fightOf, hasGiant, MOTIONS, skyOf, type Fight } from './calendar';
import { GIANT_Y } from './dealing';
import { PUFF_RADIUS, type Giant, type Puff, type SeasonsState } from './state';
import { knob } from './tuning';

/** Clouds nearer a giant than this circle it one way, and the rest the other. */
const INNER_RING_PX = 100;
const SINK_PX_PER_TICK = 0.03;
const MOST_SINK_PX = 70;
/** The middle of a sky's picture. */
const HUB_Y = 304;

const PATHS: Readonly<Record<Fight['path'], (tick: number) => Point>> = {
  drift: (tick) => ({ x: 66 * sin(tick / 110), y: 12 * sin(tick / 67) }),
  hop: (tick) => ({ x: 120 * sin(tick / 130), y: 20 - 70 * Math.abs(sin(tick / 34)) }),
  dart: (tick) => ({ x: 110 * clamp(3 * sin(tick / 90), -1, 1), y: -30 }),
  eight: (tick) => ({ x: 90 * sin(tick / 100), y: 36 * sin(tick / 50) }),
};

const turned = (x: number, y: number, radians: number): Point => ({
  x: x * cos(radians) - y * sin(radians),
  y: x * sin(radians) + y * cos(radians),
});

function moveGiant(state: SeasonsState, giant: Giant): void {
  const [{ dayTick }, { path, guard }] = [state, fightOf(state)];
  const { x, y } = PATHS[path](dayTick);
  giant.x = MIDDLE_X + x;
  giant.y = GIANT_Y + y;
  const rates = guard === 'rings' ? [130, -190] : guard === 'spokes' ? [90, 90] : [Infinity, Infinity];
  const [inner, outer] = rates.map((ticks) => ({ cos: cos(dayTick / ticks), sin: sin(dayTick / ticks) }));
  for (const puff of state.puffs) {
    const { homeX, homeY } = puff;
    const turn = homeX * homeX + homeY * homeY < INNER_RING_PX * INNER_RING_PX ? inner : outer;
    if (!turn) continue;
    // A wall stays where it is, and a funnel whips about.
    const fromX =
      guard === 'wall' ? MIDDLE_X : giant.x + (guard === 'funnel' ? (homeY / 4) * sin(dayTick / 30 + homeY / 60) : 0);
    puff.x = fromX + homeX * turn.cos - homeY * turn.sin;
    puff.y = (guard === 'wall' ? GIANT_Y + 14 : giant.y) + homeX * turn.sin + homeY * turn.cos;
  }
}

/** Where a cloud is, from the hub. `wildness` is from 0 to 1. */
function placeIn(
  motion: (typeof MOTIONS)[keyof typeof MOTIONS],
  { homeX, homeY }: Puff,
  tick: number,
  wildness: number,
): Point {
  const [x, y] = [homeX - MIDDLE_X, homeY - HUB_Y];
  const swing = sin((tick * (1 + wildness)) / 90);
  switch (motion) {
    case 'still':
      return { x, y };
    case 'sway':
      return { x: x * 0.92 + 28 * swing * (Math.round(y / 42) % 2 ? 1 : -1), y };
    case 'wave':
      return { x, y: y + lerp(20, 40, wildness) * sin(tick / 40 + x / 70) };
    case 'breathe':
      return { x: x * (0.92 + 0.12 * swing), y: y * (1.05 + 0.2 * swing) };
    case 'tilt':
      return turned(x * 0.9, y * 0.9, lerp(0.2, 0.45, wildness) * swing);
    case 'wheel':
      return turned(x * 0.8, y * 0.8, tick / 170);
  }
}

/** Puts the giant and every cloud where this moment of the day has them. */
export function moveClouds(state: SeasonsState): void {
  const { giant, dayTick, stage, plan } = state;
  if (giant) return moveGiant(state, giant);
  if (hasGiant(state)) return;
  const sinkPx = Math.min(MOST_SINK_PX, dayTick * SINK_PX_PER_TICK);
  const motion = knob(state, 'wild') ? MOTIONS[skyOf(state).id as keyof typeof MOTIONS] : 'still';
  for (const puff of state.puffs) {
    const { x, y } = placeIn(motion, puff, dayTick, Math.min(1, stage / plan.length));
    puff.x = clamp(MIDDLE_X + x + 14 * state.wind, LEFT_WALL_X + PUFF_RADIUS, RIGHT_WALL_X - PUFF_RADIUS);
    puff.y = HUB_Y + y + sinkPx;
  }
}
