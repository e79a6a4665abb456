import type { Picture } from '../../../stage/art';
import { stamp, zoomed } from '../../../stage/sprites';
import { FIELD, GROUND_Y } from '../state';
import { ownBird } from './bird';
import { DAWN } from './hours';
import { within } from './paper';
import { drawPipes } from './pipes';
import { drawScenery } from './scenery';

/** Right of the menu's panel, which would hide the bird of a real game. */
const BIRD_X = 300;
const SPEED_PX_PER_TICK = 1.6;
const PITCH_PX = 320;
const GAP_PX = 170;
const HOP = { ticks: 40, heightPx: 30 };

/** A line through the middle of every gap. */
const routeY = (alongPx: number): number => 180 + 30 * Math.cos((alongPx * Math.PI) / PITCH_PX);

export const menuScene: Picture = {
  ...FIELD,
  draw(ctx, { clock, calm }) {
    const travelPx = (calm ? 0 : clock * SPEED_PX_PER_TICK) + PITCH_PX / 2;
    drawScenery(ctx, DAWN, travelPx, calm);
    within(ctx, 0, FIELD.width, GROUND_Y, () => {
      for (let i = -1; i <= 1; i++) {
        const alongPx = (Math.floor(travelPx / PITCH_PX) + i) * PITCH_PX;
        drawPipes(ctx, BIRD_X + alongPx - travelPx, routeY(alongPx), GAP_PX);
      }
    });
    const ticks = clock % HOP.ticks;
    const share = ticks / HOP.ticks;
    const y = routeY(travelPx) + HOP.heightPx * (0.7 - 4 * share * (1 - share));
    zoomed(ctx, BIRD_X, y, 1.9, () => stamp(ctx, ownBird.flying(ticks), 0, 0, share * 0.5 - 0.25));
  },
};
