import type { View } from '../../../stage/art';
import { disc, shape } from '../../../stage/drawing';
import { blit, stamp, type Ctx } from '../../../stage/sprites';
import type { LevelEditor } from '../../contract';
import { LIMITS, OWN_MODE } from '../checking';
import type { Course } from '../course';
import { DESIGNS } from '../courses';
import { applyStroke, BLANK, BRUSH_RADII_PX, ERASER_PX } from '../editing';
import { boardOf } from './board';
import { drawLamps } from './draw';
import { bell, startPad } from './fittings';
import { drawHazard } from './live';
import { CREAM, INK } from './palette';

function drawCursor(ctx: Ctx, tool: string, { x, y }: { x: number; y: number }): void {
  if (tool === 'start' || tool === 'goal') {
    ctx.globalAlpha = 0.7;
    stamp(ctx, tool === 'start' ? startPad : bell, x, y);
    ctx.globalAlpha = 1;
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
  blit(ctx, boardOf(course, { title: 'Workshop', number: 0, plain: true }), 0, 0);
  drawLamps(ctx, view, 22);
  stamp(ctx, bell, ...course.goal);
  for (const hazard of course.hazards) drawHazard(ctx, hazard, view.calm ? 0 : view.clock, view);
  if (view.pointer) drawCursor(ctx, tool, view.pointer);
}

export const editor: LevelEditor<Course> = {
  mode: OWN_MODE,
  starters: [{ title: 'Bare board', level: BLANK }, ...DESIGNS.map(({ title, course }) => ({ title, level: course }))],
  limits: `Up to ${LIMITS.corridors} corridors with ${LIMITS.points} points between them (about seven widths of the board), and ${LIMITS.hazards} hazards.`,
  tools: [
    { id: 'medium', label: 'Brush', hint: 'Drag to cut a corridor. Join the start to the bell.' },
    { id: 'wide', label: 'Wide brush', hint: 'Drag to cut a roomy corridor.' },
    { id: 'narrow', label: 'Fine brush', hint: 'Drag to cut a tight corridor.' },
    { id: 'start', label: 'Start pad', hint: 'Move the start pad.' },
    { id: 'goal', label: 'Bell', hint: 'Move the bell.' },
    {
      id: 'bar',
      label: 'Bar',
      hint: 'Drag from its pivot to its tip: rightwards to turn clockwise, leftwards for the other way.',
    },
    { id: 'gate', label: 'Gate', hint: 'Click in a corridor, or drag across it.' },
    { id: 'arc', label: 'Arc', hint: 'Click in a corridor, or drag from one post to the other.' },
    { id: 'erase', label: 'Eraser', hint: 'Rub out a hazard, or a stretch of corridor.' },
  ],
  stepPx: 20,
  apply: applyStroke,
  draw,
};
