import type { Point } from '../../../sim/maths';
import { disc, ink, shape, within } from '../../../runtime/drawing';
import { blit, memoize, sprite, stamp, type Ctx } from '../../../runtime/sprites';
import type { Monster } from '../monsters';
import type { Style } from '../state';
import { throws } from '../tricks';
import { BODY, bodyOf, type Traits } from './monster-body';
import { eyesOf, FACE, faces } from './monster-face';
import { INK, inked, line } from './palette';
import { hatch } from './paper';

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

export const beatenPose = (style: Style): Pose => ({ style, clock: 0, gape: 0.25, gaze: { x: 0, y: 0 }, beaten: true });

const BLINK_EVERY_TICKS = 220;
const BLINK_TICKS = 8;
const JOINTS = 18;
/** The steps in which a mouth opens. */
const GAPES = 14;

export const isBlinking = (clock: number): boolean => clock % BLINK_EVERY_TICKS >= BLINK_EVERY_TICKS - BLINK_TICKS;

export const rock = sprite(44, 44, (ctx) => {
  const outline = 'M4 18L13 5 29 3 40 14 41 29 30 41 13 39 3 30Z';
  shape(ctx, outline, inked('#8d867b', 2));
  within(ctx, 'M40 14L41 29 30 41 13 39 24 27Z', () => hatch(ctx, 0, 0, 44, 44, 3, INK));
  shape(ctx, 'M13 5L16 18 4 18M16 18L24 27 40 14M24 27L13 39', line(1));
});

const sucker = memoize(28, (size: number) =>
  sprite(size + 1, size + 1, (ctx) => disc(ctx, size / 2, size / 2, size / 2, { fill: '#fbf1d3cc' })),
);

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
    const joint = { x, y, acrossX: Math.cos(radians), acrossY: Math.sin(radians), radius };
    const stride = (long / JOINTS) * (1.45 - share * 0.9);
    x += Math.sin(radians) * stride;
    y -= Math.cos(radians) * stride;
    return joint;
  });
  // Two fills cost much less than a fill and an outline.
  for (const [fill, growPx] of [
    [INK, 0.9],
    [colour, -0.9],
  ] as const) {
    ctx.beginPath();
    for (const side of [1, -1]) {
      for (const joint of side > 0 ? joints : joints.toReversed()) {
        const reach = side * (joint.radius + growPx);
        ctx.lineTo(joint.x + joint.acrossX * reach, joint.y + joint.acrossY * reach);
      }
    }
    ink(ctx, { fill });
  }
  for (const joint of joints.slice(3, -4).filter((_, i) => i % 2 === 0)) {
    const reach = Math.sign(root.x) * 0.25 * joint.radius;
    stamp(
      ctx,
      sucker(Math.round(joint.radius * 0.95)),
      joint.x + joint.acrossX * reach,
      joint.y + joint.acrossY * reach,
    );
  }
  return { x, y };
}

function drawArms(ctx: Ctx, { tentacles, quirk }: Monster, traits: Traits, pose: Pose): void {
  for (let i = tentacles - 1; i >= 0; i--) {
    const side = i % 2 ? -1 : 1;
    const rank = i >> 1;
    const phase = pose.clock / 17 + i * 2.1 + quirk;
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

/** In its own units, about its middle. */
export function drawMonster(ctx: Ctx, monster: Monster, pose: Pose): void {
  const { traits, plain, white } = bodyOf(monster, pose.style);
  const { whites, iris, expression } = faces(monster);
  const { flash, gaze, beaten = false } = pose;
  drawArms(ctx, monster, flash ? { ...traits, tint: '#fff', shade: '#fff' } : traits, pose);
  // Painting ahead covers the flash of the first hit too.
  if (ctx.unpainted) blit(ctx, white, -BODY.x, -BODY.y);
  blit(ctx, flash ? white : plain, -BODY.x, -BODY.y);
  blit(ctx, whites, -FACE.x, -FACE.y);
  for (const { x, y } of beaten ? [] : eyesOf(monster)) {
    const pull = (monster.eyeSize * 0.2) / Math.max(40, Math.hypot(gaze.x - x, gaze.y - y));
    stamp(ctx, iris, x + (gaze.x - x) * pull, y + (gaze.y - y) * pull);
  }
  const gape = Math.round(pose.gape * GAPES) / GAPES;
  const shut = !beaten && isBlinking(pose.clock + monster.quirk);
  blit(ctx, expression({ gape, shut, beaten }), -FACE.x, -FACE.y);
}
