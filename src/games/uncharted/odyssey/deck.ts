import { distance, type Point } from '../../../sim/maths';
import { aboard, paired } from './goods';
import { SHIP, type Odyssey, type Tell } from './state';
import { launch, spill, strike } from './things';
import { knob } from './tuning';

// The crew's work, in the lower half of the field.

const BUCKET = { x: SHIP.x - 150, y: SHIP.y - 90 };
const BUCKET_TICKS = 170;
const BUCKET_EVERY_TICKS = 420;
const BUCKET_HEAT = 0.55;
const CAT_EVERY_TICKS = 240;

/** A hand holds up a bucket when the guns are hot, and the cat takes what comes aboard. */
export function workDeck(state: Odyssey, emit: Tell): void {
  const { things, heat } = state;
  state.bucketTicks = Math.max(0, state.bucketTicks - 1 - aboard(state, 'cooper'));
  if (knob(state, 'deck') + aboard(state, 'cooper') > 0 && state.bucketTicks === 0 && heat > BUCKET_HEAT) {
    state.bucketTicks = BUCKET_EVERY_TICKS;
    launch(state, 'bucket', BUCKET, BUCKET, BUCKET_TICKS, 0);
  }
  state.catTicks = Math.max(0, state.catTicks - aboard(state, 'cat'));
  const prey = things.find(({ kind, age, life }) => kind !== 'bucket' && kind !== 'keg' && life - age < 14);
  if (!prey || !aboard(state, 'cat') || state.catTicks > 0) return;
  state.catTicks = CAT_EVERY_TICKS;
  prey.hits = 1;
  strike(state, prey, emit);
  emit({ type: 'pounce', x: prey.x, y: prey.y });
  if (paired(state, 'catsGifts')) spill(state, 'chest', prey);
}

/** Says whether a tap was for the bucket, which cools the guns and even clears a jam. */
export function douse(state: Odyssey, at: Point, reachPx: number, emit: Tell): boolean {
  const bucket = state.things.find((thing) => thing.kind === 'bucket' && distance(thing, at) <= reachPx);
  if (!bucket) return false;
  state.things = state.things.filter((thing) => thing !== bucket);
  state.heat = state.jamTicks = 0;
  if (state.foe && paired(state, 'burningOil')) state.foe.burnTicks = 180;
  emit({ type: 'doused', ...SHIP });
  return true;
}
