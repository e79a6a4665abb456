import { clamp, lerp } from '../../../sim/maths';
import type { View } from '../../../runtime/art';
import { box, easeBack, easeOut, faded, shape } from '../../../runtime/drawing';
import { discSprite } from '../../../runtime/particle-sprites';
import { blit, sprite, stamp, type Ctx } from '../../../runtime/sprites';
import { aimFrom } from '../leaf';
import { isJourney, PATIENCE_TICKS } from '../rally';
import { SUNSHINE_TICKS } from '../rules';
import { GIFT_TICKS, SEED_PX_PER_TICK } from '../seeds';
import { CLOUD, FIELD, hitsLeft, LEAF_Y, MIDDLE_X, NEVER, plantX, seedOf, type GardenState } from '../state';
import { BOLT_TICKS, MAX_MULTIPLIER } from '../weather';
import { words } from '../words';
import { skyTitle } from './captions';
import { cloudSprite, moodOf } from './clouds';
import { CREAM, GOLD, INK, OUTLINE } from './palette';
import { beam, BEAM_TOP_Y, garden, SUNNY } from './scenery';
import { board, bubble, comboBadge, figure, headline, tally } from './signs';
import {
  ball,
  LEAF_RISE_PX,
  leafSprite,
  PLANT_POSES,
  plantSprite,
  raindrop,
  seedSprite,
  sunFace,
  sunRays,
  worn,
} from './things';

const SQUASH_TICKS = 16;
const FADE_TICKS = 24;
const PLANT_FOOT_Y = 790;
const PROMPTS = {
  mouse: words.signs.clickLaunch,
  touch: words.signs.tapLaunch,
  keyboard: words.signs.spaceLaunch,
  gamepad: words.signs.launch,
};

const dot = discSprite(10, 3.5, { fill: CREAM, ...OUTLINE, width: 1.2 });
const warning = sprite(34, 32, (ctx) => {
  shape(ctx, 'M17 3L31 29H3Z', { fill: GOLD, ...OUTLINE });
  shape(ctx, 'M19 11l-5 8h6l-4 7', OUTLINE);
});

/** A wobble that dies away over `SQUASH_TICKS`. */
const wobble = (ageTicks: number): number =>
  ageTicks >= SQUASH_TICKS ? 0 : Math.cos(ageTicks * 0.6) * (1 - ageTicks / SQUASH_TICKS);

/** The day wears on through the campaign, and Endless darkens to a storm. */
function skyColour({ mode, sky, tuning }: GardenState): number {
  const share = mode === 'endless' ? (sky - 1) / tuning.stormSky : (sky - 1) / 17;
  return mode.startsWith('level') ? 0 : Math.min(3, Math.floor(share * 4.2));
}

/** How far the sun has come out: 0 while there are clouds, 1 in full shine. */
function sunshine({ cleared, outcome }: GardenState, now: number): number {
  if (!cleared) return 0;
  const age = now - cleared.tick;
  return clamp(Math.min(age, outcome ? Infinity : SUNSHINE_TICKS - age) / FADE_TICKS, 0, 1);
}

/** The sun climbs from behind the pergola as the clouds wear away. */
function drawSun(ctx: Ctx, state: GardenState, view: View, shine: number, now: number): void {
  const worn = 1 - hitsLeft(state) / state.skyHits;
  const rise = state.cleared ? (state.outcome || now - state.cleared.tick < FADE_TICKS ? 1 : shine) : worn;
  const y = lerp(146, 116, rise) - easeOut(shine) * 16;
  const awake = worn < 0.2 ? 'asleep' : 'happy';
  const fretting = state.outcome === 'lost' || state.plants.some((plant) => !plant.alive && now - plant.changedAt < 70);
  if (shine > 0) stamp(ctx, sunRays, MIDDLE_X, y, view.calm ? 0 : view.clock / 50, lerp(0.7, 1.05, easeBack(shine)));
  else if (rise > 0.55) stamp(ctx, sunRays, MIDDLE_X, y, 0, lerp(0.45, 0.8, rise));
  stamp(ctx, sunFace(state.cleared ? 'beaming' : fretting ? 'sad' : awake), MIDDLE_X, y);
}

