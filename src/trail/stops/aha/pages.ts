import { FIELD, type AhaState, type Idea } from '../../../games/aha/state';
import { atan2, clamp, cos, distance, length, PI, sin, TAU, type Point } from '../../../sim/maths';
import type { Difficulty } from '../../../sim/tuning';

const MIDDLE: Point = { x: FIELD.width / 2, y: FIELD.height / 2 };

/**
 * A place by how far it lies from the middle up the storm's slant, and across it. An upright phone flips the page about
 * that slant, so only what is the same on both sides of it looks right on every screen.
 */
export const slanted = (up: number, across: number): Point => ({
  x: MIDDLE.x + (up + across) * 0.7071,
  y: MIDDLE.y + (across - up) * 0.7071,
});

/** At a pace of 1 it falls with the storm, and at 0 it lies still. */
export function lay({ ideas, tick }: AhaState, good: boolean, { x, y }: Point, pace = 0): void {
  ideas.push({ good, x, y, paceX: pace, paceY: pace, bornAt: tick });
}

export function standAt(state: AhaState, { x, y }: Point): void {
  Object.assign(state, { player: { x, y, aimX: x, aimY: y }, from: { x, y } });
}

/** Sends an idea this way, in multiples of the storm's speed. */
function send(idea: Idea, x: number, y: number): void {
  Object.assign(idea, { paceX: -x, paceY: y });
}

/** One side of each picture from its nose to its tail, as pairs of how far up and how far across. Ten dots make a painting. */
// prettier-ignore
const HALVES = {
  star: [290, 0, 100, 72, 90, 276, -38, 116, -235, 170, -122, 0],
  fish: [290, 0, 190, 120, 30, 150, -140, 50, -280, 150, -230, 0],
  heart: [120, 0, 220, 90, 200, 200, 60, 245, -100, 150, -260, 0],
  rocket: [320, 0, 180, 95, -70, 95, -250, 200, -190, 60, -310, 0],
  butterfly: [100, 0, 250, 170, 120, 280, -20, 130, -230, 190, -130, 0],
};

export type PictureId = keyof typeof HALVES;

const PICTURES = Object.entries(HALVES).map(([id, half]) => {
  const side = (way: number): Point[] => half.flatMap((up, i) => (i % 2 ? [] : slanted(up, way * (half[i + 1] ?? 0))));
  return { id: id as PictureId, dots: [...side(1).toReversed(), ...side(-1).slice(1, -1)] };
});

const DOTS = PICTURES.flatMap((picture) => picture.dots.map((at, joined) => ({ ...picture, at, joined })));

/** The dot that comes after so many, with its picture. */
export const dotAfter = (count: number) => DOTS[count % DOTS.length] as (typeof DOTS)[number];

/** A finished picture is shown for this long before the next begins. */
export const ADMIRING_TICKS = 60;

export function lightNextDot(state: AhaState): void {
  const { at, joined } = dotAfter(state.good);
  if (joined === 0 && state.tick - state.goodAt < ADMIRING_TICKS) return;
  if (!state.ideas.some(({ good }) => good)) lay(state, true, at);
}

const ROAD = { startPx: 780, rowPx: 72 };
const STRAIGHTNESS = { gentle: 300_000, easy: 170_000, normal: 95_000, hard: 85_000 };
const HALF_ROAD_PX = { gentle: 210, easy: 180, normal: 150, hard: 135 };

/** Two kerbs, and in every other row a bulb. The bends come ever sooner, and the road narrows. */
function layRow(state: AhaState, upPx: number, ticks: number, difficulty: Difficulty): void {
  const bend = sin(ticks / 62 + (ticks * ticks) / STRAIGHTNESS[difficulty]) * clamp((ticks + 200) / 2, 0, 170);
  const halfPx = HALF_ROAD_PX[difficulty] - ticks / 32;
  if (!state.ideas.at(-3)?.good) lay(state, true, slanted(upPx, bend), 1);
  for (const side of [-1, 1]) lay(state, false, slanted(upPx, bend + side * halfPx), 1);
}

export function beginRoad(state: AhaState, difficulty: Difficulty): void {
  standAt(state, slanted(-260, 0));
  for (let row = 13; row >= 0; row--) layRow(state, ROAD.startPx - row * ROAD.rowPx, -row * 20, difficulty);
}

