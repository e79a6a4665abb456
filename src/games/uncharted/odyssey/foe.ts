import { approach, cos, sin, type Point } from '../../../sim/maths';
import { randomBetween } from '../../../sim/random';
import { nth } from '../lists';
import { BREEDS, gaitOf, type BreedId, type Move } from './bestiary';
import { aboard } from './goods';
import { hurt, pay } from './ship';
import { BODY_PX, LAIR, paceOf, WATERLINE_Y, type Foe, type Odyssey, type Stance, type Tell } from './state';
import { raiseArms, sendDangers, throwRocks } from './things';
import { knob } from './tuning';

/** Hits this early in a wind-up were fired before it could be seen, and do not make the monster back off. */
export const GRACE_TICKS = 16;
export const NERVE = 2;

const EARLY_TICKS = 7;
const MOUTH_DROP_PX = 62;
const BURN_EVERY_TICKS = 30;

export const mouthOf = ({ x, y }: Point): Point => ({ x, y: y + MOUTH_DROP_PX });

export const bodyPxOf = ({ breed }: Foe): number => BODY_PX * gaitOf(breed).size;

export const softSpotOf = ({ x, y, swayRadians }: Foe): Point => ({
  x: x + 76 * cos(swayRadians * 1.3),
  y: y - 24 + 44 * sin(swayRadians * 1.3),
});

export function nextMove({ breed, pattern, moves, extra }: Foe): Move {
  const own = nth(BREEDS[breed].patterns, pattern);
  return nth(extra ? [...own, extra] : own, moves);
}

/** A shellback's armour is open while it winds up, gapes or reels. */
export const isShelled = ({ breed, stance }: Foe): boolean =>
  breed === 'guard' && (stance === 'rest' || stance === 'lunge');

/** A beast below half health cannot be scared off: only a stagger stops its bite, which costs two hull. */
export const isFearless = ({ pattern }: Foe): boolean => pattern > 0;

/** The half of a gape in which a duellist is paid double. */
export const isLate = ({ stance, age, span }: Foe): boolean => stance === 'gape' && age >= span / 2;

/** A player who times the closing ring is as often a little early as a little late, so its last ticks count too. */
export const isOpen = ({ stance, age, span }: Foe): boolean =>
  stance === 'gape' || (stance === 'windup' && span - age <= EARLY_TICKS);

export function createFoe(state: Odyssey, breed: BreedId): Foe {
  const { health: base, beast } = BREEDS[breed];
  const health = Math.round(base * (state.tuning.health / 100) * (1 + 0.12 * state.stage));
  const patience = Math.round((base * (beast ? 30 : 32) * 100) / state.tuning.pace);
  return {
    ...LAIR,
    breed,
    extra: (knob(state, 'deck') === 1 && BREEDS[breed].extra) || null,
    lastX: LAIR.x,
    homeX: LAIR.x,
    swayRadians: 0,
    health,
    fullHealth: health,
    stance: 'rest',
    age: 0,
    span: 70,
    pattern: 0,
    moves: 0,
    nerve: NERVE,
    patience,
    fullPatience: patience,
    burnTicks: 0,
    flinchTicks: 0,
  };
}

export function take(foe: Foe, stance: Stance, ticks: number): void {
  foe.stance = stance;
  foe.age = 0;
  foe.span = Math.round(ticks);
}

export function rest(state: Odyssey, foe: Foe): void {
  const ticks = nextMove(foe) === 'snap' ? 6 : randomBetween(state.random, 50, 90);
  take(foe, 'rest', ticks / paceOf(state) / (aboard(state, 'cook') ? 2 : 1));
}

export function wound(foe: Foe, harm: number, emit: Tell): void {
  foe.health = Math.max(0, foe.health - harm);
  foe.flinchTicks = 8;
  if (foe.pattern > 0 || foe.health > foe.fullHealth / 2 || BREEDS[foe.breed].patterns.length === 1) return;
  foe.pattern = 1;
  foe.moves = 0;
  emit({ type: 'roar', x: foe.x, y: foe.y, value: 1 });
}

function makeMove(state: Odyssey, foe: Foe, emit: Tell): void {
  const [move, pace] = [nextMove(foe), paceOf(state)];
  foe.moves++;
  if (move === 'dive') {
    foe.homeX = LAIR.x + (foe.x > LAIR.x ? -1 : 1) * randomBetween(state.random, 40, 80);
    emit({ type: 'dive', x: foe.x, y: WATERLINE_Y });
    return take(foe, 'under', 70);
  }
  if (move !== 'bite' && move !== 'snap' && move !== 'feint') {
    if (move === 'rocks') throwRocks(state, foe);
    else if (move === 'arms') raiseArms(state);
    else sendDangers(state, move);
    emit({ type: 'throw', x: foe.x, y: foe.y });
    return take(foe, 'rest', 140 / pace);
  }
  const stance = move === 'feint' ? 'feint' : 'windup';
  foe.nerve = NERVE;
  take(foe, stance, GRACE_TICKS + ((move === 'snap' ? 36 : 56) * gaitOf(foe.breed).windup) / pace);
  emit({ type: stance, ...mouthOf(foe) });
}

function endStance(state: Odyssey, foe: Foe, emit: Tell): void {
  if (foe.stance === 'rest') return makeMove(state, foe, emit);
  if (foe.stance === 'feint') return take(foe, 'clamp', 32);
  if (foe.stance === 'windup') {
    take(foe, 'gape', state.tuning.gapeTicks / (1 + 0.16 * state.stage) + (aboard(state, 'lookout') ? 8 : 0));
    return emit({ type: 'gape', ...mouthOf(foe) });
  }
  if (foe.stance !== 'gape') return rest(state, foe);
  take(foe, 'lunge', 36);
  hurt(state, 'bite', emit, isFearless(foe) ? 2 : 1);
}

export function moveFoe(state: Odyssey, foe: Foe, emit: Tell): void {
  foe.lastX = foe.x;
  foe.flinchTicks = Math.max(0, foe.flinchTicks - 1);
  foe.patience = Math.max(0, foe.patience - 1);
  // It all but stops to bite, so that the mouth can be aimed at.
  const sway = foe.stance === 'rest' ? 0.03 : foe.stance === 'dazed' ? 0 : 0.008;
  const { swayPx, swayRate } = gaitOf(foe.breed);
  foe.swayRadians += sway * (foe.stance === 'rest' ? swayRate : 56 / Math.max(56, swayPx)) * paceOf(state);
  foe.x = approach(foe.x, foe.homeX + swayPx * sin(foe.swayRadians), 4);
  if (foe.burnTicks > 0 && --foe.burnTicks % BURN_EVERY_TICKS === 0) {
    wound(foe, 1, emit);
    pay(state, 2, { x: foe.x, y: foe.y - 90 }, emit);
  }
  if (++foe.age >= foe.span) endStance(state, foe, emit);
}
