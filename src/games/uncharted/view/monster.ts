import { PI, type Point } from '../../../sim/maths';
import { disc, ink, oval, shape } from '../../../stage/brush';
import { blit, sprite, stamp, type Ctx } from '../../../stage/sprites';
import { nth } from '../lists';
import type { Monster } from '../monsters';
import type { Style } from '../state';
import { throws } from '../tricks';
import { BODY, bodyOf, type Traits } from './monster-body';
import { CREAM, INK, inked, IRIS_TINTS, line } from './palette';
import { hatch, times, within } from './paper';

/** All that may differ between two frames of one monster. */
export interface Pose {
  style: Style;
  clock: number;
  /** From 0, shut, to 1, about to strike. */
  gape: number;
  /** What it is looking at, from its middle. */
  gaze: Point;
  beaten?: boolean;
  /** A hit has turned it white. */
  flash?: boolean;
  /** Its rock is in the air. */
  emptyHanded?: boolean;
}

const BLINK_EVERY_TICKS = 220;
const BLINK_TICKS = 8;
const JOINTS = 18;

export const isBlinking = (clock: number): boolean => clock % BLINK_EVERY_TICKS >= BLINK_EVERY_TICKS - BLINK_TICKS;

export const rock = sprite(44, 44, (ctx) => {
  const outline = 'M4 18L13 5 29 3 40 14 41 29 30 41 13 39 3 30Z';
  shape(ctx, outline, inked('#8d867b', 2));
  within(ctx, 'M40 14L41 29 30 41 13 39 24 27Z', () => hatch(ctx, 0, 0, 44, 44, 3, INK));
  shape(ctx, 'M13 5L16 18 4 18M16 18L24 27 40 14M24 27L13 39', line(1));
});

/** A tapering arm from `root`. `heading` gives its direction, clockwise from straight up, at each share of its length. */
export function drawTentacle(
  ctx: Ctx,
  root: Point,
  long: number,
  thick: number,
  colour: string,
  heading: (share: number) => number,
): Point {
  let { x, y } = root;
  const joints = Array.from({ length: JOINTS + 1 }, (_, i) => {
    const share = i / JOINTS;
    const radians = heading(share);
    const radius = thick * (1 - share * 0.92);
    const joint = { x, y, acrossX: Math.cos(radians) * radius, acrossY: Math.sin(radians) * radius, radius };
    const stride = (long / JOINTS) * (1.45 - share * 0.9);
    x += Math.sin(radians) * stride;
    y -= Math.cos(radians) * stride;
    return joint;
  });
  ctx.beginPath();
  for (const joint of joints) ctx.lineTo(joint.x + joint.acrossX, joint.y + joint.acrossY);
  for (const joint of joints.toReversed()) ctx.lineTo(joint.x - joint.acrossX, joint.y - joint.acrossY);
  ink(ctx, inked(colour, 1.8));
  const side = Math.sign(root.x) * 0.35;
  for (const joint of joints.slice(3, -4)) {
    disc(ctx, joint.x + joint.acrossX * side, joint.y + joint.acrossY * side, joint.radius * 0.34, {
      fill: '#fbf1d3cc',
    });
  }
  return { x, y };
}

function drawArms(ctx: Ctx, { tentacles, quirk }: Monster, traits: Traits, pose: Pose): void {
  for (let i = tentacles - 1; i >= 0; i--) {
    const side = i % 2 ? -1 : 1;
    const rank = i >> 1;
    const phase = (pose.beaten ? 0 : pose.clock / 17) + i * 2.1 + quirk;
    const holds = i === 0 && throws(pose.style) && !pose.beaten;
    const spread = 0.95 + rank * 0.42 - pose.gape * 0.12;
    const curl = pose.beaten ? 4.6 : holds ? -1.5 : (quirk >> i) % 3 ? 5 : -4;
    const long = holds ? 196 : 188 - rank * 8 - ((quirk >> i) % 4) * 7;
    const heading = (share: number): number =>
      side *
      (spread * (1 - 1.6 * share) + curl * share ** 3.5 + Math.sin(phase - share * 5) * (holds ? 0.15 : 0.42) * share);
    const tip = drawTentacle(
      ctx,
      { x: side * (34 + rank * 3), y: 84 + rank * 9 },
      long,
      holds ? 18 : 14,
      rank === 1 ? traits.shade : traits.tint,
      heading,
    );
    if (holds && !pose.emptyHanded) stamp(ctx, rock, tip.x + 6, tip.y - 8);
  }
}

