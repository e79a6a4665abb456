import { distance, type Point } from '../../../sim/maths';
import { hasMoreOffers } from '../../../sim/switches';
import {
  bodyPxOf,
  GRACE_TICKS,
  isFearless,
  isLate,
  isOpen,
  isShelled,
  mouthOf,
  rest,
  softSpotOf,
  take,
  wound,
} from './foe';
import { douse } from './deck';
import { aboard, paired } from './goods';
import { pay, shiftStreak } from './ship';
import { isDanger, SHIP, SOFT_SPOT_PX, type Foe, type Odyssey, type Tell, type Thing } from './state';
import { spill, strike } from './things';

export const LOADED_TICKS = 60;

const COOLING_A_TICK = 0.011;
const JAM_TICKS = 110;
const MORTAR_PX = 260;
const DAZED_TICKS = 56;
const STAGGER_HARM = 4;
const STAGGER_WORTH = 12;

/** The heat above which Red-hot shot glows, and the gold of each hit then. Steady fire seldom passed the first set's. */
const redHotOf = ({ tuning }: Odyssey) => (hasMoreOffers(tuning) ? { heat: 0.1, worth: 5 } : { heat: 0.5, worth: 3 });

export const isGlowing = (state: Odyssey): boolean => aboard(state, 'red-hot') > 0 && state.heat > redHotOf(state).heat;

const spreadPx = (state: Odyssey): number => (aboard(state, 'grapeshot') ? 14 : 0);

/** Mouths are smaller in each sea. */
export const mouthPx = (state: Odyssey): number =>
  (state.tuning.mouthPx * (aboard(state, 'idol') ? 0.75 : 1)) / (1 + 0.18 * state.stage) + spreadPx(state);

export const isLoaded = (state: Odyssey): boolean => aboard(state, 'long-nine') > 0 && state.shot.age >= LOADED_TICKS;

function nearest(things: readonly Thing[], at: Point, reachPx: number): Thing | undefined {
  return things
    .filter((each) => distance(each, at) <= reachPx)
    .toSorted((a, b) => distance(a, at) - distance(b, at))[0];
}

const fairGame = ({ things }: Odyssey): Thing[] => things.filter(({ kind }) => kind !== 'keg' && kind !== 'bucket');

function stagger(state: Odyssey, foe: Foe, emit: Tell): void {
  const mouth = mouthOf(foe);
  const worth = STAGGER_WORTH * (isLoaded(state) ? 1.5 : 1) * (aboard(state, 'duellist') && isLate(foe) ? 2 : 1);
  pay(state, worth, mouth, emit);
  shiftStreak(state, 1);
  state.staggers++;
  take(foe, 'dazed', DAZED_TICKS * (1 + aboard(state, 'harpoon')));
  emit({ type: 'stagger', ...mouth, value: state.streak });
  spill(state, 'cask', mouth);
  for (let i = 0; i < aboard(state, 'pearl-diver'); i++) spill(state, 'chest', mouth);
  if (aboard(state, 'greek-fire')) foe.burnTicks = 180;
  if (!aboard(state, 'broadside') || state.staggers % 3 !== 0) return;
  emit({ type: 'broadside', x: foe.x, y: foe.y });
  wound(foe, 8, emit);
  pay(state, STAGGER_WORTH, foe, emit);
  for (const thing of fairGame(state)) strike(state, thing, emit);
  if (paired(state, 'driftwood')) spill(state, 'plank', mouth);
}

function hitBody(state: Odyssey, foe: Foe, at: Point, harm: number, emit: Tell): void {
  wound(foe, harm * (foe.stance === 'dazed' ? 2 : 1), emit);
  emit({ type: 'hit', ...at, value: 1 - foe.health / foe.fullHealth });
  // There is one shot at an open mouth: a hit anywhere else brings the bite at once.
  if (foe.stance === 'gape') foe.age = foe.span;
  if (foe.stance !== 'windup' || isFearless(foe) || foe.age < GRACE_TICKS || --foe.nerve > 0) return;
  shiftStreak(state, -1);
  rest(state, foe);
  emit({ type: 'checked', ...mouthOf(foe) });
}

