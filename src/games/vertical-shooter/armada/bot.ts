import { stingOf } from '../../../sim/encore';
import { Button } from '../../../sim/input';
import { clamp, length, type Point } from '../../../sim/maths';
import { FINISH, pickByPlan } from '../../../sim/offers';
import { FLAWLESS, reach, type Person, type Wish } from '../../../sim/person';
import type { Body } from '../state';
import { canBeHit } from './damage';
import { BEAM_HALF_PX, BURN_TICKS, isBossPart, KINDS, solidPx } from './fleet';
import { isGuarded } from './guards';
import { canRam } from './harm';
import { goldPx, part, type PartId } from './parts';
import {
  FULL_CHARGE,
  MIDDLE_X,
  SHIP_BOUNDS,
  SHIP_PX_PER_TICK,
  SHOT_RADIUS,
  within,
  type ArmadaState,
  type Enemy,
} from './state';

/** Whether to close in for gold: never, while the hull can spare it, or always and as near as can be. */
export type Nerve = 'none' | 'some' | 'all';

const PLAN: readonly PartId[] = [
  'sunbeam',
  'twin',
  'hole',
  'failsafe',
  'bubble',
  'refinery',
  'blades',
  'scatter',
  'plating',
  'arc',
  'tractor',
  'wings',
  'vanes',
  'lance',
  'broadside',
  'fuse',
];
const NOTICE_PX = 150;
/** How much room it thinks of the ship as having, when it moves it. */
const WIDTH_PX = 70;
const FORESIGHT_TICKS = 22;
const BERTH_PX = 18;
const STRIDE_PX = 70;
const BACK_ROW_Y = 690;
const SIDESTEPS = [26, 60].flatMap((px) =>
  [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
    [0.7, 0.7],
    [-0.7, 0.7],
    [0.7, -0.7],
    [-0.7, -0.7],
  ].map(([x = 0, y = 0]) => ({ x: x * px, y: y * px })),
);

interface Threat {
  body: Body;
  reachPx: number;
}

const onField = (x: number, y: number): Point => ({
  x: clamp(x, SHIP_BOUNDS.x, SHIP_BOUNDS.x + SHIP_BOUNDS.width),
  y: clamp(y, SHIP_BOUNDS.y, SHIP_BOUNDS.y + SHIP_BOUNDS.height),
});

function targetOf(state: ArmadaState, person: Person): Enemy | null {
  const { ship } = state;
  let target: Enemy | null = null;
  let least = Infinity;
  for (const enemy of state.enemies) {
    if (!canBeHit(enemy) || enemy.y > BACK_ROW_Y - 40 || !person.sees(enemy)) continue;
    const cost =
      Math.abs(enemy.x - ship.x) - enemy.y * 0.7 + (enemy.beam > 0 ? 400 : 0) + (isGuarded(state, enemy) ? 900 : 0);
    if (cost < least) [target, least] = [enemy, cost];
  }
  return target;
}

function goalOf(state: ArmadaState, nerve: Nerve, person: Person): Point {
  const bold = nerve === 'all' || (nerve === 'some' && state.hull > stingOf(state));
  const target = targetOf(state, person);
  if (!target) return { x: MIDDLE_X, y: bold ? 400 : BACK_ROW_Y };
  if (bold && canRam(state) && !isBossPart(target)) return onField(target.x, target.y);
  const gapPx = KINDS[target.kind].radius + goldPx(state) * (nerve === 'all' ? 0.25 : 0.6);
  // The Scattergun shortens the nose gun, so even a timid pilot must come nearer.
  const y = bold ? target.y + gapPx : Math.min(BACK_ROW_Y, target.y + (part(state, 'scatter') ? 290 : 700));
  return onField(target.x + (target.vx * (y - target.y)) / 17, y);
}

function threatsTo(state: ArmadaState, person: Person): Threat[] {
  const { ship, shots, enemies, traits, tick } = state;
  const rams = canRam(state);
  const threats: Threat[] = [];
  for (const body of shots)
    if (tick - body.firedAt >= person.reactionTicks && within(body, ship, NOTICE_PX))
      threats.push({ body, reachPx: traits.radius + SHOT_RADIUS + BERTH_PX });
  for (const body of enemies) {
    if (within(body, ship, NOTICE_PX + 40) && (!rams || isBossPart(body)))
      threats.push({ body, reachPx: traits.radius + solidPx(body) + BERTH_PX + 8 });
  }
  return threats;
}

