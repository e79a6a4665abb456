import {
  FIELD,
  newEnemy,
  OFFSTAGE_PX,
  SHIP_Y,
  type Enemy,
  type Kind,
  type ShooterState,
} from '../../../games/vertical-shooter/state';
import { clamp, sin, type Point } from '../../../sim/maths';
import { createRandom, randomBetween } from '../../../sim/random';
import type { Emit } from '../../../sim/rules';
import type { Difficulty } from '../../../sim/tuning';

// What the original's stops send in place of its waves.

const MIDDLE_X = FIELD.width / 2;

export function send(state: ShooterState, kind: Kind, { x, y }: Point, rest: Partial<Enemy> = {}): void {
  const dice = createRandom(state.seed, `${state.tick} ${state.enemies.length}`);
  state.enemies.push({ ...newEnemy(kind, x, y, dice), age: 1, ...rest });
}

/** Under the sky of this wave. One enemy waits out of sight for ever, so that the game deals no wave of its own. */
export function emptySky(state: ShooterState, wave: number): void {
  state.wave = wave;
  send(state, 'drone', { x: 0, y: -999 }, { flight: 'enter', age: -99_999 });
}

export const flying = ({ enemies }: ShooterState): Enemy[] => enemies.filter(({ age }) => age > -999);

/** The stop's speed, which is the one that its `ramp` turns. */
const paceOf = ({ tuning }: ShooterState): number => tuning.startShotSpeed;

function loseLife(state: ShooterState, enemy: Enemy, emit: Emit): void {
  state.enemies = state.enemies.filter((each) => each !== enemy);
  emit({ type: 'shipLost', x: enemy.x, y: enemy.y, value: --state.lives });
  if (state.lives === 0) Object.assign(state, { outcome: 'lost', endedAt: state.tick, bullets: [] });
}

/** A saucer's gift is a cow. */
export function rustleCows(state: ShooterState): void {
  const saucers = flying(state);
  if (saucers.length >= 2 || saucers.some(({ age }) => age < 40)) return;
  const way = Math.sign(randomBetween(state.world, -1, 1));
  const from = { x: MIDDLE_X - way * (MIDDLE_X + OFFSTAGE_PX), y: randomBetween(state.world, 150, 290) };
  send(state, 'scout', from, { vx: way * paceOf(state) * randomBetween(state.world, 0.8, 1.2), gift: 'life' });
}

export const BALL_PX = 26;
const NEW_BALL_TICKS = 720;

export function serveBall(state: ShooterState): void {
  send(state, 'scout', { x: randomBetween(state.world, 150, 650), y: BALL_PX }, { hitsLeft: 999 });
}

/** A shot knocks a ball up and aside. One that drops costs a life, and one more joins in now and then. */
export function bounceBalls(state: ShooterState, _: Difficulty, emit: Emit): void {
  const [balls, pace] = [flying(state), paceOf(state)];
  // A ball does the ship no harm.
  state.graceTicks = 2;
  for (const ball of balls) {
    if (ball.struckAt === state.tick) {
      const way = ball.x < 120 ? 1 : ball.x > FIELD.width - 120 ? -1 : Math.sign(ball.x - state.ship.x) || 1;
      Object.assign(ball, { vx: way * pace * randomBetween(ball.random, 0.7, 1.1), vy: -1.5 * pace });
    }
    ball.vy += (pace * pace) / 190;
    if (ball.y < BALL_PX) ball.vy = Math.abs(ball.vy) * 0.3;
    if (Math.abs(ball.x - MIDDLE_X) > MIDDLE_X - BALL_PX) ball.vx = Math.sign(MIDDLE_X - ball.x) * Math.abs(ball.vx);
  }
  const dropped = balls.find(({ y }) => y > FIELD.height - BALL_PX);
  if (dropped) loseLife(state, dropped, emit);
  if (balls.length <= state.tick / NEW_BALL_TICKS && state.tick % 120 === 119) serveBall(state);
}

