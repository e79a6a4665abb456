import type { Picture, View } from '../../../runtime/art';
import { blit, sprite, stamp, type Ctx } from '../../../runtime/sprites';
import type { Legend } from '../../contract';
import { LEGEND_SIZE, picture } from '../../legend';
import type { Course, Hazard } from '../course';
import { nearestWall } from '../walls';
import type { words } from '../words';
import { paintCorridors, paintMounts } from './board';
import { bell, grain, startPad } from './fittings';
import { bolt, crackle, drawHazard, drawRod } from './live';

/** A short stretch of a real course. Its pads lie outside the picture unless they are given. */
function stretch(parts: Partial<Course>, over?: (ctx: Ctx, course: Course, view: View) => void): Picture {
  const corridors = [[40, 106, 24, 120, 112, 24, 200, 102, 24, 280, 108, 24, 360, 104, 24]];
  const course: Course = { version: 1, start: [700, 500], goal: [700, 300], corridors, hazards: [], ...parts };
  const shift = (ctx: Ctx): void => ctx.translate(-80, -50);
  const still = sprite(LEGEND_SIZE.width, LEGEND_SIZE.height, (ctx) => {
    ctx.roundRect(0, 0, LEGEND_SIZE.width, LEGEND_SIZE.height, 10);
    ctx.clip();
    grain(ctx, 0, 0, LEGEND_SIZE.width, LEGEND_SIZE.height, 55);
    shift(ctx);
    paintCorridors(ctx, course, '#0c1f45');
    paintMounts(ctx, course);
  });
  return picture((ctx, view) => {
    blit(ctx, still, 0, 0);
    ctx.save();
    shift(ctx);
    for (const hazard of course.hazards) drawHazard(ctx, hazard, view.clock, view);
    over?.(ctx, course, view);
    ctx.restore();
  });
}

const hazards = (...list: Hazard[]): Picture => stretch({ hazards: list });

export const legend: Legend<typeof words> = {
  padBell: stretch(
    { start: [124, 105], goal: [276, 105], corridors: [[124, 105, 22, 200, 96, 18, 276, 105, 22]] },
    (ctx, _, view) => {
      stamp(ctx, startPad, 124, 105);
      stamp(ctx, bell, 276, 105);
      const share = ((view.clock + 40) % 160) / 160;
      drawRod(ctx, { x: 124 + share * 130, y: 105 - Math.sin(share * 2.7) * 9 }, 7);
    },
  ),
  mindBrass: stretch({}, (ctx, course, view) => {
    const at = { x: 190, y: 97 + Math.cos(view.clock / 30 - 1) * -5 };
    const wall = nearestWall(course, at, 22);
    if (wall) bolt(ctx, { a: wall, b: at }, crackle(view), 1.5);
    drawRod(ctx, at, 7);
  }),
  barsGates: hazards(['bar', 150, 105, 196, 105, 300, 15], ['gate', 260, 72, 260, 138, 170, 60]),
  arcs: hazards(['arc', 150, 76, 150, 142, 140, 50], ['arc', 250, 72, 250, 138, 140, 25]),
};
