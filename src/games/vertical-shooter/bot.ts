import { Button } from '../../sim/input';
import { approach, clamp } from '../../sim/maths';
import { FLAWLESS, reach, type Person, type Wish } from '../../sim/person';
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

/** Its eyes are on its targets, as a person's are, so it notices a shot only this near. */
const NOTICE_PX = 140;
const BERTH_PX = 6;
/** How much room it thinks of the ship as having, when it moves it. */
const WIDTH_PX = 60;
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
function goalOf(state: ShooterState, targets: readonly Enemy[]): { x: number; vx: number } {
  const pickUp = state.pickUps.find(({ y }) => y < SHIP_Y && (SHIP_Y - y) / PICK_UP_PX_PER_TICK < 50);
  if (pickUp) return { x: onLine(pickUp.x), vx: 0 };
  let goal = { x: FIELD.width / 2, vx: 0 };
  let least = Infinity;
  for (const enemy of targets) {
    const x = leadX(state, enemy);
    const gap = x - state.ship.x;
    const cost = Math.abs(gap) / Math.max(0.5, state.tuning.shipSpeed - Math.sign(gap) * enemy.vx);
    if (cost < least && x > 0 && x < FIELD.width) [goal, least] = [{ x: onLine(x), vx: enemy.vx }, cost];
  }
  return goal;
}

function threatsTo(state: ShooterState, person: Person): Threat[] {
  const near = (body: Body): boolean =>
    body.vy > 0 && body.y < SHIP_Y + 20 && body.y > SHIP_Y - NOTICE_PX && person.sees(body);
  return [
    ...state.shots.filter(near).map((body) => ({ body, reachPx: SHIP_RADIUS + SHOT_RADIUS + person.aimPx })),
    ...state.enemies.filter(near).map((body) => ({ body, reachPx: ramReach(body) + person.aimPx })),
  ];
}

/** How deeply the threats would cut into the ship's berth, were it to fly to `x` and stay. */
function danger({ ship, tuning }: ShooterState, x: number, threats: readonly Threat[], person: Person): number {
  const pxPerTick = Math.min(tuning.shipSpeed, person.handPx(Math.abs(x - ship.x) / 2, WIDTH_PX));
  let sum = 0;
  for (const { body, reachPx } of threats) {
    let closest = Infinity;
    for (let y = SHIP_Y - 12; y <= SHIP_Y + 12; y += 12) {
      const ticks = Math.max(1, (y - body.y) / body.vy);
      closest = Math.min(closest, Math.abs(approach(ship.x, x, pxPerTick * ticks) - body.x - body.vx * ticks));
    }
    sum += Math.max(0, reachPx + BERTH_PX - closest);
  }
  return sum;
}

function safeX(state: ShooterState, goal: number, person: Person): number {
  const threats = threatsTo(state, person);
  if (danger(state, goal, threats, person) === 0) return goal;
  let best = goal;
  let least = Infinity;
  for (const sidestep of SIDESTEPS_PX) {
    const x = onLine(state.ship.x + sidestep);
    const cost = danger(state, x, threats, person) * 100 + Math.abs(sidestep) + Math.abs(x - goal) / 2;
    if (cost < least) [best, least] = [x, cost];
  }
  return best;
}

export function bot(state: ShooterState, person = FLAWLESS): Wish {
  const targets = state.enemies.filter((enemy) => inField(enemy) && enemy.y < MUZZLE_Y - 60 && person.sees(enemy));
  const goal = goalOf(state, targets);
  const x = safeX(state, goal.x, person);
  const input = reach({ x, y: SHIP_Y }, WIDTH_PX, x === goal.x ? goal.vx : 0);
  // It fires as a target comes level with the ship, by a clock that is a little off.
  const offPx = (enemy: Enemy): number => leadX(state, enemy) - enemy.vx * person.lateTicks() - state.ship.x;
  const linedUp = targets.some((enemy) => Math.abs(offPx(enemy)) < KINDS[enemy.kind].radius * 0.6);
  if (state.weapon) input.held = Button.action;
  else if (linedUp && state.bullets.length === 0) input.pressed = Button.action;
  return input;
}
