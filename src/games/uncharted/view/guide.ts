import type { Picture, View } from '../../../runtime/art';
import { box } from '../../../runtime/drawing';
import { blit, memoize, stamp, zoomed, type Ctx } from '../../../runtime/sprites';
import type { Legend } from '../../contract';
import { nth } from '../lists';
import { rollMonsters, type Kind } from '../monsters';
import { LAIR, type Style } from '../state';
import type { words } from '../words';
import { drawSplash, MONSTER_SCALE, rockMark, softSpot } from './fight';
import { drawBars, drawSight } from './gauges';
import { drawMonster } from './monster';
import { line } from './palette';
import { drawSea, scenery, STORM } from './seascape';
import { drawBubbles } from './sinking';

const cast = memoize(1, (seed: string) => rollMonsters(seed, 7, true));

/** A window on a fight. `extra` draws over it, in the field's own places. */
const exhibit = (level: number, kind: Kind, style: Style, extra: (ctx: Ctx, view: View) => void): Picture => ({
  width: 240,
  height: 170,
  draw(ctx, view) {
    const { clock } = view;
    const sunk = style === 'diver' ? Math.max(0, -Math.sin(clock / 40 + 5)) ** 2 * 190 : 0;
    const pose = { style, clock, gape: (clock / 200 + 0.5) % 1, gaze: { x: 0, y: 30 } };
    zoomed(ctx, -32, -42, 0.46, () => {
      blit(ctx, scenery({ sky: kind === 'monarch' ? STORM : level % 2, seed: 'guide' }), 0, 0);
      zoomed(ctx, LAIR.x, LAIR.y + sunk, MONSTER_SCALE, () =>
        drawMonster(ctx, { ...nth(cast('guide'), level), kind }, pose),
      );
      drawSea(ctx, view);
      extra(ctx, view);
    });
    box(ctx, 0, 0, 240, 170, 8, line(3));
  },
});

export const legend: Legend<typeof words> = {
  hitMonster: exhibit(0, 'brawler', 'brawler', (ctx) => drawSight(ctx, 385, 290)),
  mindBar: exhibit(1, 'brawler', 'brawler', (ctx, { clock }) => {
    zoomed(ctx, 94, 382, 1.45, () => drawBars(ctx, 0, 0, 4, 6, (clock / 200 + 0.5) % 1));
    drawSplash(ctx, 540, 360, (clock / 40 + 0.5) % 1);
  }),
  rockHand: exhibit(2, 'thrower', 'thrower', (ctx) => stamp(ctx, rockMark, 200, 420)),
  greatFins: exhibit(3, 'diver', 'diver', (ctx, { clock }) => drawBubbles(ctx, LAIR.x, (clock + 40) % 100, 14)),
  shellClaws: exhibit(4, 'guard', 'guard', (ctx) => stamp(ctx, softSpot, LAIR.x + 66, LAIR.y + 30)),
  theCrown: exhibit(6, 'monarch', 'fury', () => {}),
};
