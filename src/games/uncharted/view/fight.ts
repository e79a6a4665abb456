import { clamp, lerp, PI, type Point } from '../../../sim/maths';
import type { View } from '../../../runtime/art';
import { disc, easeBack, easeOut, label, oval, shape, within } from '../../../runtime/drawing';
import { placed, sprite, sprites, stamp, zoomed, type Ctx } from '../../../runtime/sprites';
import { nth } from '../lists';
import type { Monster } from '../monsters';
import {
  FIELD,
  HIT_TICKS,
  HURRY,
  HURT_TICKS,
  islandAhead,
  monsterOf,
  MOORING,
  ROCK_REACH_PX,
  SHUDDER_TICKS,
  SPLASH_TICKS,
  SURFACE_TICKS,
  WATERLINE_Y,
  type Voyage,
} from '../state';
import { DIVE_AT_TICK, DIVE_EVERY_TICKS, DIVE_PX, weakSpot } from '../tricks';
import { framingOf, type Framing } from './framing';
import { drawGauges, drawHearts, drawHurry, drawSight } from './gauges';
import { beatenPose, drawMonster, drawTentacle, rock, type Pose } from './monster';
import { CREAM, GOLD, INK, inked, line, RED, SKIN_TINTS, titleFont } from './palette';
import { twinRule } from './paper';
import { drawScenery, drawSea, STORM, type Setting } from './seascape';
import { drawShip } from './ship';
import { drawBubbles, drawCaption, drawRings, KEELED_TICK, sinkingPose } from './sinking';

/** Field pixels to one of a monster's own units. */
export const MONSTER_SCALE = 1.45;

const SHOT_TICKS = 6;

export const softSpot = sprite(76, 76, (ctx) => {
  disc(ctx, 38, 38, 35, line(3, GOLD));
  disc(ctx, 38, 38, 27, inked('#f6b3a0', 3));
  disc(ctx, 38, 38, 17, line(5, RED));
  disc(ctx, 38, 38, 7, { fill: RED });
  shape(ctx, 'M20 30q4-11 15-13', line(3, '#fff'));
});

export const rockMark = sprite(2 * ROCK_REACH_PX + 8, 48, (ctx) => {
  const middle = ROCK_REACH_PX + 4;
  oval(ctx, middle, 24, ROCK_REACH_PX, 19, { fill: '#b3261a88', ...line(6, CREAM) });
  oval(ctx, middle, 24, ROCK_REACH_PX, 19, { ...line(3, RED), dash: [10, 8] });
  label(ctx, '!', middle, 25, titleFont(32), { fill: CREAM });
});

const foam = sprite(224, 10, (ctx) => shape(ctx, 'M2 2q12 7 25 0q12 7 25 0m120 0q12 7 25 0q12 7 25 0', line(3, CREAM)));

/** A crown of water that leaps and falls. `share` runs from 0 to 1. */
export function drawSplash(ctx: Ctx, x: number, y: number, share: number): void {
  ctx.globalAlpha = Math.min(1, 3 * (1 - share));
  oval(ctx, x, y + 6, 12 + share * 26, 4 + share * 8, line(2, CREAM));
  const crown = 'M-12 0Q-14-12-24-22Q-11-19-8-12Q-8-28 0-40Q8-28 8-12Q11-19 24-22Q14-12 12 0Q0 5-12 0';
  placed(
    ctx,
    x,
    y + 6,
    () => shape(ctx, crown, { fill: '#e4f1e4', ...line(1.4, '#24433f') }),
    0.7 + share * 0.5,
    0.2 + Math.sin(share * PI),
  );
  ctx.globalAlpha = 1;
}

/** Once it has keeled over it only sinks, and is copied as one picture. */
const keeled = sprites(2, 440, 360, (ctx, monster: Monster, pose: Pose, radians: number) => {
  placed(ctx, 220, 180, () => drawMonster(ctx, monster, pose), 1, 1, radians);
});

