import { Button, isTap, Pointer, pointAt, toInput, type Input } from './input';
import { distance, type Point } from './maths';
import { randomBell, randomBetween, randomChance, type Random } from './random';
import { TICKS_PER_SECOND } from './ticks';

/** What holds a person back. The figures are assumptions: see docs/balance.md. */
export interface Limits {
  /** The standard deviation of a foreseen press. */
  timingMs: number;
  /** The delay before answering something new. */
  reactionMs: number;
  /** A hand's rate, in Fitts's law. */
  handBitsPerSecond: number;
  /** The standard deviation of the pointer's error on each axis. */
  aimPx: number;
  tapsPerSecond: number;
  /** The mean length of a lapse, in which the hands stay as they are, and the mean time from one to the next. */
  lapseTicks: number;
  attentionTicks: number;
  /** A lapse at the very start. Only a mark that must be slower than any bot's win has one. */
  waitTicks?: number;
}

/** What a game's bot knows of the person whom it plays. */
export interface Person {
  reactionTicks: number;
  /** The errors for which it should leave a margin. */
  timingTicks: number;
  lapseTicks: number;
  aimPx: number;
  /** The least time from one press to the next. */
  tapTicks: number;
  /** Whether this has been in sight for long enough to be answered. Ask in every tick that it is in sight. */
  sees(thing: unknown): boolean;
  /** How late the next press will be or, given something that moves, how late its beat is misjudged to be. */
  lateTicks(thing?: unknown): number;
  /** What was decided about this, for as long as the bot goes on asking. */
  decide<T>(thing: unknown, choose: () => T): T;
  /** How far the hand moves in a tick, at this distance from a target of this width. */
  handPx(distancePx: number, widthPx: number): number;
}

/** What a game's bot would do. Its pointer is where the hand is going, and a tap waits until it has arrived. */
export interface Wish extends Input {
  /** The width of what it points at, and how that moves in a tick: a hand follows steady motion for nothing. */
  target?: { widthPx: number; vx: number; vy: number };
}

export const reach = ({ x, y }: Point, widthPx: number, vx = 0, vy = 0): Wish => ({
  ...pointAt(x, y),
  target: { widthPx, vx, vy },
});

export const tapping = (wish: Wish): Wish => ({ ...wish, pressed: Button.pointer });

/** Whether to make a press now whose best moment is this far off. */
export const isDue = (person: Person, inTicks: number): boolean => inTicks + person.lateTicks() < 0.5;

export const FLAWLESS: Person = {
  reactionTicks: 0,
  timingTicks: 0,
  lapseTicks: 0,
  aimPx: 0,
  tapTicks: 0,
  sees: () => true,
  lateTicks: () => 0,
  decide: (_, choose) => choose(),
  handPx: () => Infinity,
};

const TICKS_PER_MS = TICKS_PER_SECOND / 1000;
const LN_2 = 0.693147;
/** The width of a target that the bot does not describe. */
const USUAL_WIDTH_PX = 60;
/** How much of a steering hand's error lasts from one tick to the next. */
const DRIFT_KEPT = 0.96;
const DRIFT_NEW = Math.sqrt(1 - DRIFT_KEPT * DRIFT_KEPT);
/** What has not been asked about for this many attentive ticks is new again. */
const FORGET_TICKS = 8;

interface Memory {
  sinceTick: number;
  lookedAt: number;
  lateTicks?: number;
  decision?: unknown;
}

/** Gives the input of each tick, from what `wishOf` would have this person do in it. */
export function createPerson(limits: Limits, random: Random): (wishOf: (person: Person) => Wish) => Input {
  const memories = new Map<unknown, Memory>();
  const error = { x: 0, y: 0 };
  const slip = (): number => randomBell(random) * limits.timingMs * TICKS_PER_MS;
  let [tick, looks, lapseTicks, restTicks, pressLateTicks] = [0, 0, limits.waitTicks ?? 0, 0, slip()];
  let hand: Point | undefined;
  let last = toInput({});

  function recall(thing: unknown): Memory {
    let memory = memories.get(thing);
    if (!memory || looks - memory.lookedAt > FORGET_TICKS)
      memories.set(thing, (memory = { sinceTick: tick, lookedAt: looks }));
    memory.lookedAt = looks;
    return memory;
  }

  const person: Person = {
    reactionTicks: Math.round(limits.reactionMs * TICKS_PER_MS),
    timingTicks: limits.timingMs * TICKS_PER_MS,
    lapseTicks: limits.lapseTicks,
    aimPx: limits.aimPx,
    tapTicks: TICKS_PER_SECOND / limits.tapsPerSecond,
    sees: (thing) => tick - recall(thing).sinceTick >= person.reactionTicks,
    lateTicks: (thing) => (thing === undefined ? pressLateTicks : (recall(thing).lateTicks ??= slip())),
    decide: <T>(thing: unknown, choose: () => T) => (recall(thing).decision ??= choose()) as T,
    // Halving the sum with each bit takes log2(distance / width + 1) bits in all, which is Fitts's law.
    handPx: (distancePx, widthPx) => ((distancePx + widthPx) * LN_2 * limits.handBitsPerSecond) / TICKS_PER_SECOND,
  };

  /** Moves the hand, and says whether it has arrived. */
  function move({ pointerX: x, pointerY: y, target }: Wish): boolean {
    const from = hand ? { x: hand.x + (target?.vx ?? 0), y: hand.y + (target?.vy ?? 0) } : { x, y };
    const gapPx = distance(from, { x, y });
    const share = Math.min(1, person.handPx(gapPx, target?.widthPx ?? USUAL_WIDTH_PX) / gapPx);
    hand = { x: from.x + (x - from.x) * share, y: from.y + (y - from.y) * share };
    error.x = error.x * DRIFT_KEPT + randomBell(random) * limits.aimPx * DRIFT_NEW;
    error.y = error.y * DRIFT_KEPT + randomBell(random) * limits.aimPx * DRIFT_NEW;
    return share === 1;
  }

  function act(wish: Wish): Input {
    const arrived = wish.pointer !== Pointer.place || move(wish);
    const pressed = restTicks > 0 || (isTap(wish) && !arrived) ? 0 : wish.pressed;
    // A tap at something that moves lands where that was meant to be.
    const offTicks = pressed & Button.pointer ? pressLateTicks : 0;
    const place = wish.pointer === Pointer.place &&
      hand && {
        pointerX: hand.x + error.x - (wish.target?.vx ?? 0) * offTicks,
        pointerY: hand.y + error.y - (wish.target?.vy ?? 0) * offTicks,
      };
    if (pressed) [restTicks, pressLateTicks] = [restTicks + person.tapTicks, slip()];
    const input = toInput({ ...wish, ...place, pressed });
    last = pressed ? { ...input, pressed: 0 } : input;
    return input;
  }

  return (wishOf) => {
    tick++;
    restTicks = Math.max(restTicks - 1, -0.999);
    if (lapseTicks > 0) {
      lapseTicks--;
      return last;
    }
    if (randomChance(random, 1 / limits.attentionTicks))
      lapseTicks = Math.round(limits.lapseTicks * randomBetween(random, 0.5, 1.5));
    if (++looks % 256 === 0)
      for (const [thing, { lookedAt }] of memories) if (looks - lookedAt > FORGET_TICKS) memories.delete(thing);
    return act(wishOf(person));
  };
}
