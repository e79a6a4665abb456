import { jumpSpeed } from '../../sim/formulas';
import { PI } from '../../sim/maths';
import type { Problem } from '../../sim/problem';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import type { Tuning } from '../../sim/tuning';
import { BIRD, GAP_CENTRES, GROUND_Y, PIPE_WIDTH, SLIDE_TICKS } from './state';
import type { Knob } from './knobs';

/** Six flaps a second: the most that any tuning may ask of a player. */
const FLAP_TICKS = TICKS_PER_SECOND / 6;
const SWING_PX = GAP_CENTRES.max - GAP_CENTRES.min;

export const flapSpeed = ({ jumpHeight, gravity }: Tuning<Knob>): number => jumpSpeed(jumpHeight, gravity);

export const ticksBetweenPipes = ({ pipeSeconds }: Tuning<Knob>): number => Math.round(pipeSeconds * TICKS_PER_SECOND);

/** How far below the place of a flap the bird is after this many ticks; negative while it is above. */
export const dropAfterFlap = (tuning: Tuning<Knob>, ticks: number): number =>
  ticks * ((tuning.gravity * (ticks - 1)) / 2 - flapSpeed(tuning));

const ticksInsidePipe = ({ speed }: Tuning<Knob>): number => (PIPE_WIDTH + 2 * BIRD.radius) / speed;

/** The furthest that a gap slides while the bird is in it. */
const driftPx = (tuning: Tuning<Knob>): number =>
  Math.min(tuning.slide, (tuning.slide * PI * ticksInsidePipe(tuning)) / SLIDE_TICKS);

/**
 * What stops the plainest way to fly, which is to flap just above each gap's floor, through the widest swings at the
 * worst timing; null if nothing does. A cleverer flight may still get through.
 */
function plainFlightProblem(tuning: Tuning<Knob>): Problem | null {
  const { gap, gravity, jumpHeight, slide } = tuning;
  const roomPx = gap - 2 * BIRD.radius;
  const openTicks = ticksBetweenPipes(tuning) - ticksInsidePipe(tuning);

  const divePxPerTick = Math.sqrt(2 * gravity * (SWING_PX + jumpHeight));
  const neededPx = Math.ceil(2 * BIRD.radius + jumpHeight + divePxPerTick + driftPx(tuning));
  // The gap must hold the bird, one jump, one tick of a long dive and the slide during the passage.
  if (gap < neededPx) return { id: slide > 0 ? 'narrowSliding' : 'narrow' };
  // The quickest flapping must climb from the lowest gap to the highest between one pipe and the next.
  if ((-dropAfterFlap(tuning, FLAP_TICKS) / FLAP_TICKS) * openTicks < SWING_PX) return { id: 'steepClimb' };
  // After a flap at the floor of the highest gap, the bird must drop below the lowest gap's roof in time.
  if (dropAfterFlap(tuning, openTicks) < SWING_PX - roomPx + flapSpeed(tuning)) return { id: 'steepFall' };
  return null;
}

/** The highest (0) and lowest (1) gaps, in every order that three of them can come in, and then to and fro. */
const WORST_GAPS = [0, 0, 0, 1, 1, 1, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0];
/** Kept clear on each side, so that a flight does not hang on the one run of gaps that was searched. */
const SPARE_PX = 2;

/** For each tick of a flight through the worst gaps, the heights between which the bird's middle is safe. */
function worstCorridor(tuning: Tuning<Knob>): { roof: number; floor: number }[] {
  const period = ticksBetweenPipes(tuning);
  const insideTicks = Math.ceil(ticksInsidePipe(tuning)) + 2;
  const halfPx = tuning.gap / 2 - BIRD.radius - SPARE_PX;
  const drift = driftPx(tuning);
  const sky = { roof: BIRD.radius, floor: GROUND_Y - BIRD.radius };
  const high = { roof: GAP_CENTRES.min - halfPx + drift, floor: GAP_CENTRES.min + halfPx };
  const low = { roof: GAP_CENTRES.max - halfPx, floor: GAP_CENTRES.max + halfPx - drift };
  return Array.from({ length: (WORST_GAPS.length + 1) * period }, (_, tick) => {
    if (tick < period || tick % period >= insideTicks) return sky;
    return WORST_GAPS[Math.floor(tick / period) - 1] ? low : high;
  });
}

/** A flap forgets the bird's speed, so the search is over the ticks and whole heights at which it can flap. */
function canBeFlown(tuning: Tuning<Knob>): boolean {
  // A flap that outlasts the time between pipes must suit two gaps at once, so one run of gaps would prove nothing.
  if (dropAfterFlap(tuning, ticksBetweenPipes(tuning)) < 0) return false;
  const corridor = worstCorridor(tuning);
  const launch = flapSpeed(tuning);
  const seen = new Uint8Array((corridor.length + 1) * GROUND_Y);
  const flaps = [{ tick: 0, y: BIRD.startY }];
  for (let flap = flaps.pop(); flap; flap = flaps.pop()) {
    for (let { tick, y } = flap, fall = -launch; ; fall += tuning.gravity) {
      const safe = corridor[tick++];
      if (!safe) return true;
      y += fall;
      if (y <= safe.roof || y >= safe.floor) break;
      const cell = tick * GROUND_Y + Math.floor(y);
      if (tick - flap.tick < FLAP_TICKS || seen[cell]) continue;
      seen[cell] = 1;
      flaps.push({ tick, y });
    }
  }
  return false;
}

/** Why some run of gaps is out of reach, or null. The search decides; the plain flight spares it, or gives the reason. */
export function unreachable(tuning: Tuning<Knob>): Problem | null {
  const problem = plainFlightProblem(tuning);
  return problem && !canBeFlown(tuning) ? problem : null;
}