function drawFoe(ctx: Ctx, state: Voyage, at: Point, aim: Point, ticks: number, view: View): void {
  const { fight, phase } = state;
  const monster = monsterOf(state);
  const beaten = phase === 'sink';
  const rise = phase === 'surface' ? (1 - easeBack(ticks / (SURFACE_TICKS - 10))) * (DIVE_PX + 60) : 0;
  const lie = beaten ? sinkingPose(monster, ticks) : { x: 0, y: rise, radians: 0 };
  const roar =
    phase === 'surface'
      ? Math.sin((ticks / SURFACE_TICKS) * PI)
      : phase === 'wreck'
        ? 0.7 + 0.2 * Math.sin(ticks / 4)
        : 0;
  const flinchPx = (fight.hitTicks / HIT_TICKS) ** 2 * 10;
  const scale = MONSTER_SCALE * (monster.kind === 'monarch' ? 1.1 : 1);
  const pose = {
    style: fight.style,
    clock: view.clock,
    gape: Math.max(fight.bar, roar),
    gaze: { x: (aim.x - at.x) / scale, y: (aim.y - at.y) / scale },
    flash: fight.hitTicks > 0 && view.flash > 0,
    emptyHanded: fight.rocks.length > 0,
    ...(beaten && beatenPose(fight.style)),
  };

  zoomed(ctx, at.x + (view.calm ? 0 : lie.x), at.y + lie.y - flinchPx, scale, () =>
    beaten && ticks >= KEELED_TICK
      ? stamp(ctx, keeled(monster, beatenPose(fight.style), lie.radians), 0, 0)
      : placed(ctx, 0, 0, () => drawMonster(ctx, monster, pose), 1, 1, lie.radians),
  );
  if (fight.style !== 'guard' || phase !== 'fight') return;
  const spot = weakSpot(state);
  stamp(ctx, softSpot, spot.x + at.x - fight.x, spot.y + at.y - fight.y);
}

function drawOwnShip(ctx: Ctx, state: Voyage, x: number, ticks: number, view: View): void {
  const { width, nearScale } = framingOf(state, view);
  const wrecked = state.phase === 'wreck' ? clamp(ticks / 130, 0, 1) : 0;
  const reel = (state.hurtTicks / HURT_TICKS) * Math.sin(state.hurtTicks / 2.6) * 0.2;
  const recoil = Math.max(0, 1 - state.shot.age / 8) * 4;
  const bob = view.calm ? 0 : Math.sin(view.clock / 22) * 2.5;
  const mood = state.phase === 'sink' ? 'cheering' : state.hurtTicks > 0 || wrecked ? 'glum' : 'steady';
  const ship = (): void =>
    zoomed(ctx, x - recoil, MOORING.y + bob + wrecked ** 2 * 120, 0.92 * nearScale, () => {
      placed(ctx, 0, 0, () => drawShip(ctx, view, mood), 1, 1, reel + wrecked * 0.6);
    });
  if (wrecked) within(ctx, `M0 0H${FIELD.width}V${MOORING.y + 10}H0Z`, ship);
  else ship();
  if (state.hurtTicks === 0 || state.hurtBy === 'rock') return;
  // The arm that did it: down across the deck at once, then slowly back under.
  const lift = 1 - state.hurtTicks / HURT_TICKS;
  const side = x > width - 200 ? -1 : 1;
  const [tint] = nth(SKIN_TINTS, monsterOf(state).skin);
  const root = { x: x + side * 120, y: FIELD.height + 10 + lift ** 3 * 260 };
  drawTentacle(ctx, root, 290, 27, tint, (share) => side * (0.2 - share * (3.4 - 2.6 * easeOut(lift))));
}