/** The square of the least distance from the origin of a point that moves steadily for `ticks`. */
function closest(x: number, y: number, vx: number, vy: number, ticks: number): number {
  const at = clamp(-(x * vx + y * vy) / (vx * vx + vy * vy + 1e-6), 0, ticks);
  return (x + vx * at) * (x + vx * at) + (y + vy * at) * (y + vy * at);
}

/** How deeply the threats would cut into the ship's berth, were it to fly to a place and stay. */
function danger(
  { ship }: ArmadaState,
  to: Point,
  threats: readonly Threat[],
  beams: readonly Enemy[],
  person: Person,
): number {
  const wayPx = length(to.x - ship.x, to.y - ship.y);
  const ticks = Math.max(1, wayPx / Math.min(SHIP_PX_PER_TICK, person.handPx(wayPx / 2, WIDTH_PX)));
  const vx = (to.x - ship.x) / ticks;
  const vy = (to.y - ship.y) / ticks;
  let sum = 0;
  for (const { body, reachPx } of threats) {
    const ux = body.vx - vx;
    const uy = body.vy - vy;
    const onTheWay = closest(body.x - ship.x + ux / 2, body.y - ship.y + uy / 2, ux, uy, ticks - 0.5);
    const there = closest(
      body.x + body.vx * ticks - to.x,
      body.y + body.vy * ticks - to.y,
      body.vx,
      body.vy,
      Math.max(4, FORESIGHT_TICKS - ticks),
    );
    const least = Math.min(onTheWay, there);
    if (least >= reachPx * reachPx) continue;
    const depth = reachPx - Math.sqrt(least);
    sum += depth * depth;
  }
  for (const { x, y, beam } of beams) {
    if (to.y < y - 20) continue;
    const crosses = beam < BURN_TICKS + 8 && (x - ship.x) * (x - to.x) < 0;
    const depth = Math.max(0, BEAM_HALF_PX + BERTH_PX + 10 - (crosses ? 0 : Math.abs(to.x - x)));
    sum += depth * depth;
  }
  return sum;
}

export function pilot(state: ArmadaState, nerve: Nerve, person = FLAWLESS, goal = goalOf(state, nerve, person)): Wish {
  const { ship } = state;
  const threats = threatsTo(state, person);
  const beams = state.enemies.filter(({ beam }) => beam > 0 && beam < BURN_TICKS + 26 + person.reactionTicks / 2);
  const share = Math.min(1, STRIDE_PX / (length(goal.x - ship.x, goal.y - ship.y) + 1e-6));
  let best = { x: ship.x + (goal.x - ship.x) * share, y: ship.y + (goal.y - ship.y) * share };
  let peril = danger(state, best, threats, beams, person);
  if (peril > 0) {
    const detour = ({ x, y }: Point): number =>
      (Math.abs(x - goal.x) + Math.abs(y - goal.y) / 2) * (nerve === 'all' ? 1.5 : 0.3);
    let least = peril + detour(best);
    for (const sidestep of SIDESTEPS) {
      const to = onField(ship.x + sidestep.x, ship.y + sidestep.y);
      if (detour(to) >= least) continue;
      const risk = danger(state, to, threats, beams, person);
      if (risk + detour(to) < least) [best, peril, least] = [to, risk, risk + detour(to)];
    }
  }
  const input = reach(best, WIDTH_PX);
  const hoards = part(state, 'capacitor') > 0 || (part(state, 'failsafe') > 0 && state.hull < state.traits.hull);
  if (state.charge >= FULL_CHARGE && (peril > 160 || (!hoards && state.shots.length > 16)))
    input.pressed = Button.action;
  return input;
}

export const bot = (state: ArmadaState, person = FLAWLESS): Wish =>
  state.offers.question ? pickByPlan(state.offers.question, [FINISH.id, ...PLAN]) : pilot(state, 'some', person);
