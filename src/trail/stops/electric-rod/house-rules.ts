import { pointOf } from '../../../games/electric-rod/course';
import { logic as liveWire } from '../../../games/electric-rod/live-wire/logic';
import { gapTo } from '../../../games/electric-rod/live-wire/hazards';
import { inField, type WireState } from '../../../games/electric-rod/live-wire/state';
import { radiusOf } from '../../../games/electric-rod/live-wire/tips';
import { throwBolt } from '../../../games/electric-rod/live-wire/tricks';
import { logic as rod } from '../../../games/electric-rod/logic';
import type { RodState } from '../../../games/electric-rod/state';
import type { Logic } from '../../../games/logic';
import { between, distance, sin, type Point } from '../../../sim/maths';
import { bulbsLit, crossingAt, onDial } from './courses';

/** Each bulb that is passed rings. */
export const lamplighting: Logic<RodState> = {
  ...rod,
  step(state, input, emit) {
    const before = bulbsLit(state);
    rod.step(state, input, emit);
    if (bulbsLit(state) > before) emit({ type: 'lit', x: state.rod.x, y: state.rod.y, value: before });
  },
};

export const FLAT_PX = 8;
const PUFF_PX = 2;
export const SMALL_BALLOON_PX = 18;

export const puffsOf = ({ tuning }: RodState): number => (tuning.rodRadius - FLAT_PX) / PUFF_PX;

/** The last balloon's place is the checkpoint, and the way there is how many have been taken in all. */
export const lastBalloon = ({ checkpoint, course }: RodState): Point => checkpoint ?? pointOf(course.start);
export const nextBalloon = ({ checkpoint }: RodState): Point => crossingAt((checkpoint?.way ?? 0) + 1);

/** The tip swells with each small balloon, and a zap lets it down. */
export const ballooning: Logic<RodState> = {
  ...rod,
  step(state, input, emit) {
    rod.step(state, input, emit);
    const [{ tuning, checkpoint }, next] = [state, nextBalloon(state)];
    if (state.lastZap?.tick === state.tick) state.tuning = { ...tuning, rodRadius: FLAT_PX };
    else if (distance(state.rod, next) <= tuning.rodRadius + SMALL_BALLOON_PX) {
      state.tuning = { ...tuning, rodRadius: tuning.rodRadius + PUFF_PX };
      state.checkpoint = { ...next, way: (checkpoint?.way ?? 0) + 1 };
      emit({ type: 'puff', ...next, value: puffsOf(state) });
    }
  },
};

/** A hazard that the rod touches is taken off the wire. */
export const haunting: Logic<WireState> = {
  ...liveWire,
  step(state, input, emit) {
    liveWire.step(state, input, emit);
    if (state.phase !== 'running') return;
    const { rod: tip, beat } = state;
    const taken = state.hazards.find(
      (each) => Math.abs(each.y - tip.y) < 100 && gapTo(each, beat, tip) < radiusOf(state),
    );
    if (!taken) return;
    state.hazards = state.hazards.filter((each) => each !== taken);
    throwBolt(state, tip, taken);
    emit({ type: 'smash', ...inField(state, tip) });
  },
};

export const DUCK_PX = 22;

/** Each duck swims on round the pond from further ahead than the last, and weaves from bank to bank. */
export function duckOf({ tick, checkpoint }: RodState): Point & { turns: number } {
  const caught = checkpoint?.way ?? 0;
  const turns = 0.75 + 0.13 * (caught + 1) + tick / 2400;
  const [middle, centre] = [onDial(turns), onDial(turns, 0)];
  return { ...between(centre, middle, 1 + 0.11 * sin(tick / 22 + 2 * caught)), turns };
}

/** A zap sends the rod back to where it last hooked a duck. */
export const duckPond: Logic<RodState> = {
  ...rod,
  step(state, input, emit) {
    rod.step(state, input, emit);
    const duck = duckOf(state);
    if (state.outcome || distance(state.rod, duck) > state.tuning.rodRadius + DUCK_PX) return;
    state.checkpoint = { ...onDial(duck.turns), way: (state.checkpoint?.way ?? 0) + 1 };
    emit({ type: 'hooked', x: duck.x, y: duck.y, value: state.checkpoint.way });
  },
};