function drawEye(ctx: Ctx, x: number, y: number, monster: Monster, traits: Traits, pose: Pose): void {
  const radius = monster.eyeSize / 2;
  const shut = !pose.beaten && isBlinking(pose.clock + monster.quirk);
  disc(ctx, x, y + 1.5, radius + 2.5, { fill: traits.shade });
  disc(ctx, x, y, radius, inked(shut ? traits.tint : '#fffaea'));
  if (pose.beaten) {
    const arm = radius * 0.5;
    return shape(
      ctx,
      `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`,
      line(3.4),
    );
  }
  if (shut) return shape(ctx, `M${x - radius} ${y}q${radius} ${radius * 0.8} ${2 * radius} 0`, line(1.8));
  const pull = (radius * 0.4) / Math.max(40, Math.hypot(pose.gaze.x - x, pose.gaze.y - y));
  const pupilX = x + (pose.gaze.x - x) * pull;
  const pupilY = y + (pose.gaze.y - y) * pull;
  disc(ctx, pupilX, pupilY, radius * 0.56, inked(nth(IRIS_TINTS, monster.iris), 0.8));
  oval(ctx, pupilX, pupilY, radius * (traits.slitPupils ? 0.14 : 0.3), radius * (traits.slitPupils ? 0.48 : 0.3), {
    fill: INK,
  });
  disc(ctx, pupilX - radius * 0.2, pupilY - radius * 0.2, radius * 0.13, { fill: '#fff' });
  // The scowl deepens as it makes ready to strike.
  const tilt = -PI / 2 - Math.sign(x) * (traits.slant + pose.gape * 0.25);
  ctx.beginPath();
  ctx.arc(x, y, radius, tilt - traits.droop, tilt + traits.droop);
  ctx.closePath();
  ink(ctx, inked(traits.tint, 1.7));
  ctx.beginPath();
  ctx.arc(x, y + radius, radius * 2 + 5, tilt * 0.5 - PI / 4 - 0.3, tilt * 0.5 - PI / 4 + 0.3);
  ink(ctx, line(2.6));
}

function drawMouth(
  ctx: Ctx,
  { teeth }: Monster,
  { mouthWidth: half, grin, underbite, toothLength, shade }: Traits,
  pose: Pose,
): void {
  const top = (pose.beaten ? -8 : grin) - pose.gape * 14;
  const bottom = top + 12 + pose.gape * 52;
  const corner = 30 - grin * 0.4;
  const lips = `M${-half} ${corner}q${half} ${top} ${2 * half} 0c${-half * 0.2} ${bottom * 0.7} ${-half * 1.8} ${bottom * 0.7} ${-2 * half} 0Z`;
  shape(ctx, lips, line(7, shade));
  shape(ctx, lips, inked('#45150f', 1.8));
  if (pose.beaten) shape(ctx, `M2 ${corner}v12q7 9 14 0v-12m-7 2v8`, inked('#d9695f', 1.2));
  else if (pose.gape > 0.25)
    oval(ctx, 0, corner + bottom * 0.5 - pose.gape * 6, half * 0.45, pose.gape * 6, { fill: '#d9695f' });
  let fangs = '';
  times(teeth, (i) => {
    const share = 0.1 + (0.8 * (i + 0.5)) / teeth;
    const bow = 2 * share * (1 - share);
    const width = Math.min(5.5, (half * 0.72) / teeth);
    const long = toothLength * (i === 0 || i === teeth - 1 ? 1 : 0.72) * (underbite ? -1 : 1);
    fangs += `M${half * (2 * share - 1) - width} ${corner + (underbite ? bottom * Math.sqrt(bow) * 0.74 : top * bow)}l${width} ${long}l${width} ${-long}Z`;
  });
  shape(ctx, fangs, inked(CREAM, 1));
}

/** In its own units, about its middle. */
export function drawMonster(ctx: Ctx, monster: Monster, pose: Pose): void {
  const { traits, plain, white } = bodyOf(monster, pose.style);
  const { flash } = pose;
  ctx.lineJoin = ctx.lineCap = 'round';
  drawArms(ctx, monster, flash ? { ...traits, tint: '#fff', shade: '#fff' } : traits, pose);
  blit(ctx, flash ? white : plain, -BODY.x, -BODY.y);
  drawMouth(ctx, monster, traits, pose);
  times(monster.eyes, (i) => {
    const place = i - (monster.eyes - 1) / 2;
    const y = monster.eyes === 3 ? (place ? -9 : -24) : -14;
    drawEye(ctx, place * (monster.eyeSize + (monster.eyes === 3 ? 3 : 9)), y, monster, traits, pose);
  });
}
