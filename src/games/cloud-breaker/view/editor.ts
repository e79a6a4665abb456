import type { Point } from '../../../sim/maths';
import type { View } from '../../../runtime/art';
import { box, disc, faded, shape } from '../../../runtime/drawing';
import { blit, sprite, stamp, type Ctx } from '../../../runtime/sprites';
import type { LevelEditor } from '../../contract';
import { applyStroke, cloudAt, cornerFor, GRID_PX, kindOf, levelOf } from '../editing';
import { CORNERS, MAX_CLOUDS, OWN_LEVEL_MODE, type Level, type Placed } from '../level';
import { SKIES } from '../skies';
import { CLOUD, FIELD, LEAF_Y, MIDDLE_X, overlap, plantX } from '../state';
import { words } from '../words';
import { skyTitle } from './captions';
import { cloudSprite, DARKEST } from './clouds';
import { drawPlant } from './draw';
import { INK, RED } from './palette';
import { beam, BEAM_TOP_Y, garden } from './scenery';
import { board, figure } from './signs';
import { ball, LEAF_RISE_PX, leafSprite, sunFace } from './things';

const LOWEST_Y = CORNERS.maxY + CLOUD.height;

/** Dots over the part of the sky that takes clouds, and a line under it. */
const guides = sprite(FIELD.width, LOWEST_Y + 4 - CORNERS.minY, (ctx) => {
  for (let x = 40; x < CORNERS.maxX + CLOUD.width; x += 50)
    for (let y = 50; y < LOWEST_Y - CORNERS.minY; y += 50) disc(ctx, x, y, 1.6, { fill: '#27365e55' });
  shape(ctx, `M22 ${LOWEST_Y + 1 - CORNERS.minY}H458`, { stroke: '#27365e88', width: 2, dash: [8, 8] });
});

function drawCloud(ctx: Ctx, { x, y, kind }: Placed): void {
  stamp(ctx, cloudSprite(kind, kind === 'rain' ? DARKEST : 0), x + CLOUD.width / 2, y + CLOUD.height / 2);
}

function outline(ctx: Ctx, { x, y }: Point, crossed: boolean): void {
  const style = { stroke: crossed ? RED : INK, width: 3 };
  box(ctx, x - 2, y - 3, CLOUD.width + 4, CLOUD.height + 6, 12, style);
  if (crossed) shape(ctx, `M${x + 34} ${y + 8}l32 32m0-32l-32 32`, { ...style, width: 5 });
}

function drawPreview(ctx: Ctx, { clouds }: Level, tool: string, at: Point): void {
  const under = cloudAt(clouds, at);
  const kind = kindOf(tool);
  if (under) return outline(ctx, under, tool === 'remove');
  if (!kind) return;
  const corner = cornerFor(at);
  faded(ctx, 0.6, () => drawCloud(ctx, { ...corner, kind }));
  outline(ctx, corner, clouds.length >= MAX_CLOUDS || clouds.some((cloud) => overlap(cloud, corner)));
}

function draw(ctx: Ctx, level: Level, tool: string, view: View): void {
  blit(ctx, garden(0), 0, 0);
  stamp(ctx, sunFace('happy'), MIDDLE_X, 130);
  blit(ctx, beam, 0, BEAM_TOP_Y);
  blit(ctx, guides, 0, CORNERS.minY);
  blit(ctx, board(words.editor.clouds()), 8, -8);
  figure(ctx, level.clouds.length, 76, 63);
  blit(ctx, board(words.editor.roomFor()), 336, -8);
  figure(ctx, MAX_CLOUDS - level.clouds.length, 404, 63);
  for (const cloud of level.clouds) drawCloud(ctx, cloud);
  for (let i = 0; i < 5; i++) drawPlant(ctx, i, true, plantX(i, 5), 790, view);
  stamp(ctx, leafSprite(100, 'green'), MIDDLE_X, LEAF_Y + LEAF_RISE_PX);
  stamp(ctx, ball(), MIDDLE_X, LEAF_Y - 10);
  if (view.pointer) drawPreview(ctx, level, tool, view.pointer);
}

export const editor: LevelEditor<Level> = {
  mode: OWN_LEVEL_MODE,
  starters: [
    { title: words.editor.emptySky, level: levelOf([]) },
    ...SKIES.map(({ level }, i) => ({ title: () => skyTitle(i + 1) ?? '', level: levelOf(level.clouds) })),
  ],
  limits: () => words.editor.limits({ maxClouds: MAX_CLOUDS }),
  tools: Object.entries(words.tools).map(([id, tool]) => ({ id, ...tool })),
  stepPx: GRID_PX,
  apply: applyStroke,
  draw,
};
