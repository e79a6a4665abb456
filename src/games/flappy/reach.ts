import { jumpSpeed } from '../../sim/formulas';
import { PI } from '../../sim/maths';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import type { Tuning } from '../../sim/tuning';
import { BIRD, GAP_CENTRES, PIPE_WIDTH, SLIDE_TICKS } from './state';
import type { Knob } from './tuning';

/** Six flaps a second: the most that any tuning may ask of a player. */
const FLAP_TICKS = TICKS_PER_SECOND / 6;
const SWING_PX = GAP_CENTRES.max - GAP_CENTRES.min;

export const flapSpeed = ({ jumpHeight, gravity }: Tuning<Knob>): number => jumpSpeed(jumpHeight, gravity);

export const ticksBetweenPipes = ({ pipeSeconds }: Tuning<Knob>): number => Math.round(pipeSeconds * TICKS_PER_SECOND);

/** How far below the place of a flap the bird is after this many ticks; negative while it is above. */
export const dropAfterFlap = (tuning: Tuning<Knob>, ticks: number): number =>
  ticks * ((tuning.gravity * (ticks - 1)) / 2 - flapSpeed(tuning));

/**
 * Why some run of gaps could be out of reach, or null. It takes the plainest way to fly, which is to flap just above
 * each gap's floor, through the widest swings at the worst timing. So it errs towards refusing.
 */
export function unreachable(tuning: Tuning<Knob>): string | null {
  const { gap, speed, gravity, jumpHeight, slide } = tuning;
  const roomPx = gap - 2 * BIRD.radius;
  const insideTicks = (PIPE_WIDTH + 2 * BIRD.radius) / speed;
  const openTicks = ticksBetweenPipes(tuning) - insideTicks;

  const driftPx = Math.min(slide, (slide * PI * insideTicks) / SLIDE_TICKS);
  const divePxPerTick = Math.sqrt(2 * gravity * (SWING_PX + jumpHeight));
  const neededPx = Math.ceil(2 * BIRD.radius + jumpHeight + divePxPerTick + driftPx);
  if (gap < neededPx) {
    const cures = slide > 0 ? ', lower the jump or shorten the slide' : ' or lower the jump';
    return `A flap would not fit between the pipes: widen the gap to ${neededPx} px${cures}.`;
  }
  if ((-dropAfterFlap(tuning, FLAP_TICKS) / FLAP_TICKS) * openTicks < SWING_PX)
    return 'At six flaps a second the bird could not climb from a low gap to a high one: space the pipes out or raise the jump.';
  if (dropAfterFlap(tuning, openTicks) < SWING_PX - roomPx + flapSpeed(tuning))
    return 'The bird could not fall from a high gap to a low one in time: space the pipes out, widen the gap or add gravity.';
  return null;
}
