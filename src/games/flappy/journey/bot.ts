import { Button, IDLE, toInput, type Input } from '../../../sim/input';
import { clamp } from '../../../sim/maths';
import { pickByPlan } from '../../../sim/offers';
import { FLAWLESS, type Person } from '../../../sim/person';
import { feather, type FeatherId } from './feathers';
import { glideY } from './flight';
import { GROUND_Y, PERCH_Y, type Gap, type Gate, type Hazard, type JourneyState } from './state';
import { gapAt, HAZARD_RADIUS, isHazard, isWind, pickupY, SAIL_PX, SWING_PX, takesAim } from './things';

/** Which bets a flier takes: none, those that it can afford to lose, or all, with a shave on top. */
export type Daring = 'none' | 'judged' | 'all';

const FLAP = toInput({ pressed: Button.action, held: Button.action });
const GLIDE = toInput({ held: Button.action });
const PLAN: readonly FeatherId[] = [
  'lyrebird',
  'goldfinch',
  'raven',
  'kingfisher',
  'swift',
  'goose',
  'peacock',
  'stork',
  'duck',
  'albatross',
];
/** With less time than this, it keeps a glide that is safe but off its mark. */
const SECOND_TRY_TICKS = 26;
const DIVE_TICKS = 5;
const LIFT_TICKS = 16;
/** A narrow way that thorns have left with less room than this is no sound bet. */
const LEAST_ROOM_PX = 36;

/** Where to be at `x`, and the heights to keep between for `reachPx` either side of it. */
interface Mark {
  x: number;
  y: number;
  reachPx: number;
  roofY: number;
  floorY: number;
}

const openMark = (x: number, y: number): Mark => ({ x, y, reachPx: 0, roofY: y - 24, floorY: GROUND_Y });

function gateMark(state: JourneyState, gate: Gate, next: number, daring: Daring): Mark {
  const ring = state.things[next];
  const prize = ring?.kind === 'ring' || ring?.kind === 'gold' ? ring : undefined;
  const bets = daring === 'all' || (daring === 'judged' && (state.chicks > 0 || prize?.kind === 'ring'));
  const { radius, gapPx } = state.traits;
  const roomIn = ({ height }: Gap): number =>
    height + gapPx - Math.max(state.thornPx, state.thornsWantedPx) - 2 * radius;
  const squeezes = bets && (daring === 'all' || gate.gaps.every((gap) => roomIn(gap) >= LEAST_ROOM_PX));
  const dealt = gate.gaps.reduce((best, gap) => (gap.height < best.height === squeezes ? gap : best));
  const gap = gapAt(state, gate, dealt, gate.x);
  const leewayPx = roomIn(dealt) / 2 - (gate.motion === 'slide' ? 9 : 0);
  const offPx = bets && prize ? pickupY(prize, gate.x) - gap.y : 0;
  const leanPx = Math.abs(offPx) < 1 ? 0 : Math.sign(offPx) * (daring === 'all' ? 7 : state.chicks > 0 ? -3 : -12);
  const reachPx = gate.width / 2 + radius * 0.7;
  // Thorns may have grown over a ring.
  const y = gap.y + clamp(offPx + leanPx, 8 - leewayPx, leewayPx - 8);
  return { x: gate.x, y, reachPx, roofY: gap.y - leewayPx, floorY: gap.y + leewayPx };
}

function hazardMark(state: JourneyState, hazard: Hazard, daring: Daring): Mark {
  const [{ kind, x, y, aimed }, hunts] = [hazard, takesAim(hazard)];
  if (hunts && !aimed) return openMark(x - 150, clamp(state.y, 280, 460));
  const touchPx = HAZARD_RADIUS + state.traits.radius;
  if (kind === 'sail') return { x, y, reachPx: touchPx, roofY: y - SAIL_PX + touchPx, floorY: y + SAIL_PX - touchPx };
  const clearPx = touchPx + (hunts ? { none: 50, judged: 22, all: 14 } : { none: 70, judged: 40, all: 28 })[daring];
  const reachPx = hunts ? touchPx / 2 : touchPx + SWING_PX / 2;
  if (kind === 'ember' || (hunts && y > PERCH_Y)) return { x, y: y - clearPx, reachPx, roofY: 0, floorY: y - touchPx };
  return { x, y: y + clearPx, reachPx, roofY: y + touchPx, floorY: GROUND_Y };
}

