import { type Progress, lapOf } from '../../../sim/encore';
import { clamp, PI, TAU } from '../../../sim/maths';
import { createRandom, randomBetween, randomChance, randomInt, type Random } from '../../../sim/random';
import { landOf, type Land } from './lands';
import {
  PERCH_Y,
  PILLAR_WIDTH,
  type Gap,
  type Gate,
  type Hazard,
  type JourneyState,
  type Pickup,
  type Thing,
} from './state';
import { HAZARD_RADIUS, isRing } from './things';
import { knob, type Knob } from './tuning';

/** Open sky after a perch, in which the ground does no harm. */
export const RUN_UP_PX = 420;
const LINE = { min: 190, max: 550, mostStepPx: 140 };
/** A ring by a gap's edge hangs this share of the gap from it, so it is a bolder bet in each land. */
const RING_FROM_EDGE = 0.25;
const LEAST_GAP_PX = 88;
const RING_BESIDE_HAZARD_PX = 50;
const FORK_WALL_PX = 48;
const WIND_WIDTH_PX = 170;
export const GLIDE_SLOPE = 0.37;
/** The share of a duel's rings that brings its giant down. */
const RINGS_TO_FELL = 0.7;

/** Lays things out from left to right, along a line that wanders up and down. */
interface Dealer {
  random: Random;
  land: Land;
  things: Thing[];
  x: number;
  y: number;
  spacingPx: number;
  widePx: number;
  narrowPx: number;
}

/** How much harder than the first a stage is: 0.1 is a tenth. */
export function hardshipOf(run: Progress<Knob>): number {
  const { tuning, plan, stage } = run;
  return (
    (tuning.hardening / 100) * Math.min(stage, plan.length) +
    0.12 * lapOf(run) +
    0.01 * Math.max(0, stage - plan.length)
  );
}

const anySide = ({ random }: Dealer): number => (randomChance(random, 0.5) ? 1 : -1);

function moveLine(dealer: Dealer, byPx: number): void {
  const outside = dealer.y + byPx < LINE.min || dealer.y + byPx > LINE.max;
  dealer.y = clamp(dealer.y + (outside ? -byPx : byPx), LINE.min, LINE.max);
}

const wander = (dealer: Dealer, share = 1): void =>
  moveLine(dealer, anySide(dealer) * randomInt(dealer.random, 30, LINE.mostStepPx) * share);

function addPickup(dealer: Dealer, kind: Pickup['kind'], x: number, y: number, gate?: Gate): void {
  const slideRadians = gate?.motion === 'slide' ? gate.radians : null;
  dealer.things.push({ kind, x, y, slideRadians, taken: false, done: false });
}

function addSeeds(dealer: Dealer, x: number, y: number, count: number, slope: number): void {
  for (let i = 0; i < count; i++) addPickup(dealer, 'seed', x + i * 30, y + i * 30 * slope);
}

function addGate(dealer: Dealer, gaps: Gap[], motion: Gate['motion'], width = PILLAR_WIDTH): Gate {
  const radians = randomBetween(dealer.random, 0, TAU);
  const untouched = { shaved: false, threaded: false, broken: false, done: false };
  const gate: Gate = { kind: 'gate', x: dealer.x, width, gaps, motion, radians, ...untouched };
  dealer.things.push(gate);
  return gate;
}

function addHazard(
  dealer: Dealer,
  kind: Hazard['kind'],
  y: number,
  radians = randomBetween(dealer.random, 0, TAU),
): void {
  dealer.things.push({ kind, x: dealer.x, y, radians, aimed: false, shaved: false, broken: false, done: false });
}

/** `side` puts the ring by the roof (−1), in the middle (0) or by the floor (1). */
function ringGate(dealer: Dealer, side: number): void {
  wander(dealer);
  const { x, y, widePx, land } = dealer;
  const ringY = y + side * widePx * (0.5 - RING_FROM_EDGE);
  addSeeds(dealer, x - 105, ringY - 105 * GLIDE_SLOPE, 2, GLIDE_SLOPE);
  addPickup(dealer, 'ring', x, ringY, addGate(dealer, [{ y, height: widePx }], land.motion));
}

function fork(dealer: Dealer): void {
  const side = anySide(dealer);
  const { widePx, narrowPx, spacingPx } = dealer;
  const apartPx = (widePx + narrowPx) / 2 + FORK_WALL_PX;
  dealer.x += spacingPx * 0.2;
  dealer.y = clamp(dealer.y, 290, 440);
  const wide = { y: dealer.y - side * apartPx * 0.4, height: widePx };
  const narrow = { y: dealer.y + side * apartPx * 0.6, height: narrowPx };
  addSeeds(dealer, dealer.x - 135, narrow.y - 135 * GLIDE_SLOPE, 3, GLIDE_SLOPE);
  addGate(dealer, side > 0 ? [wide, narrow] : [narrow, wide], 'still');
  addPickup(dealer, 'gold', dealer.x, narrow.y);
  dealer.x += spacingPx * 0.3;
}

function needle(dealer: Dealer): void {
  wander(dealer, 0.7);
  const { x, y, narrowPx } = dealer;
  addSeeds(dealer, x - 135, y - 135 * GLIDE_SLOPE, 3, GLIDE_SLOPE);
  addGate(dealer, [{ y, height: narrowPx }], 'still');
  addPickup(dealer, 'gold', x, y);
}

