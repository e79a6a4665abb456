import { isFinale } from '../../../../sim/encore';
import { clamp, lerp } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { box, easeBack, easeOut, faded, scatter, shape, times, traceRing } from '../../../../runtime/drawing';
import { at, blit, sprite, stamp, stampFast, zoomed, type Ctx } from '../../../../runtime/sprites';
import { BALL_RADIUS, GROUND_Y, LEAF_Y, MIDDLE_X } from '../../state';
import { drawPlant } from '../../view/draw';
import { CREAM, DEEP_GREEN, GOLD, OUTLINE } from '../../view/palette';
import { rainbow } from '../../view/scenery';
import { ball, LEAF_RISE_PX, leafSprite, sunFace, sunRays, worn } from '../../view/things';
import { giantOf, partOf, seasonOf, skyOf } from '../calendar';
import { landingOf } from '../flight';
import { multiplierOf, WATER_A_FLOWER } from '../garden';
import { isAngry } from '../giants';
import { heartOf, isCurled, isFlicking } from '../leaf';
import { harms } from '../rain';
import { REST_TICKS } from '../rules';
import { planted } from '../seeds';
import { ROOF_Y, type SeasonsState } from '../state';
import { BOLT_HALF_PX, BOLT_SHOWN_TICKS } from '../weather';
import { DROPS, ember, fleck, fogBank, halo, heart, lookOf, pea, puffSprite } from './cast';
import { giantSprite } from './giants';
import { scene } from './scenery';
import { drawGauges, drawHaul, drawWords, sunPlace } from './signs';

const FLOWER_SCALE = 0.74;

const warning = sprite(40, 38, (ctx) => {
  shape(ctx, 'M20 3L37 34H3Z', { fill: GOLD, ...OUTLINE, width: 2.5 });
  shape(ctx, 'M22 13l-6 10h8l-5 8', OUTLINE);
});
const pointer = sprite(22, 16, (ctx) => shape(ctx, 'M3 3H19L11 14Z', { fill: '#d976d0', ...OUTLINE }));
const net = sprite(444, 18, (ctx) => {
  times(37, (i) => shape(ctx, `M${i * 12} 2l12 14m0-14l-12 14`, { stroke: '#3f964a', width: 1.5 }));
  shape(ctx, 'M0 2H444', { stroke: DEEP_GREEN, width: 3 });
});
const bow = sprite(420, 170, (ctx) => rainbow(ctx, 210, 210, 200, 11));
const gust = sprite(90, 14, (ctx) => shape(ctx, 'M2 7Q24 0 45 7T88 7', { stroke: '#ffffff88', width: 2.5 }));

/** 1 at a touch, dying away to 0. */
const jolt = (ageTicks: number): number => Math.max(0, 1 - ageTicks / 12);

function drawAir(ctx: Ctx, state: SeasonsState, view: View): void {
  const { wind } = state;
  if (Math.abs(wind) > 0.3) {
    const run = view.calm ? 0 : view.clock * 7;
    times(5, (i) => {
      const along = ((scatter(i + 1) * 400 + run) % 400) - 200;
      stamp(ctx, gust, MIDDLE_X + along * Math.sign(wind), 170 + i * 105);
    });
  }
  if (view.calm) return;
  const picture = fleck(seasonOf(state).id);
  times(12, (i) => {
    const x = 60 + scatter(i + 5) * 360 + Math.sin(view.clock / 40 + i) * 12 + wind * 24;
    stamp(ctx, picture, x, ROOF_Y + ((scatter(i + 30) * 620 + view.clock * (0.5 + (i % 3) * 0.2)) % 620));
  });
}

function drawSky(ctx: Ctx, state: SeasonsState, view: View, now: number): void {
  const { giant, puffs } = state;
  const { id } = seasonOf(state);
  for (const puff of puffs) {
    const size = easeBack((now - puff.bornAt - Math.abs(puff.x - MIDDLE_X) / 20) / 12) + jolt(now - puff.hitAt) * 0.2;
    if (size > 0) stamp(ctx, puffSprite(lookOf(puff)), puff.x, puff.y, 0, size);
  }
  if (giant) {
    const hurt = jolt(now - giant.hitAt);
    const swell = clamp(1 - (giant.attackAt - state.dayTick) / 24, 0, 1) * 0.1;
    const mood = now - giant.hitAt < 24 ? 'shock' : isAngry(giant) || id !== 'spring' ? 'cross' : 'unsure';
    stamp(
      ctx,
      giantSprite(giantOf(state), mood),
      giant.x,
      giant.y,
      0,
      1 + swell + hurt * 0.12,
      1 + swell - hurt * 0.12,
    );
  } else if (id === 'winter' && state.phase !== 'cleared') {
    // Fog hides clouds, and never what falls or flies.
    times(2, (i) => stamp(ctx, fogBank, MIDDLE_X + Math.sin(state.dayTick / 150 + i * 3 + 1) * 116, 240 + i * 130));
  }
  const [burning] = puffs;
  if (state.phase !== 'burning' || !burning) return;
  const sun = sunPlace(state);
  const across = `L${burning.x - 22} ${burning.y}h44L${sun.x + 8} ${sun.y}Z`;
  shape(ctx, `M${sun.x - 8} ${sun.y}${across}`, { fill: view.calm ? '#fff3a055' : '#fff3a099' });
}

