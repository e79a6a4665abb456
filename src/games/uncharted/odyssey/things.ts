import { clamp, type Point } from '../../../sim/maths';
import { randomBetween } from '../../../sim/random';
import { nth } from '../lists';
import type { Swarm } from './bestiary';
import { aboard } from './goods';
import { hurt, mend, pay, shiftStreak } from './ship';
import {
  BUOYS_Y,
  isDanger,
  paceOf,
  PASSAGE_TICKS,
  SHIP,
  WATERLINE_Y,
  type Odyssey,
  type Tell,
  type Thing,
  type ThingKind,
} from './state';

const WORTH: Readonly<Record<ThingKind, number>> = {
  rock: 2,
  arm: 4,
  spout: 2,
  cask: 3,
  chest: 12,
  plank: 0,
  keg: 0,
  bucket: 0,
  crab: 3,
  fin: 5,
  wisp: 3,
  fire: 4,
};
const DECK_Y = SHIP.y - 40;
/** A wreck's cargo, a toss at a time. Every chest flies beside a keg. */
const CARGO: readonly (readonly ThingKind[])[] = [
  ['cask'],
  ['cask', 'cask'],
  ['chest', 'keg'],
  ['cask', 'cask', 'cask'],
  ['keg', 'chest'],
  ['plank'],
  ['keg', 'chest', 'keg'],
];
const TOSS_TICKS = 66;
const SPOUT_TICKS = 58;

/** Sends a thing from one place to another in `ticks`, on an arc that stands `risePx` above the straight way. */
export function launch(state: Odyssey, kind: ThingKind, from: Point, to: Point, ticks: number, risePx: number): void {
  const life = Math.round(ticks);
  const gravity = (8 * risePx) / (life * life);
  const [vx, vy] = [(to.x - from.x) / life, (to.y - from.y) / life - (gravity * life) / 2];
  state.things.push({ kind, x: from.x, y: from.y, vx, vy, gravity, age: 0, life, hits: kind === 'arm' ? 2 : 1 });
}

export function throwRocks(state: Odyssey, from: Point): void {
  const count = Math.min(3, 2 + Math.floor(state.stage / 2));
  for (let i = 0; i < count; i++) {
    const side = i % 2 ? -1 : 1;
    const hand = { x: clamp(from.x + side * 150, 40, 440), y: from.y - 40 };
    launch(state, 'rock', hand, { x: SHIP.x + side * 40, y: DECK_Y }, (125 + i * 36) / paceOf(state), 110);
  }
}

export function raiseArms(state: Odyssey): void {
  [80, 400].forEach((x, i) => {
    const at = { x, y: randomBetween(state.random, 500, 570) };
    launch(state, 'arm', at, at, (130 + i * 45) / paceOf(state), 0);
  });
}

/** Where each of a swarm starts from, how long it takes, and how high it arcs. Fires start on deck, and burn down. */
// prettier-ignore
const SWARMS: Readonly<Record<Swarm, readonly (readonly [x: number, y: number, ticks: number, risePx: number])[]>> = {
  crab: [[10, 600, 170, 0], [470, 570, 215, 0], [10, 520, 260, 0]],
  fin: [[470, 470, 150, -70], [10, 470, 200, -70]],
  wisp: [[60, 400, 170, 120], [420, 400, 215, 120], [240, 440, 260, 30]],
  fire: [[SHIP.x - 70, DECK_Y, 150, 0], [SHIP.x + 70, DECK_Y, 200, 0]],
};

export function sendDangers(state: Odyssey, kind: Swarm, share = 1): void {
  for (const [x, y, ticks, risePx] of SWARMS[kind]) {
    const to = { x: kind === 'fire' ? x : SHIP.x + (x - SHIP.x) / 4, y: DECK_Y };
    launch(state, kind, { x, y }, to, (ticks * share) / paceOf(state), risePx);
  }
}

export function spill(state: Odyssey, kind: ThingKind, from: Point): void {
  const toX = state.things.length % 2 === state.staggers % 2 ? 40 : 440;
  launch(state, kind, from, { x: toX, y: randomBetween(state.random, 500, 620) }, 100 + 14 * state.things.length, 170);
}

const isDue = ({ ticks }: Odyssey, every: number): boolean => ticks % every === 1 && ticks < PASSAGE_TICKS - 120;

export function tossCargo(state: Odyssey, emit: Tell): void {
  if (!isDue(state, TOSS_TICKS)) return;
  const kinds = nth(CARGO, Math.floor(state.ticks / TOSS_TICKS));
  const [middle, risePx] = [randomBetween(state.random, 130, 350), randomBetween(state.random, 220, 310)];
  kinds.forEach((kind, i) => {
    const across = (i - (kinds.length - 1) / 2) * 84;
    const from = { x: 240 + across, y: WATERLINE_Y };
    launch(state, kind, from, { x: middle + across, y: 560 }, 140 / paceOf(state), risePx);
  });
  emit({ type: 'throw', x: 240, y: WATERLINE_Y });
}

export function brewStorm(state: Odyssey): void {
  if (!isDue(state, Math.round(SPOUT_TICKS / paceOf(state)))) return;
  const from = { x: randomBetween(state.random, 30, 450), y: 330 };
  const to = { x: SHIP.x + (from.x - SHIP.x) / 4, y: DECK_Y };
  launch(state, 'spout', from, to, randomBetween(state.random, 110, 150) / paceOf(state), 0);
}

export function strike(state: Odyssey, thing: Thing, emit: Tell): void {
  emit({ type: 'smash', x: thing.x, y: thing.y, value: thing.kind === 'keg' ? 1 : 0 });
  if (--thing.hits > 0) return;
  state.things = state.things.filter((other) => other !== thing);
  if (thing.kind === 'keg') return hurt(state, 'keg', emit);
  if (thing.kind === 'plank') return mend(state, 1, emit);
  const late = (thing.kind === 'rock' || thing.kind === 'spout') && thing.y >= BUOYS_Y;
  pay(state, WORTH[thing.kind] * (late || (!isDanger(thing) && aboard(state, 'spyglass')) ? 3 : 1), thing, emit);
  if (late && thing.kind === 'spout') shiftStreak(state, 1);
}

export function moveThings(state: Odyssey, emit: Tell): void {
  for (const thing of state.things) {
    thing.x += thing.vx;
    thing.y += thing.vy;
    thing.vy += thing.gravity;
    if (++thing.age < thing.life) continue;
    state.things = state.things.filter((other) => other !== thing);
    if (isDanger(thing)) hurt(state, thing.kind, emit);
    else if (aboard(state, 'parrot') && WORTH[thing.kind] > 0) pay(state, WORTH[thing.kind], thing, emit);
  }
}
