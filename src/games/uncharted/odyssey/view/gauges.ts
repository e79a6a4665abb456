import { lerp, TAU, type Point } from '../../../../sim/maths';
import { block, box, disc, ink, label, shape, starCorners } from '../../../../runtime/drawing';
import { blit, sprite, sprites, stamp, type Ctx } from '../../../../runtime/sprites';
import type { Wording } from '../../../../words/language';
import { fullName } from '../../view/names';
import { CREAM, GOLD, INK, inked, line, RED, textFont, titleFont } from '../../view/palette';
import { ribbon } from '../../view/paper';
import { BREEDS, type Move } from '../bestiary';
import { GRACE_TICKS, isFearless, isLate, NERVE, nextMove } from '../foe';
import { aboard } from '../goods';
import { isLoaded } from '../guns';
import { PASSAGE_TICKS, type Foe, type Odyssey } from '../state';
import { words } from '../words';
import { titleOf } from './captions';
import { drawHeat } from './crew';

const BLUE = '#6fdcff';
const BAR = { x: 24, width: 360 };
const CALLS: Readonly<Partial<Record<Move, Wording>>> = {
  bite: words.signs.biteComing,
  snap: words.signs.quickBiteComing,
  feint: words.signs.feintComing,
  rocks: words.signs.rocksComing,
  dive: words.signs.diveComing,
  arms: words.signs.armsComing,
};
const ADVICE: Readonly<Record<string, Wording>> = words.advice;

const plate = sprite(376, 30, (ctx) => {
  box(ctx, 1, 1, 374, 28, 5, inked(CREAM, 2));
  box(ctx, 7, 7, BAR.width + 2, 16, 2, inked('#dcc691', 1.2));
});

const seal = sprites(12, 76, 76, (ctx, streak: number) => {
  const corners = starCorners(38, 38, 14, 36, 30).map(({ x, y }) => `${x} ${y}`);
  shape(ctx, `M${corners.join('L')}Z`, inked(streak === 1 ? '#cdb98a' : streak < 6 ? GOLD : RED, 2));
  label(ctx, `×${streak}`, 38, 39, titleFont(36), { fill: CREAM, stroke: INK });
});

function ring(ctx: Ctx, { x, y }: Point, radius: number, width: number, colour: string): void {
  disc(ctx, x, y, radius, line(width + 3));
  ink(ctx, line(width, colour));
}

/** A ring closes on the mouth, and meets it on the tick that it opens. A feint's is blue and broken. */
export function drawTell(ctx: Ctx, foe: Foe, mouth: Point, mouthPx: number, duels: boolean, blend: number): void {
  const { stance, age, span, nerve } = foe;
  if (stance === 'gape') return ring(ctx, mouth, mouthPx + 4, 9, duels && isLate(foe) ? '#ff4a2e' : '#ffd865');
  if (stance === 'clamp') {
    const cross = `M${mouth.x - 26} ${mouth.y - 26}l52 52m0-52l-52 52`;
    for (const pen of [line(13), line(9, BLUE)]) shape(ctx, cross, pen);
  }
  if (stance !== 'windup' && stance !== 'feint') return;
  disc(ctx, mouth.x, mouth.y, mouthPx, line(2, CREAM));
  if (stance === 'feint') ctx.setLineDash([24, 18]);
  ring(ctx, mouth, lerp(mouthPx + 110, mouthPx, (age + blend) / span), 7, stance === 'feint' ? BLUE : '#ffd865');
  ctx.setLineDash([]);
  if (stance === 'feint' || isFearless(foe) || age < GRACE_TICKS) return;
  for (let i = 0; i < NERVE; i++)
    disc(ctx, mouth.x - 12 + i * 24, mouth.y + mouthPx + 22, 9, inked(i < nerve ? CREAM : RED, 2));
}

/** A ring that closes as an arm or a fire is about to do harm, so that it is boldest at the last. */
export function drawFuse(ctx: Ctx, { x, y }: Point, share: number): void {
  ctx.beginPath();
  ctx.arc(x, y, 46, -TAU / 4, TAU * (share - 0.25));
  ink(ctx, line(9));
  ink(ctx, line(6, share > 0.6 ? '#ff4a2e' : CREAM));
}

function adviceOf(state: Odyssey): string | undefined {
  const { foe, phase, ticks, stop } = state;
  if (state.jamTicks > 0) return words.signs.jammedLetGuns();
  if (state.stops < 3 && state.things.some(({ kind }) => kind === 'bucket')) return words.signs.tapBucket();
  if (phase !== 'rise' && phase !== 'action') return undefined;
  if (state.stage === 0 && foe?.stance === 'windup' && foe.nerve < NERVE) return words.signs.holdFireOr();
  const fresh = phase === 'rise' || ticks < 200 || state.staggers + state.stops === 0;
  if (fresh) return ADVICE[foe?.breed ?? stop.kind]?.();
  if (foe?.patience === 0) return words.signs.hasNoMore();
  if (foe && isFearless(foe) && foe.moves < 3) return words.signs.enragedStaggerOr();
  if (foe && foe.patience < 240 && !BREEDS[foe.breed].beast) return words.signs.aboutFlee();
  return foe && aboard(state, 'lookout') && foe.stance === 'rest'
    ? (CALLS[nextMove(foe)] ?? words.signs.boardersComing)()
    : undefined;
}

export function drawGauges(ctx: Ctx, state: Odyssey, wordless = false): void {
  const { foe, stop, phase } = state;
  // A stop has its own name and its own clock.
  if (wordless && !foe) return drawHeat(ctx, state);
  // Before the start, the choice of mode lies there.
  if (state.stops + state.ticks > 0 || phase !== 'action')
    stamp(ctx, ribbon(foe ? fullName(stop.monster) : titleOf(stop.kind), 26), 240, 36);
  if (stop.kind === 'port') return;
  const passageLeft = phase === 'rise' ? 1 : phase === 'calm' ? 0 : Math.max(0, 1 - state.ticks / PASSAGE_TICKS);
  blit(ctx, plate, 16, 68);
  block(ctx, BAR.x, 76, BAR.width * (foe ? foe.health / foe.fullHealth : passageLeft), 14, foe ? '#3c7048' : '#2f5687');
  drawHeat(ctx, state);
  if (isLoaded(state)) label(ctx, words.signs.longNineLoaded(), 240, 779, textFont(15), { fill: INK });
  stamp(ctx, seal(state.streak), 434, 88);
  const advice = !wordless && adviceOf(state);
  if (advice) stamp(ctx, ribbon(advice, 24), 240, 136);
}
