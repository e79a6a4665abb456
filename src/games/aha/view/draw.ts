import { between, clamp, type Point } from '../../../sim/maths';
import type { View } from '../../../runtime/art';
import { box, disc, easeBack, easeOut, label, shape, times } from '../../../runtime/drawing';
import { at, blit, layeredSprites, sprite, sprites, stamp, type Ctx } from '../../../runtime/sprites';
import { FIELD, GOOD_POINTS, MASTERPIECE_POINTS, paintingsDone, ruinAt, type AhaState } from '../state';
import { words } from '../words';
import { brush, bulb, CRUMPLES, head, paintCrumple, paperBall, poseAt, worn, type Mood } from './figures';
import { layoutOf, type Layout } from './layout';
import { CANVAS } from './marks';
import { GAUGE_PX, page } from './page';
import { ALL_LAYERS, canvasSeed, easelOf, FRAME_PX, layerOf, paintFrame, painting, paintWhole } from './painting';
import { BLUE, font, INK, LIME, PAPER, PENCIL, RED, sketch } from './pen';
import { verdict } from './result';

const PAINT_TICKS = 22;
const SMEAR_TICKS = 12;
const MOOD_TICKS = 28;
/** A ruined painting stays up this long, to be seen, and is then screwed up. */
const RUINED_TICKS = 44;
const CRUMPLE_TICKS = 16;
const OFF_FIELD_PX = 44;

const frame = sprite(CANVAS.width + FRAME_PX * 2 + 4, CANVAS.height + FRAME_PX * 2 + 4, (ctx) =>
  at(ctx, FRAME_PX + 2, FRAME_PX + 2, 0, 1, () => paintFrame(ctx)),
);

const screwedUp = layeredSprites(1, 260, 340, (ctx, seed: string, layers: number, smears: number) => {
  for (const x of [80, 130, 180]) shape(ctx, `M${x} 66q-12-10 0-20t0-20 0-20`, { stroke: '#8a6a2a', width: 4 });
  at(ctx, 130, 190, 0, 4, () =>
    paintCrumple(ctx, 1, '#fffdf6', '#6b5a45', () =>
      at(ctx, 0, -46, 0.7, 0.13, () => paintWhole(ctx, seed, layers, smears)),
    ),
  );
});

const banner = sprites(4, 480, 96, (ctx, text: string) => {
  sketch(
    ctx,
    'M12 14Q240 2 468 12L452 48 470 82Q240 92 10 84L28 48Z',
    text === words.result.pieceCrap() ? '#ffc9c0' : LIME,
    INK,
    3,
  );
  label(ctx, text, 240, 48, font(54), { fill: INK }, 400);
});

const gaugeMark = sprites(40, 60, 46, (ctx, text: string) => {
  shape(ctx, 'M30 44l-7-12h14Z', { fill: INK });
  label(ctx, text, 30, 17, font(23), { fill: INK, stroke: PAPER }, 56);
});

function drawPage(ctx: Ctx, state: AhaState, view: View, now: number): void {
  const { easel } = layoutOf(view.upright);
  const middle = { x: easel.x + CANVAS.width / 2, y: easel.y + CANVAS.height / 2 };
  const { index, layers, smears } = easelOf(state.peak, state.balance);
  const seed = canvasSeed(state.seed, index);
  const crumpled = state.outcome === 'lost' ? (now - state.endedAt - RUINED_TICKS) / CRUMPLE_TICKS : 0;
  blit(ctx, page(state.seed, index, crumpled > 0, view.upright), 0, 0);
  if (crumpled >= 1) {
    const ball = screwedUp(seed, layers, smears);
    return stamp(ctx, ball, middle.x, middle.y, 0, 1 + 0.25 * (1 - easeBack(crumpled - 1)));
  }
  if (crumpled > 0) {
    const sheet = painting(seed, layers, smears);
    return stamp(ctx, sheet, middle.x, middle.y, crumpled * 2, 1 - crumpled * 0.75, 1 - crumpled * 0.6);
  }
  const painted = (now - state.peakAt) / PAINT_TICKS;
  const smearsToCome = (Math.max(0, 1 - (now - state.badAt) / SMEAR_TICKS) * state.tuning.penalty) / GOOD_POINTS;
  const shown = painting(seed, layers - Math.max(0, 1 - painted), Math.max(0, smears - smearsToCome));
  blit(ctx, shown, easel.x, easel.y);
  if (painted < 1) {
    const marks = layerOf(seed, layers - 1);
    const tip = marks.slice(Math.floor(marks.length * painted)).find((mark) => 'x' in mark);
    if (tip) stamp(ctx, brush, easel.x + tip.x + 40, easel.y + tip.y - 44);
  } else if (layers === ALL_LAYERS) {
    stamp(ctx, frame, middle.x, middle.y, 0, 1 + 0.3 * (1 - easeBack((painted - 1) * 1.5)));
  }
}