function tunnel(dealer: Dealer): void {
  wander(dealer, 0.7);
  dealer.x += PILLAR_WIDTH;
  const { x, y, widePx } = dealer;
  addSeeds(dealer, x - 120, y - 120 * GLIDE_SLOPE, 3, GLIDE_SLOPE);
  addGate(dealer, [{ y, height: widePx }], 'still', 3 * PILLAR_WIDTH);
  addPickup(dealer, 'ring', x, y);
  addSeeds(dealer, x + 50, y + 50 * GLIDE_SLOPE, 2, GLIDE_SLOPE);
  dealer.x += PILLAR_WIDTH;
}

function slope(dealer: Dealer): void {
  wander(dealer, 0.4);
  addSeeds(dealer, dealer.x - 150, dealer.y - 150 * GLIDE_SLOPE, 5, GLIDE_SLOPE);
  addPickup(dealer, 'ring', dealer.x, dealer.y);
}

function stray(dealer: Dealer): void {
  addPickup(dealer, 'chick', dealer.x, dealer.y + (dealer.y > PERCH_Y ? -110 : 110));
}

function thermal(dealer: Dealer): void {
  const footY = clamp(dealer.y + 60, 380, 600);
  dealer.things.push({ kind: 'thermal', x: dealer.x, width: WIND_WIDTH_PX });
  addSeeds(dealer, dealer.x - 75, footY, 5, -0.8);
  dealer.y = footY - 130;
  dealer.x += WIND_WIDTH_PX / 2;
  addPickup(dealer, 'ring', dealer.x, dealer.y);
}

function gust(dealer: Dealer): void {
  const topY = clamp(dealer.y - 60, 150, 380);
  dealer.things.push({ kind: 'gust', x: dealer.x, width: WIND_WIDTH_PX });
  addSeeds(dealer, dealer.x - 75, topY, 5, 0.95);
  dealer.y = topY + 150;
  dealer.x += WIND_WIDTH_PX / 2;
  addPickup(dealer, 'ring', dealer.x, dealer.y);
}

/** A hazard with a ring just under it (1) or just over it (−1). */
const guardedRing =
  (kind: Hazard['kind'], side: number) =>
  (dealer: Dealer): void => {
    wander(dealer, 0.5);
    addHazard(dealer, kind, dealer.y - side * 50);
    addPickup(dealer, 'ring', dealer.x, dealer.y + side * (HAZARD_RADIUS + RING_BESIDE_HAZARD_PX - 50));
  };

function mill(dealer: Dealer): void {
  wander(dealer, 0.6);
  addSeeds(dealer, dealer.x - 120, dealer.y - 120 * GLIDE_SLOPE, 2, GLIDE_SLOPE);
  for (const radians of [0, PI]) addHazard(dealer, 'sail', dealer.y, radians);
  addPickup(dealer, 'gold', dealer.x, dealer.y);
}

const hunter =
  (kind: Hazard['kind']) =>
  (dealer: Dealer): void => {
    dealer.x += dealer.spacingPx * 0.1;
    addHazard(dealer, kind, dealer.y);
    dealer.x += dealer.spacingPx * 0.1;
  };

const BEATS: Readonly<Record<string, (dealer: Dealer) => void>> = {
  o: (dealer) => ringGate(dealer, 0),
  g: (dealer) => ringGate(dealer, anySide(dealer)),
  f: fork,
  n: needle,
  u: tunnel,
  s: slope,
  c: stray,
  t: thermal,
  w: gust,
  l: guardedRing('lantern', 1),
  b: guardedRing('balloon', 1),
  k: guardedRing('stone', 1),
  e: guardedRing('ember', -1),
  m: mill,
  h: hunter('hawk'),
  z: hunter('bolt'),
};

export function layOut(dealer: Dealer, beats: string): void {
  for (const beat of beats) {
    BEATS[beat]?.(dealer);
    dealer.x += dealer.spacingPx;
  }
}

type DealtLand = Pick<JourneyState, 'things' | 'setPieceX' | 'roostX' | 'giant'>;

/** Each land has a random stream of its own, so that nothing a player does can shift it. */
export function startDealer(run: Progress<Knob>): Dealer {
  const { seed, tuning, stage } = run;
  const random = createRandom(seed, `land ${stage}`);
  const land = landOf(run);
  const hardship = hardshipOf(run);
  return {
    random,
    land,
    things: [],
    x: RUN_UP_PX,
    y: PERCH_Y,
    spacingPx: tuning.spacing * (1 + hardship / 2),
    widePx: Math.max(LEAST_GAP_PX, Math.round(tuning.wideGap / (1 + hardship))),
    narrowPx: Math.round(tuning.narrowGap / (1 + hardship / 2)),
  };
}

export function dealLand(run: Progress<Knob>): DealtLand {
  const dealer = startDealer(run);
  const { land, random } = dealer;
  const phrases = [...land.phrases];
  layOut(dealer, land.opening);
  while (phrases.length > 0) layOut(dealer, phrases.splice(randomInt(random, 0, phrases.length - 1), 1).join(''));
  const setPieceX = land.setPiece ? dealer.x - dealer.spacingPx / 2 : null;
  const { duel = '', beats = duel } = land.setPiece ?? {};
  const [isDuel, before] = [duel !== '' && knob(run, 'duels') === 1, dealer.things.length];
  layOut(dealer, isDuel ? duel : beats);
  const full = Math.ceil(dealer.things.slice(before).filter(isRing).length * RINGS_TO_FELL);
  const giant = isDuel ? { left: full, full, y: PERCH_Y, struckAt: -99 } : null;
  return { things: dealer.things, setPieceX, roostX: dealer.x, giant };
}
