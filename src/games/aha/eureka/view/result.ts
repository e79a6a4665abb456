import type { Point } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { box, easeBack, label, linear, radial, shape, times } from '../../../../runtime/drawing';
import type { Job } from '../../../../runtime/jobs';
import { at, blit, memoize, slicedSprite, sprite, sprites, stamp, type Ctx } from '../../../../runtime/sprites';
import type { Ending, ResultScene } from '../../../contract';
import { CANVAS } from '../../view/marks';
import { canvasSeed } from '../../view/painting';
import { font, INK, sketch } from '../../view/pen';
import { worn } from '../../view/figures';
import type { Outfit } from '../../view/outfits';
import { glint, paintArtist } from '../../view/result';
import { commissionOf, type CommissionId } from '../commissions';
import { FIELD, type EurekaState } from '../state';
import { words } from '../words';
import { stageTitle } from './captions';
import { paintCritic } from './cast';
import { paintMiniature } from './miniature';
import { isGentle } from './lettering';

const [WIDTH, HEIGHT, FLOOR_Y] = [600, 400, 346];
const SCALE = 0.2;

const hookOf = (index: number) => ({ x: 114 + (index % 3) * 132, y: 22 + Math.floor(index / 3) * 104 });
const isHung = (gallery: number, index: number): boolean => (gallery & (1 << index)) !== 0;

function* paintHung(ctx: Ctx, seed: string, id: CommissionId, { x, y }: Point, scale: number): Job {
  at(ctx, x, y, 0, scale, () => box(ctx, -24, -10, CANVAS.width + 72, CANVAS.height + 68, 8, { fill: '#0005' }));
  yield* paintMiniature(ctx, seed, id, x, y, scale);
}

function paintGap(ctx: Ctx, title: string, index: number): void {
  const { x, y } = hookOf(index);
  const [width, height] = [CANVAS.width * SCALE, CANVAS.height * SCALE];
  box(ctx, x, y, width, height, 2, { fill: '#ffffff10', stroke: '#ffffff66', width: 1.5, dash: [6, 6] });
  label(ctx, title, x + width / 2, y + height / 2, font(14), { fill: '#ffffffbb' }, width - 8);
}

function paintRoom(ctx: Ctx, width: number, height: number, floorY: number): void {
  const light = radial(ctx, width / 2, floorY * 0.4, floorY * 1.1, ['#5f9a98', '#2f6268', '#173440']);
  box(ctx, 0, 0, width + 1, floorY, 0, { fill: light });
  box(ctx, 0, floorY, width + 1, height, 0, { fill: linear(ctx, 0, floorY, 0, height, ['#8a5a32', '#c99a66']) });
  times(17, (i) => shape(ctx, `M${width / 2 + (i - 8) * 40} ${floorY}l${(i - 8) * 27} 165`, { stroke: '#5e3a1266' }));
  box(ctx, -2, floorY - 12, width + 4, 13, 0, { fill: '#f1e6cb', stroke: INK, width: 1.5 });
}

function paintGuest(ctx: Ctx, pleased: boolean): void {
  shape(ctx, 'M536 360v26h-10M558 360v26h10', { stroke: INK, width: 5 });
  sketch(ctx, 'M506 300H588L578 364H516Z', '#3b3552');
  at(ctx, 547, 258, 0, 0.8, () => paintCritic(ctx, pleased ? 'pleased' : 'scowl'));
}

type Exhibit = { id: CommissionId; title: string };

const room = memoize(
  2,
  (seed: string, exhibits: readonly Exhibit[], gallery: number, pleased: boolean, outfit: Outfit | undefined) =>
    slicedSprite(WIDTH, HEIGHT, function* (ctx) {
      paintRoom(ctx, WIDTH, HEIGHT, FLOOR_Y);
      for (const [i, { id, title }] of exhibits.entries()) {
        if (isHung(gallery, i)) yield* paintHung(ctx, canvasSeed(seed, i), id, hookOf(i), SCALE);
        else paintGap(ctx, title, i);
      }
      paintArtist(ctx, 52, gallery > 0 ? 'joy' : 'think', outfit);
      paintGuest(ctx, pleased);
    }),
);