/** The balance, between the bin and the next frame. */
function drawGauge(ctx: Ctx, state: AhaState, { gauge }: Layout): void {
  const low = ruinAt(state);
  const high = (state.endless ? paintingsDone(state.peak) + 1 : 1) * MASTERPIECE_POINTS;
  const xOf = (points: number): number => gauge.x + clamp((points - low) / (high - low), 0, 1) * GAUGE_PX;
  const x = xOf(state.balance);
  const lastChance = state.balance - state.tuning.penalty <= low;
  box(ctx, gauge.x, gauge.y - 8, x - gauge.x, 16, 3, { fill: lastChance ? RED : '#7fd35a' });
  ctx.fillStyle = '#26233a66';
  for (let points = low + GOOD_POINTS; points < high; points += GOOD_POINTS)
    ctx.fillRect(xOf(points), gauge.y + 1, 1.5, 8);
  stamp(ctx, gaugeMark(lastChance ? `${state.balance}!` : `${state.balance}`), x, gauge.y - 22);
}

function drawIdeas(ctx: Ctx, state: AhaState, view: View): void {
  const layout = layoutOf(view.upright);
  const lagPx = state.speedPxPerTick * (1 - view.blend);
  // Bulbs go on first, so that no glow hides a hazard.
  for (const good of [true, false]) {
    for (const idea of state.ideas) {
      if (idea.good !== good || idea.y < -OFF_FIELD_PX || idea.x > FIELD.width + OFF_FIELD_PX) continue;
      const pose = poseAt(view.clock + idea.bornAt, view.calm);
      const picture = good ? bulb(pose) : paperBall(idea.bornAt % CRUMPLES, pose);
      const { x, y } = layout.toView({ x: idea.x + idea.paceX * lagPx, y: idea.y - idea.paceY * lagPx });
      stamp(ctx, picture, x, y);
    }
  }
}

const blendedPosition = ({ from, player }: AhaState, { blend, upright }: View): Point =>
  layoutOf(upright).toView(between(from, player, blend));

function moodOf({ outcome, tick, goodAt, badAt }: AhaState): Mood {
  if (outcome) return outcome === 'won' ? 'joy' : 'yuck';
  if (tick - badAt < MOOD_TICKS) return 'yuck';
  return tick - goodAt < MOOD_TICKS ? 'joy' : 'think';
}

function drawPlayer(ctx: Ctx, state: AhaState, view: View, now: number): void {
  const { x, y } = blendedPosition(state, view);
  const layout = layoutOf(view.upright);
  const [from, to] = [layout.toView(state.from), layout.toView(state.player)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const pose = poseAt(view.clock, view.calm);
  if (Math.hypot(dx, dy) > 4 && !view.calm)
    times(3, (i) =>
      disc(ctx, x - dx * (2.4 + i), y - dy * (2.4 + i), 7 - i * 2, { fill: '#fff', stroke: BLUE, width: 1.5 }),
    );
  // The bad idea that ended the run stays stuck to the head.
  if (state.outcome === 'lost') stamp(ctx, paperBall(0, pose), x + 24, y - 26);
  const age = (now - Math.max(state.goodAt, state.badAt)) / 16;
  const squash = age < 1 ? Math.cos(age * 9) * (1 - age) * 0.3 : 0;
  const lean = view.calm ? 0 : clamp(dx / 50, -0.3, 0.3);
  stamp(ctx, head(moodOf(state), pose, worn(view.look)), x, y, lean, 1 + squash, 1 - squash);
  // The cursor is hidden, so mark it whenever the head has not caught up.
  const pointer = view.pointer && layout.toView(view.pointer);
  if (pointer && !state.outcome && Math.hypot(pointer.x - x, pointer.y - y) > 40)
    disc(ctx, pointer.x, pointer.y, 5, { fill: '#fff', stroke: BLUE, width: 2.5 });
}

export function draw(ctx: Ctx, state: AhaState, view: View): void {
  const now = state.tick + view.blend;
  const endedTicks = state.outcome ? now - state.endedAt : 0;
  const layout = layoutOf(view.upright);
  drawPage(ctx, state, view, now);
  drawGauge(ctx, state, layout);
  ctx.globalAlpha = 1 - easeOut((endedTicks - 10) / 24);
  if (ctx.globalAlpha > 0) drawIdeas(ctx, state, view);
  ctx.globalAlpha = 1;
  if (state.outcome && endedTicks > RUINED_TICKS && !view.wordless) {
    const text = verdict(state.outcome, paintingsDone(state.peak), state);
    stamp(
      ctx,
      banner(text),
      layout.easel.x + CANVAS.width / 2,
      layout.easel.y + 386,
      -0.03,
      easeBack((endedTicks - RUINED_TICKS) / 14),
    );
  }
  drawPlayer(ctx, state, view, now);
}

export function drawGhost(ctx: Ctx, ghost: AhaState, _state: AhaState, view: View): void {
  const { x, y } = blendedPosition(ghost, view);
  stamp(ctx, head(moodOf(ghost), 0, worn(view.look), PENCIL), x, y);
}

/** The page and the sketch of the painting that the next good idea begins. */
export function scenes(state: AhaState): AhaState[] {
  const peak = paintingsDone(state.peak) * MASTERPIECE_POINTS + GOOD_POINTS;
  return state.endless ? [{ ...state, peak, balance: peak, peakAt: state.tick }] : [];
}
