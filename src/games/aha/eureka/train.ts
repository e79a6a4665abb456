import { distance, type Point } from '../../../sim/maths';
import { distanceToBox } from '../../../sim/sweep';
import { easelOf, isPainted, middleOf, padOf } from './commissions';
import { muse } from './muses';
import { BOUNDS, BULB_REACH_PX, isInspired, ticksLeft, type EurekaEmit, type EurekaState, type Link } from './state';

export const POINTS = { link: 10, swat: 30, jab: 150 };
/** A train this long raises the acclaim. */
export const LONG_TRAIN = 6;
export const PANIC_TICKS = 480;
const DARE_SHARE = 0.1;
const DROPPED_TICKS = 200;
/** A bulb that has just come loose cannot be taken at once. */
const LOOSE_TICKS = 12;

export function earn(state: EurekaState, points: number): number {
  const earned = Math.round(points * state.acclaim);
  state.score += earned;
  return earned;
}

export const isFull = ({ train, traits }: EurekaState): boolean => train.length >= traits.mostLinks;

/** What the train would pay at the easel now, before acclaim. Each link pays more than the one before it. */
export function worthOf(state: EurekaState): number {
  const { train } = state;
  if (muse(state, 'ambition') && train.length < 4) return 0;
  const ahead = [0, 3, 5][muse(state, 'brevity')] ?? 0;
  const gold = 1 + Math.max(1, muse(state, 'alchemy'));
  const tail = muse(state, 'ambition') ? 2 : 1;
  const places = train.reduce(
    (sum, link, i) => sum + (i + 1 + ahead) * (link.gold ? gold : 1) * (i < LONG_TRAIN ? 1 : tail),
    0,
  );
  const panic = muse(state, 'panic');
  const haste = !panic ? 1 : ticksLeft(state) <= PANIC_TICKS ? 1 + panic : 0.9;
  const thrill = 1 + DARE_SHARE * muse(state, 'daring') * state.dares;
  const perfection = muse(state, 'perfection');
  const finish = !perfection ? 1 : isFull(state) ? 1 + perfection : 0.8;
  const poise = muse(state, 'serenity') && isInspired(state) ? 1.25 : 1;
  return places * POINTS.link * haste * thrill * poise * finish;
}

/** What the gallery would pay now, before acclaim. */
export const royaltiesOf = (state: EurekaState): number => state.royalties * (muse(state, 'hope') ? 1.25 : 1);

/** The sketchpad lets a short train by, so that none is sold by accident. */
export const padTakes = (state: EurekaState): boolean =>
  muse(state, 'wanderlust') > 0 && state.train.length >= LONG_TRAIN;

/** Leaves a bulb on the page for a little while, where the head can reach it. */
export function setDown({ bulbs, tick }: EurekaState, { x, y, gold }: Link): void {
  bulbs.push({ x, y: Math.max(BOUNDS.y, y), gold, from: tick + LOOSE_TICKS, until: tick + DROPPED_TICKS });
}

export function addLink(state: EurekaState, gold: boolean): void {
  const { x, y } = state.train.at(-1) ?? state.player;
  state.train.push({ x, y, gold });
}

/** The train loses its links from `index` back. It says how many. */
export function dropLinks(state: EurekaState, index: number): number {
  const lost = state.train.splice(index);
  if (muse(state, 'memory')) for (const link of lost.slice(1)) setDown(state, { ...link, gold: true });
  if (index === 0) Object.assign(state, { knocks: 0, dares: 0 });
  return lost.length;
}

/** Each link is drawn along by the one ahead, like beads on a string. */
export function pullTrain({ train, player, traits }: EurekaState): void {
  let ahead: Point = player;
  let slackPx = traits.linkPx + traits.radius;
  for (const link of train) {
    const gapPx = distance(ahead, link);
    if (gapPx > slackPx) {
      link.x = ahead.x + ((link.x - ahead.x) * slackPx) / gapPx;
      link.y = ahead.y + ((link.y - ahead.y) * slackPx) / gapPx;
    }
    ahead = link;
    slackPx = traits.linkPx;
  }
}

export function gatherBulbs(state: EurekaState, emit: EurekaEmit): void {
  const { player, tick } = state;
  const curiosity = muse(state, 'curiosity');
  let kept = 0;
  for (const bulb of state.bulbs) {
    const gapPx = tick < bulb.from || isFull(state) ? Infinity : distance(player, bulb);
    if (gapPx < BULB_REACH_PX) {
      addLink(state, bulb.gold);
      emit({ type: 'bulb', x: bulb.x, y: bulb.y, value: state.train.length });
      continue;
    }
    if (curiosity && gapPx < 50 + 70 * curiosity) {
      bulb.x += ((player.x - bulb.x) * 4) / gapPx;
      bulb.y += ((player.y - bulb.y) * 4) / gapPx;
    }
    if (tick < bulb.until) state.bulbs[kept++] = bulb;
  }
  state.bulbs.length = kept;
}

function applaud(state: EurekaState, from: Point, emit: EurekaEmit): void {
  const reachPx = muse(state, 'applause') > 1 ? Infinity : 300;
  state.balls = state.balls.filter((ball) => {
    if (distance(ball, from) > reachPx) return true;
    emit({ type: 'swat', x: ball.x, y: ball.y, value: earn(state, POINTS.swat) });
    return false;
  });
}

/** A train scores only here, as the head touches the easel. */
export function deliver(state: EurekaState, emit: EurekaEmit): void {
  const { train, player, traits } = state;
  const count = train.length;
  if (count === 0) return;
  const atPad = padTakes(state) && distanceToBox(player, padOf(state)) < traits.radius;
  if (!atPad && distanceToBox(player, easelOf(state)) >= traits.radius) return;
  const at = middleOf(atPad ? padOf(state) : easelOf(state));
  const wasPainted = isPainted(state);
  const worth = worthOf(state) * (atPad ? 1.5 : 1);
  emit({ type: 'deliver', ...at, value: earn(state, worth) });
  state.bestTrain = Math.max(state.bestTrain, Math.round(worth));
  state.longestTrain = Math.max(state.longestTrain, count);
  state.paintBefore = state.paint;
  state.paint += count;
  state.deliveredAt = state.tick;
  Object.assign(state, { train: [], knocks: 0, dares: 0 });
  if (count >= LONG_TRAIN && muse(state, 'applause')) applaud(state, at, emit);
  if (count >= LONG_TRAIN && state.acclaim < traits.topAcclaim)
    emit({ type: 'acclaim', ...at, value: ++state.acclaim });
  if (!wasPainted && isPainted(state)) emit({ type: 'painted', ...at });
}
