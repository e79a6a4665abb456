import { clamp, distance, type Point } from '../../../sim/maths';
import { distanceToBox } from '../../../sim/sweep';
import { easelOf, isPainted, middleOf, padOf } from './commissions';
import { muse, paired } from './muses';
import { BOUNDS, BULB_REACH_PX, isInspired, ticksLeft, type EurekaEmit, type EurekaState, type Link } from './state';
import { hasAcclaim, hasDeadlines } from './tuning';

export const POINTS = { link: 10, swat: 30, jab: 150 };
/** A train this long raises the acclaim. */
export const LONG_TRAIN = 6;
export const PANIC_TICKS = 480;
const DARE_SHARE = 0.1;
/** Without acclaim, no train pays more than this, nor counts more close passes. */
const MOST = { worth: 9999, dares: 10 };
/** Without deadlines, whatever scores must paint too, or it could go on for ever. This is in bulbs. */
const POINTS_A_BULB = 200;
const RIPE_TICKS = 100;
const DROPPED_TICKS = 200;
/** A bulb that has just come loose cannot be taken at once. */
const LOOSE_TICKS = 12;

export function earn(state: EurekaState, points: number): number {
  const earned = Math.round(points * state.acclaim);
  state.score += earned;
  state.takings += earned;
  return earned;
}

/** For points that no train brought. */
export function earnAside(state: EurekaState, points: number): number {
  if (!hasDeadlines(state.tuning)) state.paint += points / POINTS_A_BULB;
  return earn(state, points);
}

export const swat = (state: EurekaState, { x, y }: Point, emit: EurekaEmit): void =>
  emit({ type: 'swat', x, y, value: earnAside(state, POINTS.swat) });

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
  const most = hasAcclaim(state.tuning) ? { worth: Infinity, dares: Infinity } : MOST;
  const thrill = 1 + DARE_SHARE * muse(state, 'daring') * Math.min(most.dares, state.dares);
  const perfection = muse(state, 'perfection');
  const finish = !perfection ? 1 : isFull(state) ? 1 + perfection : 0.8;
  const poise = muse(state, 'serenity') && isInspired(state) ? 1.25 : 1;
  return Math.min(most.worth, places * POINTS.link * haste * thrill * poise * finish);
}

/** What the gallery would pay now, before acclaim. */
export const royaltiesOf = (state: EurekaState): number => state.royalties * (muse(state, 'hope') ? 1.25 : 1);

/** A painting pays its takings again as it is framed, halved for each smudge. */
export const prizeOf = ({ takings, smudges }: EurekaState): number => Math.round(takings / (1 << Math.min(smudges, 9)));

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

/** A ball becomes a bulb: on the train if there is room, or else on the page. */
export function win(state: EurekaState, { x, y }: Point, gold: boolean): void {
  if (isFull(state)) setDown(state, { x, y, gold });
  else addLink(state, gold);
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
    if (muse(state, 'patience') && tick - bulb.from >= RIPE_TICKS) bulb.gold = true;
    const homes = bulb.gold && gapPx < Infinity && paired(state, 'homingBulbs');
    if (homes || (curiosity && gapPx < 50 + 70 * curiosity)) {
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
    swat(state, ball, emit);
    return false;
  });
  if (paired(state, 'freshUmbrella')) state.umbrellas = muse(state, 'prudence');
}

/** A train scores as the head touches the easel. */
export function deliver(state: EurekaState, emit: EurekaEmit): void {
  const { player, traits } = state;
  const atPad = padTakes(state) && distanceToBox(player, padOf(state)) < traits.radius;
  if (atPad || distanceToBox(player, easelOf(state)) < traits.radius) sell(state, atPad, emit);
}

export function sell(state: EurekaState, atPad: boolean, emit: EurekaEmit): void {
  const { train, traits } = state;
  const count = train.length;
  if (count === 0) return;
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
  const gifts = count >= LONG_TRAIN ? 2 * muse(state, 'bounty') : 0;
  for (let i = 0; i < gifts; i++)
    setDown(state, { x: clamp(at.x + (i - (gifts - 1) / 2) * 56, 30, 450), y: at.y - 170, gold: true });
  if (count >= LONG_TRAIN && state.acclaim < traits.topAcclaim)
    emit({ type: 'acclaim', ...at, value: ++state.acclaim });
  if (!wasPainted && isPainted(state) && hasDeadlines(state.tuning)) emit({ type: 'painted', ...at });
}