export function extendRoad(state: AhaState, difficulty: Difficulty): void {
  const { x, y } = state.ideas.at(-1) ?? MIDDLE;
  const upPx = (x - MIDDLE.x - y + MIDDLE.y) * 0.7071 + ROAD.rowPx;
  if (upPx <= ROAD.startPx) layRow(state, upPx, state.tick, difficulty);
}

/** Keeps so many bulbs on the page. They spread evenly over it, and none is lit beside the head. */
function keepLit(state: AhaState, count: number): void {
  const lit = state.ideas.filter(({ good }) => good).length;
  for (let i = state.good + lit, left = count - lit; left > 0; i++, left--) {
    const [x, y] = [110 + ((0.4 + i * 0.7549) % 1) * 780, 100 + ((0.3 + i * 0.5698) % 1) * 450];
    lay(state, true, { x: distance(state.player, { x, y }) < 200 ? (x + 500) % 890 : x, y });
  }
}

const SHY_PX = 260;
const FLEEING_PACE = { gentle: 0.4, easy: 0.75, normal: 1.1, hard: 1.1 };

/** Bulbs run from the head, and veer off the page's edges. */
export function scatter(state: AhaState, difficulty: Difficulty): void {
  keepLit(state, 3);
  for (const bulb of state.ideas.filter(({ good }) => good)) {
    const gapPx = Math.max(1, distance(state.player, bulb));
    const fear = gapPx < SHY_PX ? 1 / gapPx : 0;
    const inward = (px: number, ofPx: number): number => (clamp(px, 130, ofPx - 130) - px) / 80;
    const x = (bulb.x - state.player.x) * fear + inward(bulb.x, FIELD.width) + 0.3 * cos(state.tick / 40 + bulb.bornAt);
    const y =
      (bulb.y - state.player.y) * fear + inward(bulb.y, FIELD.height) + 0.3 * sin(state.tick / 31 + bulb.bornAt);
    const pace = (FLEEING_PACE[difficulty] * (fear ? 1 : 0.4)) / Math.max(0.3, length(x, y));
    send(bulb, -bulb.paceX * 0.8 + x * pace * 0.2, bulb.paceY * 0.8 + y * pace * 0.2);
  }
}

const SNAKE = { balls: 5, linkPx: 40, turn: 0.035, chewingTicks: 70 };

export function coilSnake(state: AhaState): void {
  standAt(state, { x: 260, y: 400 });
  for (let i = 0; i < SNAKE.balls; i++) lay(state, false, { x: 760 + i * 36, y: 170 + 26 * sin(i * 1.2) });
  keepLit(state, 2);
}

/** It hunts the head, grows with each bulb, and stops to chew after a bite. */
export function slither(state: AhaState): void {
  keepLit(state, 2);
  const { player, speedPxPerTick } = state;
  const balls = state.ideas.filter(({ good }) => !good);
  if (balls.length < SNAKE.balls + state.good - state.bad) lay(state, false, balls.at(-1) ?? MIDDLE);
  const pace = state.tick - state.badAt < SNAKE.chewingTicks ? 0.001 : 1;
  balls.forEach((ball, i) => {
    const ahead = balls[i - 1];
    if (ahead) {
      const gapPx = Math.max(1, distance(ball, ahead));
      const pull = (pace * clamp((gapPx - SNAKE.linkPx) / speedPxPerTick, 0, 1.3)) / gapPx;
      return send(ball, (ahead.x - ball.x) * pull, (ahead.y - ball.y) * pull);
    }
    // It turns in at the edges, past which an idea is gone.
    const isOut = Math.abs(ball.x - MIDDLE.x) > MIDDLE.x - 20 || Math.abs(ball.y - MIDDLE.y) > MIDDLE.y - 20;
    const heading = ball.paceX || ball.paceY ? atan2(ball.paceY, -ball.paceX) : PI;
    const off = atan2(player.y - ball.y, player.x - ball.x) - heading;
    const most = isOut ? 0.2 : SNAKE.turn;
    const radians = heading + clamp(off - TAU * Math.round(off / TAU), -most, most);
    send(ball, cos(radians) * pace, sin(radians) * pace);
  });
}
