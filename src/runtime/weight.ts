import { clamp, lerp, type Point } from '../sim/maths';
import { easeOut } from './drawing';

// Hit-stop and slow motion put off the moment at which a tick runs, as the speed setting does. Every tick still runs
// once, with the input that is recorded for it, so a run replays alike with them and without. Times here are real ones.

/** A `hit` stops the game for an instant. A `last` blow then goes on in slow motion, and pushes the camera in. */
export type Blow = 'hit' | 'last';

const SHAPES = {
  // No other hit is felt for the rest of its time, so that a flurry does not stutter.
  hit: { stopTicks: 4, slowTicks: 0, ticks: 30, zoom: 0 },
  last: { stopTicks: 6, slowTicks: 48, ticks: 84, zoom: 0.16 },
};
const SLOWEST = 0.2;
const PUSH_TICKS = 16;
const PULL_TICKS = 36;

/** The weight of one blow, from its moment until it has passed. */
export interface Weight {
  blow: Blow;
  at: Point;
  age: number;
  /** How far the game has got through its present tick. */
  share: number;
}

/** What is felt once a blow has landed: a hit gives way to a last blow, and neither cuts its like short. */
export function strike(weight: Weight | null, blow: Blow, at: Point): Weight {
  if (weight && (weight.blow === 'last' || blow === 'hit')) return weight;
  // A hit in the same tick is its cause, and so is what the camera should show.
  return { blow, at: weight?.age === 0 ? weight.at : at, age: 0, share: 1 };
}

export const hasPassed = ({ blow, age }: Weight): boolean => age >= SHAPES[blow].ticks;

/** The game's speed in the tick to come, from 0 to 1. */
function paceOf({ blow, age }: Weight): number {
  const { stopTicks, slowTicks } = SHAPES[blow];
  if (age < stopTicks) return 0;
  return age < stopTicks + slowTicks ? lerp(SLOWEST, 1, ((age - stopTicks) / slowTicks) ** 3) : 1;
}

/** Lets a tick of real time go by, and says whether the game's next tick has fallen due in it. */
export function passTick(weight: Weight): boolean {
  const pace = paceOf(weight);
  const isDue = pace > 0 && weight.share + pace >= 1;
  weight.share = pace === 1 ? 0 : weight.share + pace - Number(isDue);
  weight.age++;
  return isDue;
}

/** A frame's blend, in the game's slowed time. */
export const slowedBlend = (weight: Weight, blend: number): number =>
  Math.min(1, weight.share + blend * paceOf(weight));

/** How many times as large the field shows, about the blow's place. */
export function zoomOf({ blow, age }: Weight, blend: number): number {
  const { ticks, zoom } = SHAPES[blow];
  const left = clamp((ticks - age - blend) / PULL_TICKS, 0, 1);
  return 1 + zoom * easeOut((age + blend) / PUSH_TICKS) * left * left * (3 - 2 * left);
}