function drawClouds(ctx: Ctx, state: GardenState, view: View, now: number): void {
  // A run's first sky is there from the start; later ones puff into being.
  const arrival = state.skyStartedAt === 0 ? Infinity : now - state.skyStartedAt;
  for (const [i, cloud] of state.clouds.entries()) {
    const kind = seedOf(cloud.kind) && cloud.hitAt !== NEVER ? 'fair' : cloud.kind;
    const blink = (view.clock + cloud.y * 7 + (cloud.driftPxPerTick ? 0 : cloud.x * 3)) % 260 < 8;
    const picture = cloudSprite(kind, moodOf(cloud.hitsLeft, state.tuning.cloudHits), blink);
    const squash = wobble(now - cloud.hitAt) * 0.13;
    const size = easeBack((arrival - i * 0.6) / 12);
    if (size > 0)
      stamp(ctx, picture, cloud.x + CLOUD.width / 2, cloud.y + CLOUD.height / 2, 0, size + squash * 0.6, size - squash);
  }
}

function drawBolts(ctx: Ctx, { bolts }: GardenState, now: number): void {
  for (const { x, y, strikesAt } of bolts) {
    if (now < strikesAt) {
      for (let at = y + 10; at < LEAF_Y - 50; at += 20) box(ctx, x - 2, at, 4, 10, 0, { fill: '#6955a5' });
      stamp(ctx, warning, x, LEAF_Y - 34);
      continue;
    }
    let path = `M${x} ${y}`;
    for (let i = 1; i <= 8; i++) path += `L${x + (i < 8 ? (i % 2 ? 13 : -11) : 0)} ${lerp(y, LEAF_Y, i / 8)}`;
    const width = 9 * Math.max(0.1, 1 - (now - strikesAt) / BOLT_TICKS);
    shape(ctx, path, { stroke: '#504084', width: width + 4 });
    shape(ctx, path, { stroke: '#fff08a', width });
  }
}

export function drawPlant(
  ctx: Ctx,
  index: number,
  alive: boolean,
  x: number,
  footY: number,
  view: View,
  squash = 0,
): void {
  const sway = view.calm ? 3 : Math.round(3 + 3 * Math.sin(view.clock / 24 + index * 1.3));
  const picture = plantSprite(index, alive ? sway : PLANT_POSES);
  stamp(ctx, picture, x, footY - 38 * (1 - squash), 0, 1 + squash, 1 - squash);
}

const leafX = ({ leaf }: GardenState, view: View): number => lerp(leaf.fromX, leaf.x, view.blend);

function drawLeaf(ctx: Ctx, state: GardenState, view: View, now: number): void {
  const { leaf } = state;
  const x = leafX(state, view);
  const look = leaf.singedTicks > 0 ? 'singed' : leaf.stickyTicks > 0 ? 'sticky' : 'green';
  const dip = Math.max(-0.3, wobble(now - leaf.touchedAt)) * 6;
  stamp(ctx, leafSprite(leaf.width, look, worn(view.look)), x, LEAF_Y + LEAF_RISE_PX + dip);
  let y = LEAF_Y + 26;
  for (const [ticks, fill] of [
    [leaf.wideTicks, '#a8e86a'],
    [leaf.stickyTicks, '#ffc94a'],
  ] as const) {
    if (ticks === 0) continue;
    box(ctx, x - 26, y, 52, 6, 3, { fill: INK });
    box(ctx, x - 25, y + 1, (50 * ticks) / GIFT_TICKS, 4, 2, { fill });
    y += 8;
  }
}

function drawBalls(ctx: Ctx, state: GardenState, view: View, now: number): void {
  for (const each of state.balls) {
    const x = lerp(each.fromX, each.x, view.blend);
    const y = lerp(each.fromY, each.y, view.blend);
    if (each.rest === 'stuck') {
      const { dx, dy } = aimFrom(state.leaf, each.x);
      for (let i = 2; i < 7; i++) stamp(ctx, dot, x + dx * i * 13, y + dy * i * 13);
    }
    // Rolling makes the spin follow the ball's way across, with no jump when it turns.
    stamp(ctx, ball(worn(view.look)), x, y, each.rest ? each.offsetPx / 10 : x / 22 + now / 9);
  }
  if (state.tick === 0 || !state.balls.some((each) => each.rest)) return;
  const picture = bubble(
    state.leaf.stillTicks > PATIENCE_TICKS - 150 ? words.signs.launchOrRolls() : PROMPTS[view.device](),
  );
  const x = clamp(leafX(state, view), picture.width / 2, FIELD.width - picture.width / 2);
  const aiming = state.balls.some((each) => each.rest === 'stuck');
  stamp(ctx, picture, x, LEAF_Y - (aiming ? 122 : 50) + (view.calm ? 0 : Math.sin(view.clock / 10) * 2));
}

