import { lapOf } from '../../../../sim/encore';
import { clamp } from '../../../../sim/maths';
import { box, disc, easeOut, label, shape, times } from '../../../../runtime/drawing';
import { sprites, stamp, type Ctx, type Sprite } from '../../../../runtime/sprites';
import { CORAL, CREAM, cut, font, INK, MUSTARD } from '../../view/paper';
import { RUN_UP_PX } from '../dealing';
import { landOf } from '../lands';
import { FLOW_A_STEP, multiplierOf } from '../scoring';
import { FIELD, type JourneyState } from '../state';
import { words } from '../words';
import { chickAt } from './cast';

const MIDDLE_X = FIELD.width / 2;
const ROUTE = { left: 60, width: 360, y: 766 };

export const pennant = sprites(4, 92, 84, (ctx, multiplier: number) => {
  // It hangs clear of the field's edge, which a phone draws out to the top of the screen.
  const outline = 'M8 6h76v60l-38 13-38-13Z';
  cut(ctx, outline, multiplier >= 8 ? '#c23a30' : INK, 1.2);
  shape(ctx, outline, { stroke: CREAM, width: 2 });
  // The typeface has no usable ×.
  label(ctx, `x${multiplier}`, 46, 29, font(42), { fill: multiplier > 1 ? MUSTARD : CREAM }, 66);
});

const banner = sprites(4, 460, 104, (ctx, title: string, hint: string) => {
  cut(ctx, 'M50 8h360l-16 27 16 27H50l16-27Z', CREAM, 2);
  label(ctx, title, 230, 36, font(38), { fill: '#b93a32' }, 310);
  if (hint) box(ctx, 14, 68, 432, 34, 8, { fill: `${INK}d9` });
  label(ctx, hint, 230, 85, font(26), { fill: CREAM }, 416);
});

function landBanner(state: JourneyState): Sprite {
  const { title, hint } = words.stages[landOf(state).id];
  return banner(title(), lapOf(state) > 0 ? words.signs.lapFasterNarrower({ lap: lapOf(state) + 1 }) : hint());
}

function drawBanner(ctx: Ctx, picture: Sprite, leftPx: number): void {
  ctx.globalAlpha = easeOut(leftPx / 90);
  if (leftPx > 0) stamp(ctx, picture, MIDDLE_X, 130);
  ctx.globalAlpha = 1;
}

function drawMultiplier(ctx: Ctx, state: JourneyState): void {
  stamp(ctx, pennant(multiplierOf(state)), MIDDLE_X, 42);
  times(FLOW_A_STEP, (i) =>
    disc(ctx, MIDDLE_X + (i - 1) * 16, 59, 5, { fill: i <= state.flow % FLOW_A_STEP ? MUSTARD : `${CREAM}44` }),
  );
}

export const isHome = ({ outcome, crash }: JourneyState): boolean => outcome === 'won' && !crash;

/** The multiplier, the way to the roost, and the name of what lies ahead. */
export function drawSigns(ctx: Ctx, state: JourneyState, birdX: number, wordless = false): void {
  if (isHome(state)) return drawBanner(ctx, banner(words.result.homeAtLast(), ''), state.phaseTicks * 2);
  // Before the start, the choice of mode lies there.
  if (state.tick > 0) drawMultiplier(ctx, state);

  const flownPx = ROUTE.width * clamp(birdX / state.roostX, 0, 1);
  box(ctx, ROUTE.left, ROUTE.y - 4, ROUTE.width, 8, 4, { fill: `${INK}99` });
  box(ctx, ROUTE.left, ROUTE.y - 4, flownPx, 8, 4, { fill: CREAM });
  disc(ctx, ROUTE.left + ROUTE.width, ROUTE.y, 9, { fill: CORAL, stroke: CREAM, width: 3 });
  stamp(ctx, chickAt(0), ROUTE.left + flownPx, ROUTE.y - 2);

  if (wordless) return;
  drawBanner(ctx, landBanner(state), RUN_UP_PX + (state.stage === 0 ? 300 : 0) - birdX);
  const { setPiece } = landOf(state);
  if (setPiece && state.setPieceX !== null && birdX > state.setPieceX)
    drawBanner(
      ctx,
      banner(words.setPieces[setPiece.id].title(), state.giant ? words.signs.ringsStrike() : ''),
      state.setPieceX + 380 - birdX,
    );
}