export const PIER_Y = 556;

/** Each meteor that reaches the pier puts out a lamp, which is a life. */
export function rainMeteors(state: ShooterState, _: Difficulty, emit: Emit): void {
  const pace = paceOf(state);
  // Only the pier can be harmed.
  state.graceTicks = 2;
  if (flying(state).every(({ y }) => y > 130)) {
    const last = flying(state).at(-1)?.home.x ?? MIDDLE_X;
    const way = last < 200 ? 1 : last > 600 ? -1 : Math.sign(randomBetween(state.world, -1, 1));
    const x = clamp(last + way * randomBetween(state.world, 70, 170), 60, FIELD.width - 60);
    send(state, 'scout', { x, y: -20 }, { vx: ((MIDDLE_X - x) * pace) / 2500, vy: pace });
  }
  const landed = state.enemies.find(({ y }) => y > PIER_Y);
  if (landed) loseLife(state, landed, emit);
}

const WALL = { shotPx: 30, apartPx: 230 };
const HALF_DOOR_PX = { gentle: 105, easy: 85, normal: 66, hard: 58 };

/** Walls of plasma, each with one doorway, and a ship that bars it. */
export function buildWalls(state: ShooterState, difficulty: Difficulty): void {
  const { shots, tick, world } = state;
  const vy = paceOf(state);
  for (const body of [...shots, ...flying(state)]) body.vy = vy;
  if (shots.some(({ y }) => y < WALL.apartPx)) return;
  const doorX = MIDDLE_X + 230 * sin(1 + tick / 83) + randomBetween(world, -50, 50);
  for (const way of [-1, 1])
    for (let x = doorX + way * HALF_DOOR_PX[difficulty]; x > 0 && x < FIELD.width; x += way * WALL.shotPx)
      shots.push({ x, y: 20, vx: 0, vy, by: 'shielded' });
  send(state, 'shielded', { x: doorX, y: 20 }, { vy, hitsLeft: 1 });
}

/** The middle of the doorway in the next wall that the ship must pass. */
export function nextDoorX({ shots }: ShooterState): number | undefined {
  const coming = shots.filter(({ y }) => y < SHIP_Y + 16);
  const xs = coming.flatMap(({ x, y }) => (y === coming[0]?.y ? x : [])).toSorted((a, b) => a - b);
  const after = xs.findIndex((x, i) => x - (xs[i - 1] ?? x) > 2 * WALL.shotPx);
  return after < 0 ? undefined : ((xs[after] ?? 0) + (xs[after - 1] ?? 0)) / 2;
}

const PAINTS: Readonly<Record<string, Kind>> = { d: 'drone', a: 'aimer', s: 'shielded' };
/** A smile, a heart, a fish and a crown, a word to a row. */
const PICTURES = [
  '.ss...ss. .ss...ss. ......... a.......a .d.....d. ..ddddd..',
  '.dd...dd. d..d.d..d d...a...d .d.....d. ..d...d.. ...dsd...',
  '..ddd...a .d...d.dd d.a...d.d d.....d.d .d...d.dd ..ddd...a',
  'a...a...a dd.ddd.dd d.d...d.d d.......d dsdsdsdsd .........',
];

/** The next picture comes down whole as the last ship of one goes. Its ships fire as if in a young wave. */
export function flyPictures(state: ShooterState): void {
  Object.assign(state, { weapon: 'twin', weaponTicks: 60, waveTicks: state.waveTicks % 880 });
  if (flying(state).length > 0) return;
  const rows = PICTURES[(state.wave++ - 6) % PICTURES.length]?.split(' ') ?? [];
  for (const [row, marks] of rows.entries())
    for (const [column, mark] of marks.split('').entries()) {
      const [kind, home] = [PAINTS[mark], { x: MIDDLE_X + (column - 4) * 52, y: 56 + row * 46 }];
      if (kind) send(state, kind, { x: home.x, y: home.y - 340 }, { flight: 'enter', home });
    }
}