function drawSigns(ctx: Ctx, state: GardenState, now: number): void {
  blit(ctx, board(words.signs.score()), 8, -8);
  figure(ctx, state.score, 76, 63);
  blit(
    ctx,
    board(state.ownLevel ? words.signs.clouds() : isJourney(state.mode) ? words.signs.sky() : words.signs.level()),
    336,
    -8,
  );
  figure(ctx, state.ownLevel ? state.clouds.length : state.sky, 404, 63);
  if (state.combo > 1) stamp(ctx, comboBadge(Math.min(MAX_MULTIPLIER, state.combo)), 76, 126);

  const { cleared, outcome } = state;
  if (cleared) {
    const age = now - cleared.tick;
    stamp(
      ctx,
      headline(outcome ? words.signs.sunOut() : words.signs.clearSkies()),
      MIDDLE_X,
      290,
      0,
      easeBack((age - 8) / 16),
    );
    const picture = tally(cleared.plantBonus, cleared.timeBonus, state.score);
    if (age > 30) stamp(ctx, picture, MIDDLE_X, 520, 0, easeBack((age - 30) / 16));
  } else if (outcome) {
    stamp(ctx, headline(words.signs.gameOver()), MIDDLE_X, 560, 0, easeBack((now - state.lostAt - 20) / 16));
  } else if (state.skyStartedAt > 0 && state.balls[0]?.rest === 'serve') {
    const title = state.mode === 'campaign' ? skyTitle(state.sky) : undefined;
    stamp(
      ctx,
      headline(title ?? words.stage({ number: state.sky })),
      MIDDLE_X,
      570,
      0,
      easeBack((now - state.skyStartedAt) / 16),
    );
  }
}

export function draw(ctx: Ctx, state: GardenState, view: View): void {
  // Before the start nothing moves, whatever the blend.
  const now = state.tick + (state.tick > 0 ? view.blend : 0);
  const shine = sunshine(state, now);
  if (shine < 1) blit(ctx, garden(skyColour(state)), 0, 0);
  if (shine > 0) {
    faded(ctx, shine, () => blit(ctx, garden(SUNNY), 0, 0));
  }
  drawSun(ctx, state, view, shine, now);
  blit(ctx, beam, 0, BEAM_TOP_Y);
  drawBolts(ctx, state, now);
  drawClouds(ctx, state, view, now);
  state.plants.forEach(({ alive, changedAt }, i) =>
    drawPlant(
      ctx,
      i,
      alive,
      plantX(i, state.plants.length),
      PLANT_FOOT_Y,
      view,
      wobble((now - changedAt) * 0.6) * 0.35,
    ),
  );
  const lag = 1 - view.blend;
  for (const { x, y, speedPxPerTick } of state.rain) stamp(ctx, raindrop, x, y - 10 - speedPxPerTick * lag);
  for (const { x, y, kind } of state.seeds)
    stamp(ctx, seedSprite(kind), x, y - SEED_PX_PER_TICK * lag, view.calm ? 0 : Math.sin(now / 9) * 0.3);
  drawLeaf(ctx, state, view, now);
  drawBalls(ctx, state, view, now);
  if (!view.wordless) drawSigns(ctx, state, now);
}

/** Only the rival's leaf: a second ball in the air would be chased. */
export function drawGhost(ctx: Ctx, ghost: GardenState, state: GardenState, view: View): void {
  if (ghost.sky !== state.sky) return;
  stamp(ctx, leafSprite(ghost.leaf.width, 'green', worn(view.look)), leafX(ghost, view), LEAF_Y + LEAF_RISE_PX);
}

/** The sunshine after this sky, and the next sky. */
export const scenes = (state: GardenState): GardenState[] => [
  { ...state, cleared: { tick: state.tick - FADE_TICKS, plantBonus: 0, timeBonus: 0 } },
  { ...state, sky: state.sky + 1 },
];