/** The wall on which a run's paintings hang. */
const wallOf = (state: EurekaState, gallery: number, pleased: boolean, outfit: Outfit | undefined) =>
  room(
    state.seed,
    state.plan.map((_, i) => ({ id: commissionOf(state, i).id, title: stageTitle(state, i) })),
    gallery,
    pleased,
    outfit,
  );

const hall = sprite(FIELD.width, FIELD.height, (ctx) => paintRoom(ctx, FIELD.width, FIELD.height, 680));
const artist = sprites(2, 160, 230, (ctx, outfit: Outfit | undefined) =>
  at(ctx, 80, -325, 0, 1.4, () => paintArtist(ctx, 0, 'joy', outfit)),
);
const guest = sprite(160, 260, (ctx) => at(ctx, -686, -290, 0, 1.4, () => paintGuest(ctx, true)));
const hung = memoize(12, (seed: string, id: CommissionId) =>
  slicedSprite(160, 118, (ctx) => paintHung(ctx, seed, id, { x: 13, y: 13 }, 0.248)),
);

/** The finale fills the page: the run's paintings go up one by one, and the artist and the Critic jump for joy. */
export function drawShow(ctx: Ctx, state: EurekaState, age: number, { calm, look }: View): void {
  blit(ctx, hall, 0, 0);
  times(state.plan.length, (i) => {
    // One that is still to come is a speck, so that it is painted before its turn.
    const scale = calm ? 1 : Math.max(0.001, easeBack((age - i * 9) / 14));
    const picture = hung(canvasSeed(state.seed, i), commissionOf(state, i).id);
    if (isHung(state.gallery, i)) stamp(ctx, picture, 83 + (i % 3) * 157, 204 + Math.floor(i / 3) * 126, 0, scale);
  });
  [artist(worn(look)), guest].forEach((figure, i) =>
    stamp(
      ctx,
      figure,
      150 + i * 180,
      780 - figure.height / 2 - (calm ? 0 : Math.abs(Math.sin(age / 8 + i * 1.6)) * 20),
    ),
  );
}

const shine = glint('#fffbe0');

function titleOf({ outcome, stats: { paintings = 0 }, state }: Ending<EurekaState>): string {
  if (outcome === 'won') return words.result.eureka();
  if (isGentle(state)) return paintings > 0 ? words.result.whatLovelyShow() : words.result.goodStart();
  if (outcome === 'quit') return words.result.unfinished();
  return paintings >= 3 ? words.result.mixedReviews() : words.result.backDrawingBoard();
}

function causeOf({ outcome, stats: { commission = 1 }, state }: Ending<EurekaState>): string {
  const title = stageTitle(state, commission - 1);
  if (outcome === 'won') return words.result.evenInnerCritic();
  if (outcome === 'quit') return words.result.youPutDown({ title });
  if (state.hurtBy === 'deadline') return words.result.timeRanOut({ title });
  return words.result.lost({ by: state.hurtBy ?? '' });
}

export const result: ResultScene<EurekaState> = {
  width: WIDTH,
  height: HEIGHT,
  words: (ending) => ({ title: titleOf(ending), cause: causeOf(ending) }),
  // It reads the statistics and not the state, which is the first one where the replay is missing.
  draw(ctx, { outcome, state, stats: { gallery = 0 } }, { clock, look }) {
    blit(ctx, wallOf(state, gallery, outcome === 'won' || isGentle(state), worn(look)), 0, 0);
    times(state.plan.length, (i) => {
      if (isHung(gallery, i))
        stamp(ctx, shine, hookOf(i).x - 3, hookOf(i).y - 3, 0, 0.6 + 0.5 * Math.sin(clock / 24 + i * 2));
    });
  },
};