/** The year is won: winter melts into spring, and the sun comes down to see. */
function drawThaw(ctx: Ctx, ageTicks: number, { calm, clock }: View): void {
  faded(ctx, easeOut(ageTicks / 70), () => {
    blit(ctx, scene('spring', 0, 'earlySpring'), 0, 0);
    stamp(ctx, bow, MIDDLE_X, 490);
  });
  at(ctx, MIDDLE_X, 205, 0, easeBack(ageTicks / 40), () => {
    stamp(ctx, sunRays, 0, 0, calm ? 0 : clock / 40);
    stamp(ctx, sunFace('beaming'), 0, 0);
  });
}

function drawBolts(ctx: Ctx, { bolts, lostTo }: SeasonsState, now: number): void {
  for (const { x, strikesAt } of bolts) {
    if (now < strikesAt) {
      const near = clamp(1 - (strikesAt - now) / 70, 0, 1);
      box(ctx, x - BOLT_HALF_PX, ROOF_Y, 2 * BOLT_HALF_PX, LEAF_Y + 20 - ROOF_Y, 0, { fill: '#ff3b3055' });
      box(ctx, x - 3, ROOF_Y, 6, (LEAF_Y - ROOF_Y) * near, 0, { fill: '#fff08acc' });
      stamp(ctx, warning, x, LEAF_Y - 44);
      continue;
    }
    let path = `M${x} ${ROOF_Y}`;
    times(10, (i) => (path += `L${x + (i < 9 ? (i % 2 ? 14 : -12) : 0)} ${lerp(ROOF_Y, LEAF_Y, (i + 1) / 10)}`));
    // The bolt that ended a run stays, to show its cause.
    const width = 12 * Math.max(lostTo ? 0.5 : 0.1, 1 - (now - strikesAt) / BOLT_SHOWN_TICKS);
    shape(ctx, path, { stroke: '#504084', width: width + 5 });
    shape(ctx, path, { stroke: '#fff08a', width });
  }
}

/** A flower for each step of the multiplier, from the middle outwards, and the next one as it grows. */
function drawGarden(ctx: Ctx, state: SeasonsState, view: View): void {
  const [grown, room] = [multiplierOf(state), state.traits.topMultiplier];
  // A crowded bed has smaller flowers, so that each can still be told.
  const scale = clamp(8.5 / room, 0.48, FLOWER_SCALE);
  const pitch = 420 / room / scale;
  zoomed(ctx, MIDDLE_X, 790, scale, () =>
    times(Math.min(room, grown + 1), (i) => {
      const x = (Math.ceil(i / 2) * (i % 2 ? 1 : -1) - (room % 2 ? 0 : 0.5)) * pitch;
      if (i < grown) return drawPlant(ctx, i % 7, !state.lostTo, x, 0, view);
      const size = 0.15 + (0.6 * (state.water % WATER_A_FLOWER)) / WATER_A_FLOWER;
      at(ctx, x, 0, 0, size, () => drawPlant(ctx, i % 7, !state.lostTo, 0, 0, view));
    }),
  );
  if (state.nets > 0) blit(ctx, net, 18, GROUND_Y - 28);
}

const leafX = ({ leaf }: SeasonsState, view: View): number => lerp(leaf.fromX, leaf.x, view.blend);