function drawMissiles(
  ctx: Ctx,
  { fight, shot, splashes }: Voyage,
  shipX: number,
  { blend }: View,
  { left, nearScale, shown }: Framing,
): void {
  for (const { from, toX, age, flightTicks } of fight.rocks) {
    const share = (age + blend) / flightTicks;
    const y = lerp(from.y, MOORING.y - 20, share) - 680 * share * (1 - share);
    stamp(ctx, rock, lerp(from.x - left, toX * nearScale, easeOut(share * 0.9)), y, share * 7, 1.3 + share * 0.5);
  }
  for (const splash of splashes) drawSplash(ctx, shown(splash).x, splash.y, (splash.age + blend) / SPLASH_TICKS);
  if (shot.age >= SHOT_TICKS) return;
  const shotX = shown(shot).x;
  const along = (share: number): string =>
    `${lerp(shipX + 52 * nearScale, shotX, share)} ${lerp(MOORING.y - 42, shot.y, share)}`;
  const fade = (shot.age + blend) / SHOT_TICKS;
  shape(ctx, `M${along(fade)}L${along(1)}`, line(5 * (1 - fade) + 0.5, '#fbf1d3bb'));
  disc(ctx, shotX, shot.y, 7 * (1 - fade), { fill: INK });
}

export const settingOf = (state: Voyage): Setting => {
  const sky = state.phase === 'treasure' ? 0 : monsterOf(state).kind === 'monarch' ? STORM : state.level % STORM;
  return { sky, seed: islandAhead(state).name.join(' ') };
};

export function drawFight(ctx: Ctx, state: Voyage, view: View): void {
  const { fight, phase } = state;
  const { blend } = view;
  const mix = (last: Point, now: Point): Point => ({ x: lerp(last.x, now.x, blend), y: lerp(last.y, now.y, blend) });
  const ticks = state.phaseTicks + blend * (state.hurried ? HURRY : 1);
  const framing = framingOf(state, view);
  const { left, width, nearScale, shown } = framing;
  const foe = mix(fight.last, fight);
  const at = { x: foe.x - left, y: foe.y };
  const reticle = mix(state.lastReticle, state.reticle);
  const steered = view.device === 'keyboard' || view.device === 'gamepad';
  const aim = shown(steered ? reticle : (view.pointer ?? reticle));
  const shipX = lerp(state.lastShipX, state.shipX, blend) * nearScale;
  const monster = monsterOf(state);

  drawScenery(ctx, settingOf(state), view, left);
  drawFoe(ctx, state, at, aim, ticks, view);
  drawSea(ctx, view, left);
  if (phase === 'surface') drawRings(ctx, at.x, ticks * 1.8, 3, 12);
  else if (phase === 'sink') {
    drawRings(ctx, at.x, ticks - 40, 5, 18);
    drawBubbles(ctx, at.x, ticks - SHUDDER_TICKS, 26);
  } else if (fight.depth > 0) drawBubbles(ctx, at.x, 24 + (fight.styleTicks % DIVE_EVERY_TICKS) - DIVE_AT_TICK, 16);
  else stamp(ctx, foam, at.x, WATERLINE_Y + 10);
  for (const { toX } of fight.rocks) stamp(ctx, rockMark, toX * nearScale, MOORING.y + 4, 0, nearScale, 1);
  drawOwnShip(ctx, state, shipX, ticks, view);
  drawMissiles(ctx, state, shipX, view, framing);
  if (!view.upright) twinRule(ctx, FIELD.width, FIELD.height, 2, 5);
  drawGauges(ctx, state, view, framing);
  const heartsPx = (state.tuning.hearts * 13 + 8) * nearScale;
  zoomed(ctx, clamp(shipX - 4, heartsPx, width - heartsPx), FIELD.height, nearScale, () =>
    drawHearts(ctx, state, 0, -20),
  );
  if (phase === 'sink' && !view.wordless) {
    drawCaption(ctx, monster, ticks, width / 2);
    if (!state.hurried) drawHurry(ctx, framing);
  } else if (phase !== 'wreck' && (steered || view.pointer)) drawSight(ctx, aim.x, aim.y);
}
