import type { Point, Size } from '../../../sim/maths';
import { leftToRight, type Seat } from '../../../runtime/input/seats';
import type { Program } from '../../../runtime/loop';
import { keeperOf, type Keeper } from '../../play/keeper';
import type { Plan } from '../../play/plan';
import { startRecording } from './recording';
import { createMatch, type Match } from './match';

const GAP_PX = 12;
/** The room above each field, for its player's name and figures. */
const HEAD_PX = 90;

/** Several matches of one game on one canvas. Each goes at its own player's speed. */
export interface Table extends Program {
  size: Size;
  places: readonly { plan: Plan; keeper: Keeper; match: Match; at: Point }[];
  /** Each player's, which a pad that rejoins changes in place. */
  seats: Seat[];
}

/** `onDone` is called once all have ended. Tall fields stand in a row, and three or four wide ones in two. */
export function createTable(
  plans: readonly Plan[],
  { width, height }: Size,
  taken: readonly Seat[],
  onDone: () => void,
): Table {
  const seated = plans
    .map((plan, i) => ({ plan: { ...plan, rival: null }, seat: taken[i] ?? 'mouse' }))
    .toSorted((a, b) => leftToRight(a.seat, b.seat));
  const seats = seated.map(({ seat }) => seat);
  const columns = width > height ? 2 : plans.length;
  let playing = plans.length;
  const places = seated.map(({ plan }, i) => {
    const keeper = keeperOf(plan);
    const match = createMatch(plan, startRecording(plan, keeper.runId, ''), {
      lastTick: keeper.lastTick,
      seat: () => seats[i] ?? 'mouse',
      onDone: () => (--playing === 0 ? onDone() : undefined),
    });
    const at = { x: (i % columns) * (width + GAP_PX), y: HEAD_PX + Math.floor(i / columns) * (height + HEAD_PX) };
    return { plan, keeper, match, at, owedPercent: 0 };
  });

  return {
    places,
    seats,
    size: {
      width: columns * (width + GAP_PX) - GAP_PX,
      height: Math.ceil(plans.length / columns) * (height + HEAD_PX),
    },
    isLive: () => places.some(({ match }) => match.isLive?.()),
    tick() {
      for (const place of places) {
        place.owedPercent += place.plan.speed;
        if (place.owedPercent >= 100) place.match.tick();
        place.owedPercent %= 100;
      }
    },
    draw(ctx, blend) {
      // On whole device pixels and unsmoothed, as a field of its own is drawn, a sprite is a plain copy.
      const scale = ctx.getTransform().a;
      const snap = (px: number): number => Math.round(px * scale) / scale;
      ctx.imageSmoothingEnabled = false;
      for (const { plan, match, at, owedPercent } of places) {
        ctx.save();
        ctx.translate(snap(at.x), snap(at.y));
        ctx.beginPath();
        ctx.rect(0, 0, snap(width), snap(height));
        ctx.clip();
        match.draw(ctx, Math.min(1, (owedPercent + blend * plan.speed) / 100));
        ctx.restore();
      }
    },
    fail(error) {
      for (const { match } of places) match.fail?.(error);
    },
  };
}