function drawLeaf(ctx: Ctx, state: SeasonsState, view: View, now: number): void {
  const { leaf } = state;
  const x = leafX(state, view);
  drawHaul(ctx, state, x);
  const flicking = isFlicking(state);
  const y = LEAF_Y + (flicking ? -10 + (now - leaf.flickedAt) * 0.5 : jolt(now - leaf.touchedAt) * 5);
  const chilled = state.tick < leaf.chilledUntil;
  if (flicking) for (const side of [-24, 0, 24]) shape(ctx, `M${x + side} ${y + 26}v14`, { stroke: CREAM, width: 4 });
  stamp(
    ctx,
    leafSprite(leaf.width, isCurled(state) || chilled ? 'singed' : 'green', worn(view.look)),
    x,
    y + LEAF_RISE_PX,
  );
  stamp(ctx, heart(Math.round(heartOf(state) * 2)), x, y + 3);
  if (chilled) for (const side of [-1, 1]) stampFast(ctx, DROPS.hail, x + side * leaf.width * 0.4, y + 14, 0, 0.6);
}

function drawBalls(ctx: Ctx, state: SeasonsState, view: View, now: number): void {
  const { ladybird, phase, traits } = state;
  for (const each of state.peas)
    stamp(ctx, pea, lerp(each.fromX, each.x, view.blend), lerp(each.fromY, each.y, view.blend));
  if ((phase !== 'serving' && phase !== 'playing') || state.lostTo === 'lightning') return;
  const blend = state.outcome ? 1 : view.blend;
  const [x, y] = [lerp(ladybird.fromX, ladybird.x, blend), lerp(ladybird.fromY, ladybird.y, blend)];
  const size = (traits.ballPx / BALL_RADIUS) * 1.15;
  if (ladybird.hot && !state.outcome) {
    const stepPx = 6 + state.heat * 0.45;
    for (let i = 6; i > 0; i--)
      stampFast(ctx, ember, x - ladybird.dx * i * stepPx, y - ladybird.dy * i * stepPx, 0, size * (1 - i / 7));
    stampFast(ctx, halo, x, y, 0, size);
  }
  stamp(ctx, ball(worn(view.look)), x, y, phase === 'playing' ? x / 22 + now / 9 : 0, size);
  if (phase === 'playing' && ladybird.dy > 0 && ladybird.y < LEAF_Y && planted(state, 'foxglove'))
    stamp(ctx, pointer, landingOf(state, ladybird).x, LEAF_Y - 14);
}

export function draw(ctx: Ctx, state: SeasonsState, view: View): void {
  const now = state.tick + (state.tick > 0 ? view.blend : 0);
  const lag = state.outcome ? 0 : 1 - view.blend;
  blit(ctx, scene(seasonOf(state).id, partOf(state), skyOf(state).id), 0, 0);
  if (state.outcome && !state.lostTo) drawThaw(ctx, now - state.phaseAt - REST_TICKS, view);
  else {
    drawAir(ctx, state, view);
    drawSky(ctx, state, view, now);
  }
  drawGarden(ctx, state, view);
  drawBolts(ctx, state, now);
  if (!state.outcome || state.lostTo) drawGauges(ctx, state, view);
  // Words lie under what falls, except the bonus, which the last clouds' rain would bury.
  if (state.phase !== 'cleared') drawWords(ctx, state, view, now);
  for (const { kind, x, y, dy } of state.drops) stamp(ctx, DROPS[kind], x, y - dy * lag);
  if (state.phase === 'cleared') drawWords(ctx, state, view, now);
  drawLeaf(ctx, state, view, now);
  drawBalls(ctx, state, view, now);
}

/** The thaw that follows the last sky. */
export const scenes = (state: SeasonsState): SeasonsState[] => (isFinale(state) ? [{ ...state, outcome: 'won' }] : []);

/** Only the rival's leaf: a second ladybird would be chased. */
export function drawGhost(ctx: Ctx, ghost: SeasonsState, state: SeasonsState, view: View): void {
  if (ghost.stage === state.stage)
    stamp(ctx, leafSprite(ghost.leaf.width, 'green', worn(view.look)), leafX(ghost, view), LEAF_Y + LEAF_RISE_PX);
}

export function traceHazards(ctx: Ctx, state: SeasonsState, { blend }: View): void {
  const { fromX, fromY, x, y } = state.ladybird;
  if (state.phase === 'playing') traceRing(ctx, lerp(fromX, x, blend), lerp(fromY, y, blend), state.traits.ballPx + 4);
  for (const drop of state.drops) if (harms(state, drop)) traceRing(ctx, drop.x, drop.y - drop.dy * (1 - blend), 14);
  for (const bolt of state.bolts) ctx.rect(bolt.x - BOLT_HALF_PX, ROOF_Y, 2 * BOLT_HALF_PX, LEAF_Y + 20 - ROOF_Y);
}