/** An open mouth comes first, then whatever flies in front of the monster, then its body. */
function land(state: Odyssey, at: Point, slackPx: number, emit: Tell): void {
  const foe = state.foe?.stance === 'under' ? null : state.foe;
  const glowing = isGlowing(state);
  const harm = (isLoaded(state) ? 3 : 1) * (glowing ? 2 : 1);
  if (foe && isOpen(foe) && distance(at, mouthOf(foe)) <= mouthPx(state) + slackPx / 3) {
    wound(foe, STAGGER_HARM + harm, emit);
    return stagger(state, foe, emit);
  }
  for (const each of aboard(state, 'mortar') ? fairGame(state) : []) {
    const gapPx = distance(each, at);
    if (gapPx > state.tuning.reachPx && gapPx < MORTAR_PX) strike(state, each, emit);
  }
  const thing = nearest(
    state.things.filter(({ kind }) => kind !== 'bucket'),
    at,
    state.tuning.reachPx + spreadPx(state) + slackPx,
  );
  if (thing) {
    strike(state, thing, emit);
    if (!aboard(state, 'chain')) return;
    const next = nearest(fairGame(state), at, 480);
    if (next) strike(state, next, emit);
    if (foe) pay(state, 5, foe, emit);
    return;
  }
  const onSoftSpot = foe && isShelled(foe) && distance(at, softSpotOf(foe)) <= SOFT_SPOT_PX + slackPx;
  if (!foe || !(onSoftSpot || distance(at, foe) <= bodyPxOf(foe) + slackPx)) {
    if (aboard(state, 'fiddler')) shiftStreak(state, -1);
    return emit({ type: 'miss', ...at });
  }
  if (foe.stance === 'clamp') {
    shiftStreak(state, -2);
    return emit({ type: 'fooled', ...at });
  }
  if (isShelled(foe) && !onSoftSpot) return emit({ type: 'clang', ...at });
  if (glowing) pay(state, redHotOf(state).worth, at, emit);
  else if (foe.stance === 'dazed' && aboard(state, 'harpoon')) pay(state, 3, at, emit);
  if (foe.stance === 'dazed' && paired(state, 'spills') && state.things.length < 4) spill(state, 'cask', at);
  hitBody(state, foe, at, onSoftSpot ? 2 * harm : harm, emit);
}

/** `slackPx` widens every target, for a sight that is steered and so cannot leap as a finger can. */
export function fire(state: Odyssey, at: Point, slackPx: number, emit: Tell): void {
  if (douse(state, at, state.tuning.reachPx + slackPx, emit)) return;
  if (state.jamTicks > 0) return emit({ type: 'dud', ...SHIP });
  emit({ type: 'fire', ...SHIP, value: state.heat });
  land(state, at, slackPx, emit);
  state.shot = { ...at, age: 0 };
  const free = aboard(state, 'monkey') && state.foe?.stance === 'dazed';
  state.heat = free ? 0 : Math.min(aboard(state, 'icebox') ? 0.75 : 1, state.heat + state.tuning.shotHeat / 100);
  if (state.heat < 1) return;
  state.jamTicks = JAM_TICKS * (aboard(state, 'red-hot') ? 1.5 : 1);
  state.jams++;
  shiftStreak(state, -1);
  emit({ type: 'jam', ...SHIP });
}

export function coolGuns(state: Odyssey): void {
  state.shot.age = Math.min(LOADED_TICKS, state.shot.age + 1);
  // A jam drains the gauge in just its own time, so that the gauge shows the wait.
  const cooling = state.jamTicks > 0 ? state.heat / state.jamTicks-- : COOLING_A_TICK;
  state.heat = Math.max(0, state.heat - cooling);
}

export function fireSwivel(state: Odyssey, emit: Tell): void {
  const rank = aboard(state, 'swivel');
  if (rank === 0 || state.ticks % (120 / rank) !== 0) return;
  const { foe } = state;
  const danger = nearest(state.things.filter(isDanger), SHIP, 800);
  if (danger) {
    emit({ type: 'swivel', x: danger.x, y: danger.y });
    for (const each of paired(state, 'chainSwivel') ? state.things.filter(isDanger) : [danger])
      strike(state, each, emit);
  } else if (foe && foe.stance !== 'under') {
    emit({ type: 'swivel', x: foe.x, y: foe.y });
    wound(foe, 2, emit);
    pay(state, 5, foe, emit);
  }
}
