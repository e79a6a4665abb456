import { lerp, type Rect } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { block, times } from '../../../../runtime/drawing';
import { blit, sprites, zoomed, type Ctx } from '../../../../runtime/sprites';
import { CREAM, cut, grain } from '../../view/paper';
import { landOf, type LandId } from '../lands';
import { FIELD, GROUND_Y, type JourneyState } from '../state';
import { hill } from './horizons';
import { PAPERS } from './papers';
import { drawGround, drawHorizon, drawSky } from './scenery';

const BANK_PX = 170;

/** The cloud, or the cave's rock, into which pillars rise at the field's top. */
const bank = sprites(2, FIELD.width, BANK_PX, (ctx, id: LandId) => {
  const { cloud, far } = PAPERS[id];
  times(3, (i) => cut(ctx, hill(70 + i * 34, 9, 3 + i, i * 2), `${cloud ?? far[1]}${i < 2 ? '66' : ''}`, 1));
  grain(ctx, FIELD.width, BANK_PX);
});

/** Only a broad screen, which has room at the sides, shows anything that moves. */
export function drawBeyond(ctx: Ctx, state: JourneyState, view: View, screen: Rect): void {
  const [{ id }, birdX] = [landOf(state), lerp(state.lastX, state.x, view.blend)];
  const { sky, ground } = PAPERS[id];
  block(ctx, screen.x, screen.y, screen.width, screen.height, sky[0] ?? CREAM);
  block(ctx, screen.x, GROUND_Y, screen.width, screen.height, ground[1]);
  for (const lap of screen.x < -1 ? [-1, 0, 1] : [0])
    zoomed(ctx, lap * FIELD.width, 0, 1, () => {
      blit(ctx, bank(id), 0, -BANK_PX);
      block(ctx, 0, FIELD.height - 4, FIELD.width, screen.height, '#24123f30');
      if (lap === 0) return;
      drawSky(ctx, id, view.calm ? 0 : birdX);
      drawHorizon(ctx, id, view.calm ? 0 : birdX);
      drawGround(ctx, id, birdX);
    });
}
