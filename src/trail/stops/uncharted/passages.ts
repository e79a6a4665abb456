import type { Logic } from '../../../games/logic';
import { BREEDS, isBreed } from '../../../games/uncharted/odyssey/bestiary';
import { createFoe } from '../../../games/uncharted/odyssey/foe';
import { logic as odyssey } from '../../../games/uncharted/odyssey/logic';
import type { StopKind } from '../../../games/uncharted/odyssey/seas';
import { paceOf, SHIP, WATERLINE_Y, type Odyssey, type Thing } from '../../../games/uncharted/odyssey/state';
import { launch } from '../../../games/uncharted/odyssey/things';
import type { Input } from '../../../sim/input';
import { clamp, sin, type Point } from '../../../sim/maths';
import { randomBetween } from '../../../sim/random';
import type { Emit } from '../../../sim/rules';

// Odyssey's stops each stay at one place on the chart, and so never come to a route or a shop.

export const meeting =
  (kind: StopKind) =>
  (state: Odyssey): void => {
    const breed = isBreed(kind) ? BREEDS[kind] : undefined;
    state.stop = { kind, monster: breed?.beast ?? { ...state.stop.monster, ...breed?.looks } };
    state.foe = isBreed(kind) ? createFoe(state, kind) : null;
  };

/** A tick in which a wreck throws nothing of its own, and no monster tires. */
function stepWithoutEnd(state: Odyssey, input: Input, emit: Emit): void {
  const { ticks, foe } = state;
  if (state.phase !== 'action') return odyssey.step(state, input, emit);
  if (foe) Object.assign(foe, { health: foe.fullHealth, patience: foe.fullPatience, extra: null });
  state.ticks = 1;
  odyssey.step(state, input, emit);
  if (!state.outcome) state.ticks = ticks + 1;
}

/** Whether one more falls due in this tick, of things that come at a rate a second which grows by `gain` each second. */
function isDue(state: Odyssey, rate: number, gain: number): boolean {
  const countAt = (ticks: number): number => {
    const seconds = (ticks * paceOf(state)) / 60;
    return Math.ceil(rate * seconds + (gain * seconds * seconds) / 2);
  };
  return !state.outcome && countAt(state.ticks) > countAt(state.ticks - 1);
}

const SEA_Y = 680;
/** A chest that is hit high up only just leaves the sky. */
const TOP_Y = -30;
const MORE_CHESTS_TICKS = 300;

function toss(state: Odyssey, { x, y }: Point): void {
  const gravity = 0.085 * paceOf(state) * paceOf(state);
  const topY = clamp(y - 220, Math.min(y, TOP_Y), randomBetween(state.random, 90, 170));
  const [up, down] = [Math.sqrt((2 * (y - topY)) / gravity), Math.sqrt((2 * (SEA_Y - topY)) / gravity)];
  const toX = clamp(x + randomBetween(state.random, -260, 260), 50, 430);
  const life = Math.round(up + down);
  state.things.push({ kind: 'chest', x, y, vx: (toX - x) / life, vy: -gravity * up, gravity, age: 0, life, hits: 1 });
}

export const isFalling = ({ vy }: Thing): boolean => vy > 0;

/** A falling chest that is shot flies up again. Those that go on up cannot be hit. */
export const juggling: Logic<Odyssey> = {
  ...odyssey,
  step(state, input, emit) {
    const before = state.things;
    for (const chest of before) chest.hits = isFalling(chest) ? 1 : 2;
    stepWithoutEnd(state, input, emit);
    for (const chest of before.filter((each) => !state.things.includes(each))) {
      if (chest.hits === 0) toss(state, chest);
      else emit({ type: 'dive', x: chest.x, y: chest.y });
    }
    if (state.ticks % 80 !== 1 || state.things.length > state.ticks / MORE_CHESTS_TICKS) return;
    toss(state, { x: 240, y: WATERLINE_Y });
    emit({ type: 'throw', x: 240, y: WATERLINE_Y });
  },
};

/** The monster has hardly shut its mouth when it opens it again. */
export const hiccups: Logic<Odyssey> = {
  ...odyssey,
  step(state, input, emit) {
    stepWithoutEnd(state, input, emit);
    const { foe } = state;
    state.things = [];
    if (foe?.stance === 'dazed' || (foe?.stance === 'rest' && foe.moves > 0))
      foe.span = Math.min(foe.span, foe.stance === 'dazed' ? 20 : 6);
  },
};

/** Crabs pour from the wreck, in a line that winds from side to side. */
export const crabArmy: Logic<Odyssey> = {
  ...odyssey,
  step(state, input, emit) {
    stepWithoutEnd(state, input, emit);
    if (!isDue(state, 0.8, 0.33)) return;
    const x = 240 + 200 * sin(state.ticks / 23);
    launch(
      state,
      'crab',
      { x, y: WATERLINE_Y + 10 },
      { x: SHIP.x + (x - SHIP.x) * 0.7, y: SHIP.y - 20 },
      300 / paceOf(state),
      0,
    );
  },
};

const ARM_PLACES: readonly Point[] = [60, 300, 150, 420, 240].map((x, i) => ({ x, y: i % 2 ? 470 : 540 }));
const BUCKET_HEAT = 0.3;
/** For as long as any stop lasts. */
const BUCKET_TICKS = 9999;

/** The Kraken only raises its arms, and nothing but a bucket cools the guns. */
export const bucketChain: Logic<Odyssey> = {
  ...odyssey,
  step(state, input, emit) {
    const { heat, jamTicks, foe } = state;
    const hasBucket = (): boolean => state.things.some(({ kind }) => kind === 'bucket');
    const hadBucket = hasBucket();
    if (foe) foe.age = 0;
    stepWithoutEnd(state, input, emit);
    if (state.outcome) return;
    if (hasBucket() || !hadBucket)
      Object.assign(state, { heat: Math.max(heat, state.heat), jamTicks: Math.max(jamTicks, state.jamTicks) });
    if (!hasBucket() && state.heat > BUCKET_HEAT) {
      const at = { x: SHIP.x + (state.ticks % 2 ? 175 : -175), y: SHIP.y - 10 };
      launch(state, 'bucket', at, at, BUCKET_TICKS, 0);
    }
    const free = ARM_PLACES.filter(({ x }) => state.things.every((thing) => thing.x !== x));
    const place = free[state.ticks % free.length];
    if (place && isDue(state, 0.5, 0.036)) launch(state, 'arm', place, place, 260 / paceOf(state), 0);
  },
};
