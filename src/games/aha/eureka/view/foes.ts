import { TAU } from '../../../../sim/maths';
import { disc, oval, shape, times } from '../../../../runtime/drawing';
import { round } from '../../../../runtime/outfits';
import { at, sprites, type Ctx } from '../../../../runtime/sprites';
import { GOLD, INK, PAPER, RED, sketch } from '../../view/pen';
import type { CommissionId } from '../commissions';
import type { Fold } from '../state';
import { BROWS, MOUTHS, paintCritic, paintGlare, type Temper } from './cast';

/** With a pale rim, which sets it off from any paper. */
function cutOut(ctx: Ctx, path: string, fill: string): void {
  shape(ctx, path, { stroke: PAPER, width: 7 });
  sketch(ctx, path, fill);
}

function paintFace(ctx: Ctx, temper: Temper): void {
  for (const x of [-15, 15]) {
    disc(ctx, x, -4, 9, { fill: '#fff', stroke: INK, width: 2 });
    if (temper === 'dazed') shape(ctx, `M${x - 4}-8l8 8m0-8l-8 8`, { stroke: INK, width: 2 });
    else disc(ctx, x, -2, 3.5, { fill: INK });
  }
  shape(ctx, BROWS[temper], { stroke: INK, width: 4 });
  const open = temper === 'shout' || temper === 'pleased';
  at(ctx, 0, -8, 0, 1, () => shape(ctx, MOUTHS[temper], { ...(open && { fill: '#7a1826' }), stroke: INK, width: 2.4 }));
}

const FOES: Partial<Record<CommissionId, (ctx: Ctx, temper: Temper) => void>> = {
  review(ctx, temper) {
    paintCritic(ctx, temper);
    cutOut(ctx, 'M-66-26L-44-42 0-84 44-42 66-26Z', '#f4f1ea');
    times(4, (i) =>
      shape(ctx, `M${-10 - i * 8} ${-66 + i * 8}h${20 + i * 16}`, { stroke: INK, width: 2, dash: [7, 3] }),
    );
  },
  opening(ctx, temper) {
    cutOut(ctx, 'M-30 40L-72-14Q-60 30-70 58H70Q60 30 72-14L30 40Z', '#6d2a55');
    paintCritic(ctx, temper);
    cutOut(ctx, 'M-46-30v-8h18l-4-48h64l-4 48h18v8Z', INK);
    shape(ctx, 'M-28-44h56', { stroke: GOLD, width: 7 });
  },
  eraser(ctx, temper) {
    cutOut(ctx, 'M-50-40H70L52 40H-68Z', '#f5a3b8');
    sketch(ctx, 'M42-40H70L52 40H28Z', '#6f95f5');
    at(ctx, -10, 0, 0, 1, () => paintFace(ctx, temper));
  },
  copycat(ctx, temper) {
    cutOut(ctx, 'M30 46Q78 50 60 4q-4-14 8-12Q92 62 30 58Z', '#f0a04a');
    cutOut(ctx, 'M-44-12L-48-64-18-38H18L48-64 44-12Q58 42 0 42T-44-12Z', '#f0a04a');
    shape(ctx, 'M-40-50l14 14-13 8ZM40-50l-14 14 13 8ZM-5 6H5L0 13Z', { fill: '#f58fb8', stroke: INK });
    shape(ctx, 'M-24 12l-42-8M-24 18l-42 6M24 12l42-8M24 18l42 6M-8-38v10M0-38v13M8-38v10', { stroke: INK, width: 2 });
    for (const x of [-22, 22]) oval(ctx, x, 48, 15, 10, { fill: '#fff6e2', stroke: INK, width: 2 });
    paintFace(ctx, temper);
  },
  alarm(ctx, temper) {
    cutOut(ctx, 'M-30 36L-48 60H-34L-18 44H18L34 60H48L30 36ZM-3-46v-16h-8v-9h22v9H3v16Z', '#aeb2c4');
    cutOut(ctx, 'M-62-28A25 25 0 0 1-22-60ZM62-28A25 25 0 0 0 22-60Z', GOLD);
    cutOut(ctx, round(0, 0, 50), RED);
    sketch(ctx, round(0, 0, 41), '#fffdf6');
    times(12, (i) => at(ctx, 0, 0, (i * TAU) / 12, 1, () => shape(ctx, 'M0-39v5', { stroke: INK, width: 2 })));
    shape(ctx, 'M-26 16L0 9 20 15', { stroke: INK, width: 4 });
    paintFace(ctx, temper);
  },
};

/** The Critic, in his several hats, and his kin. */
export const foe = sprites(8, 160, 176, (ctx, id: CommissionId, temper: Temper) =>
  at(ctx, 80, 88, 0, 0.94, () => (FOES[id] ?? paintCritic)(ctx, temper)),
);

/** Those with a point have it on the right. */
const FOLDS: Record<Fold, string> = {
  plane: 'M30 0L-24-24-15 0-24 24Z',
  drop: 'M-29 0Q-10-20 6-20A20 20 0 0 1 6 20Q-10 20-29 0Z',
  tile: 'M-21-21H21V21H-21Z',
  crumb: 'M-24 4Q-22-20 2-19T25-2 4 19-24 4Z',
  paw: round(0, 7, 18) + round(-19, -11, 7) + round(-7, -20, 7) + round(7, -20, 7) + round(19, -11, 7),
  yarn: `${round(0, 0, 22)}M18-12Q0-22-20-8M20 8Q2 24-18 13M-26 24q-4-12 4-22`,
  cog: `M${Array.from({ length: 32 }, (_, i) => [Math.cos, Math.sin].map((f) => f((i * TAU) / 32) * (i & 2 ? 26 : 19)).join(' ')).join('L')}Z`,
};

/** However it is folded, a bad idea is red and glares. */
export const folded = sprites(8, 42, 42, (ctx, fold: Fold) =>
  at(ctx, 21, 21, 0, 0.62, () => {
    cutOut(ctx, FOLDS[fold], '#e5484d');
    at(ctx, 0, fold === 'paw' ? 5 : 0, fold === 'plane' ? -TAU / 4 : 0, 0.8, () => paintGlare(ctx));
  }),
);
