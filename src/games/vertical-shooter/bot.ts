import { Button, pointAt, type Input } from '../../sim/input';
import { approach, clamp } from '../../sim/maths';
import { PICK_UP_PX_PER_TICK, ramReach } from './rules';
import {
  FIELD,
  inField,
  KINDS,
  MUZZLE_Y,
  SHIP_MARGIN_PX,
  SHIP_RADIUS,
  SHIP_Y,
  SHOT_RADIUS,
  type Body,
  type Enemy,
  type ShooterState,
} from './state';

/** Its eyes are on its targets, as a person's are: it notices a shot only this near, and then takes a moment. */
const NOTICE_PX = 76;
const FLINCH_TICKS = 6;
const BERTH_PX = 6;
const SIDESTEPS_PX = [0, -10, 10, -20, 20, -32, 32, -48, 48, -70, 70, -100, 100];

interface Threat {
  body: Body;
  reachPx: number;
}

/** Where a bullet fired now would have to be to meet the enemy. */
const leadX = ({ tuning }: ShooterState, enemy: Enemy): number =>
  enemy.x + (enemy.vx * (MUZZLE_Y - enemy.y)) / Math.max(1, tuning.bulletSpeed + enemy.vy);

const onLine = (x: number): number => clamp(x, SHIP_MARGIN_PX, FIELD.width - SHIP_MARGIN_PX);

/** A pick-up that is about to land, or else the target that takes the least flying. */
function goalX(state: ShooterState, targets: readonly Enemy[]): number {
  const pickUp = state.pickUps.find(({ y }) => y < SHIP_Y && (SHIP_Y - y) / PICK_UP_PX_PER_TICK < 50);
  if (pickUp) return onLine(pickUp.x);
  let goal = FIELD.width / 2;
  let least = Infinity;
  for (const enemy of targets) {
    const x = leadX(state, enemy);
    const gap = x - state.ship.x;
    const cost = Math.abs(gap) / Math.max(0.5, state.tuning.shipSpeed - Math.sign(gap) * enemy.vx);
    if (cost < least && x > 0 && x < FIELD.width) [goal, least] = [x, cost];
  }
  return onLine(goal);
}

function threatsTo(state: ShooterState): Threat[] {
  const near = ({ y, vy }: Body): boolean => vy > 0 && y < SHIP_Y + 20 && y - vy * FLINCH_TICKS > SHIP_Y - NOTICE_PX;
  return [
    ...state.shots.filter(near).map((body) => ({ body, reachPx: SHIP_RADIUS + SHOT_RADIUS })),
    ...state.enemies.filter(near).map((body) => ({ body, reachPx: ramReach(body) })),
  ];
}

/** How deeply the threats would cut into the ship's berth, were it to fly to `x` and stay. */
function danger({ ship, tuning }: ShooterState, x: number, threats: readonly Threat[]): number {
  let sum = 0;
  for (const { body, reachPx } of threats) {
    let closest = Infinity;
    for (let y = SHIP_Y - 12; y <= SHIP_Y + 12; y += 12) {
      const ticks = Math.max(1, (y - body.y) / body.vy);
      closest = Math.min(closest, Math.abs(approach(ship.x, x, tuning.shipSpeed * ticks) - body.x - body.vx * ticks));
    }
    sum += Math.max(0, reachPx + BERTH_PX - closest);
  }
  return sum;
}

function safeX(state: ShooterState, goal: number): number {
  const threats = threatsTo(state);
  if (danger(state, goal, threats) === 0) return goal;
  let best = goal;
  let least = Infinity;
  for (const sidestep of SIDESTEPS_PX) {
    const x = onLine(state.ship.x + sidestep);
    const cost = danger(state, x, threats) * 100 + Math.abs(sidestep) + Math.abs(x - goal) / 2;
    if (cost < least) [best, least] = [x, cost];
  }
  return best;
}

export function bot(state: ShooterState): Input {
  const targets = state.enemies.filter((enemy) => inField(enemy) && enemy.y < MUZZLE_Y - 60);
  const x = safeX(state, goalX(state, targets));
  const firesFrom = approach(state.ship.x, x, state.tuning.shipSpeed);
  const linedUp = targets.some((enemy) => Math.abs(leadX(state, enemy) - firesFrom) < KINDS[enemy.kind].radius * 0.8);
  const input = pointAt(x, SHIP_Y);
  if (state.weapon) input.held = Button.action;
  else if (linedUp && state.bullets.length === 0) input.pressed = Button.action;
  return input;
}