function nextMark(state: JourneyState, daring: Daring, person: Person): Mark {
  for (const [i, thing] of state.things.entries()) {
    if (isWind(thing) || thing.done || thing.kind === 'seed') continue;
    if (thing.kind === 'gate') return gateMark(state, thing, i + 1, daring);
    if (thing.kind === 'sail' && state.x > thing.x + 30) continue;
    if (isHazard(thing)) return hazardMark(state, { ...thing, aimed: thing.aimed && person.sees(thing) }, daring);
    if (thing.x > state.x) return openMark(thing.x, thing.y);
  }
  return openMark(state.roostX, PERCH_Y);
}

/** With the Kingfisher, it shuts its wings just before a ring. */
const divesAtRing = (state: JourneyState): boolean =>
  feather(state, 'kingfisher') > 0 &&
  state.things.some(
    ({ kind, x }) =>
      (kind === 'ring' || kind === 'gold') && x > state.x && x - state.x < DIVE_TICKS * state.traits.speedPxPerTick,
  );

/** The flight as it is judged by somebody whose next press will be this late. */
function misjudged(state: JourneyState, lateTicks: number): JourneyState {
  if (lateTicks === 0) return state;
  const gravity = state.spread && state.fallPxPerTick >= state.traits.sinkPxPerTick ? 0 : state.tuning.gravity;
  return {
    ...state,
    x: state.x - lateTicks * state.traits.speedPxPerTick,
    y: state.y - lateTicks * (state.fallPxPerTick - (gravity * lateTicks) / 2),
    fallPxPerTick: state.fallPxPerTick - gravity * lateTicks,
  };
}

/** It drops until a flap would put its glide on the next mark, and then flaps and holds. */
export function steer(flight: JourneyState, daring: Daring, person = FLAWLESS): Input {
  if (flight.phase !== 'flying') return flight.phase === 'perched' ? FLAP : IDLE;
  const state = misjudged(flight, person.lateTicks());
  const { speedPxPerTick, flapPxPerTick, sinkPxPerTick, radius } = state.traits;
  const mark = nextMark(state, daring, person);
  const marginPx = 2 + 3 * person.timingTicks;
  const ticksTo = (px: number): number => Math.max(0, (mark.x + px - state.x) / speedPxPerTick);
  const [enter, middle, leave] = [ticksTo(-mark.reachPx), ticksTo(0), ticksTo(mark.reachPx)];
  const highestY = (fall: number): number => glideY(state, fall, clamp(-fall / state.tuning.gravity, enter, leave));
  const fall = state.fallPxPerTick;

  const floorY = Math.min(enter < 2 ? mark.floorY - marginPx : Infinity, GROUND_Y - radius - 30);
  if (fall > 0 && state.y + fall >= floorY) return FLAP;
  // From any lower, a flap would not lift it over the gap's floor in time.
  const liftedY = enter > 0 ? glideY(state, -flapPxPerTick, Math.max(0, enter - 1)) : -Infinity;
  if (fall > 0 && enter < LIFT_TICKS && liftedY + fall >= mark.floorY - 2) return FLAP;
  if (daring !== 'none' && fall > 0 && divesAtRing(state)) return IDLE;
  if (state.spread) {
    const fits = highestY(fall) > mark.roofY + 2 && glideY(state, fall, leave) < mark.floorY - 2;
    const offPx = glideY(state, fall, middle) - mark.y;
    if (fits && (Math.abs(offPx) < 12 || enter < SECOND_TRY_TICKS * (offPx > 40 ? 0.2 : 1))) return GLIDE;
  }
  const wantedTopY = Math.max(mark.roofY + 1 + marginPx, mark.y - (mark.reachPx / speedPxPerTick) * sinkPxPerTick - 4);
  // A flap adds most when the last one has nearly run its course.
  const spent = fall > -flapPxPerTick * 0.5;
  if (highestY(-flapPxPerTick) >= wantedTopY) return spent ? FLAP : GLIDE;
  return IDLE;
}

export function bot(state: JourneyState, person = FLAWLESS): Input {
  const { question } = state.offers;
  if (question) return pickByPlan(question, PLAN);
  return steer(state, 'judged', person);
}
