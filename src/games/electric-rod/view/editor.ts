import type { View } from '../../../runtime/art';
import { disc, faded, shape } from '../../../runtime/drawing';
import { blit, stamp, type Ctx } from '../../../runtime/sprites';
import type { LevelEditor } from '../../contract';
import { LIMITS, OWN_MODE } from '../checking';
import type { Course } from '../course';
import { DESIGNS } from '../courses';
import { applyStroke, BLANK, BRUSH_RADII_PX, ERASER_PX } from '../editing';
import { words } from '../words';
import { boardOf } from './board';
import { courseTitle } from './captions';
import { drawLamps } from './draw';
import { bell, startPad } from './fittings';
import { drawHazard } from './live';
import { CREAM, INK } from './palette';

function drawCursor(ctx: Ctx, tool: string, { x, y }: { x: number; y: number }): void {
  if (tool === 'start' || tool === 'goal') {
    faded(ctx, 0.7, () => stamp(ctx, tool === 'start' ? startPad : bell, x, y));
    return;
  }
  const radius = tool === 'erase' ? ERASER_PX : (BRUSH_RADII_PX[tool] ?? 12);
  const mark = tool === 'erase' ? `M${x - 5} ${y - 5}l10 10m0-10l-10 10` : `M${x - 6} ${y}h12m-6-6v12`;
  for (const style of [
    { stroke: INK, width: 5 },
    { stroke: CREAM, width: 2 },
  ]) {
    disc(ctx, x, y, radius, style);
    shape(ctx, mark, style);
  }
}

function draw(ctx: Ctx, course: Course, tool: string, view: View): void {
  blit(ctx, boardOf(course, { title: words.editor.workshop(), number: 0, plain: true }), 0, 0);
  drawLamps(ctx, view, 22);
  stamp(ctx, bell, ...course.goal);
  for (const hazard of course.hazards) drawHazard(ctx, hazard, view.calm ? 0 : view.clock, view);
  if (view.pointer) drawCursor(ctx, tool, view.pointer);
}

export const editor: LevelEditor<Course> = {
  mode: OWN_MODE,
  starters: [
    { title: words.editor.bareBoard, level: BLANK },
    ...DESIGNS.map(({ course }, i) => ({ title: () => courseTitle(i), level: course })),
  ],
  limits: () => words.editor.limits({ corridors: LIMITS.corridors, points: LIMITS.points, hazards: LIMITS.hazards }),
  tools: Object.entries(words.tools).map(([id, tool]) => ({ id, ...tool })),
  stepPx: 20,
  apply: applyStroke,
  draw,
};
