import { clamp, length, type Point } from '../../sim/maths';
import { sweepBox } from '../../sim/sweep';
import {
  BALL_RADIUS,
  CEILING_Y,
  CLOUD,
  hitBox,
  LEAF_Y,
  LEFT_WALL_X,
  RIGHT_WALL_X,
  type Ball,
  type Cloud,
} from './state';

/** Where a ball's middle may go. */
export const MIN_X = LEFT_WALL_X + BALL_RADIUS;
export const MAX_X = RIGHT_WALL_X - BALL_RADIUS;
export const MIN_Y = CEILING_Y + BALL_RADIUS;
/** The height of a ball that touches the leaf. */
export const REST_Y = LEAF_Y - BALL_RADIUS;

/** The least upward or downward part of a heading: about 22° from level. */
export const MIN_CLIMB = 0.38;
const MAX_SIDEWAYS = Math.sqrt(1 - MIN_CLIMB * MIN_CLIMB);
/** Only a gap hardly wider than the ball gives more contacts in a tick. The ball then waits, and wears the cloud away. */
const MAX_CONTACTS = 6;

/** What a ball touches, and that surface's outward normal. */
interface Contact extends Point {
  /** The share of the move that comes before it. */
  share: number;
  with: Cloud | 'wall' | 'leaf';
}

export interface Touches {
  /** Whether the leaf is under a ball that comes down at `x`. */
  leafCovers(x: number): boolean;
  /** Gives the ball its new heading, or holds it. */
  leaf(ball: Ball): void;
  wall(ball: Ball): void;
  /** Called once the ball has turned. It may remove the cloud. */
  cloud(ball: Ball, cloud: Cloud): void;
}

function cloudContact(ball: Ball, move: Point, cloud: Cloud): Contact | null {
  const reach = BALL_RADIUS + 1 + Math.abs(move.y);
  if (ball.y < cloud.y - reach || ball.y > cloud.y + CLOUD.height + reach) return null;
  const box = hitBox(cloud);
  const share = sweepBox(ball, move, BALL_RADIUS, box);
  if (share === null) return null;
  const x = ball.x + move.x * share;
  const y = ball.y + move.y * share;
  const outX = x - clamp(x, box.x, box.x + box.width);
  const outY = y - clamp(y, box.y, box.y + box.height);
  // A ball that is leaving a face is still touching it, and must not meet it again.
  if (outX * move.x + outY * move.y >= 0) return null;
  const size = length(outX, outY);
  return { share, x: outX / size, y: outY / size, with: cloud };
}

function firstContact(ball: Ball, move: Point, clouds: readonly Cloud[], touches: Touches): Contact | null {
  let first: Contact | null = null;
  const consider = (contact: Contact | null): void => {
    if (contact && contact.share <= 1 && (!first || contact.share < first.share)) first = contact;
  };
  if (move.x !== 0) {
    const share = Math.max(0, ((move.x > 0 ? MAX_X : MIN_X) - ball.x) / move.x);
    consider({ share, x: -Math.sign(move.x), y: 0, with: 'wall' });
  }
  if (move.y < 0) consider({ share: Math.max(0, (MIN_Y - ball.y) / move.y), x: 0, y: 1, with: 'wall' });
  if (move.y > 0 && ball.y <= REST_Y) {
    const share = (REST_Y - ball.y) / move.y;
    if (share <= 1 && touches.leafCovers(ball.x + move.x * share)) consider({ share, x: 0, y: -1, with: 'leaf' });
  }
  for (const cloud of clouds) consider(cloudContact(ball, move, cloud));
  return first;
}

function reflect(ball: Ball, normal: Point): void {
  const into = ball.dx * normal.x + ball.dy * normal.y;
  ball.dx -= 2 * into * normal.x;
  ball.dy -= 2 * into * normal.y;
  if (Math.abs(ball.dy) >= MIN_CLIMB) return;
  // Only a corner can level the ball. It is steepened the way that it was going, unless that leads back into the cloud.
  ball.dx = ball.dx < 0 ? -MAX_SIDEWAYS : MAX_SIDEWAYS;
  ball.dy = ball.dy < 0 ? -MIN_CLIMB : MIN_CLIMB;
  if (ball.dx * normal.x + ball.dy * normal.y <= 0) ball.dy = -ball.dy;
}

/** Carries a ball `distancePx` along its path, turning at each thing that it touches, in the order that it touches them. */
export function fly(ball: Ball, distancePx: number, clouds: readonly Cloud[], touches: Touches): void {
  let leftPx = distancePx;
  for (let contacts = 0; contacts < MAX_CONTACTS && !ball.rest; contacts++) {
    const move = { x: ball.dx * leftPx, y: ball.dy * leftPx };
    const contact = firstContact(ball, move, clouds, touches);
    const share = contact?.share ?? 1;
    ball.x += move.x * share;
    ball.y += move.y * share;
    if (!contact) return;
    leftPx *= 1 - share;
    if (contact.with === 'leaf') {
      touches.leaf(ball);
    } else {
      reflect(ball, contact);
      if (contact.with === 'wall') touches.wall(ball);
      else touches.cloud(ball, contact.with);
    }
  }
}

/** Where a falling ball will come level with the leaf, if it meets only walls. */
export function landingX(ball: Ball): number {
  const span = MAX_X - MIN_X;
  const unfolded = Math.abs(ball.x - MIN_X + (ball.dx * Math.max(0, REST_Y - ball.y)) / ball.dy) % (2 * span);
  return MIN_X + span - Math.abs(unfolded - span);
}
