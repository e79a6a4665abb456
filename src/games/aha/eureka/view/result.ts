import { box, label, linear, radial, shape, times } from '../../../../runtime/drawing';
import type { Job } from '../../../../runtime/jobs';
import { at, blit, memoize, slicedSprite, stamp, type Ctx } from '../../../../runtime/sprites';
import type { Ending, ResultScene } from '../../../contract';
import { CANVAS } from '../../view/marks';
import { canvasSeed } from '../../view/painting';
import { font, INK, sketch } from '../../view/pen';
import { glint, paintArtist } from '../../view/result';
import type { EurekaState } from '../state';
import { words } from '../words';
import { stageTitle } from './captions';
import { paintCritic } from './cast';
import { paintMiniature } from './miniature';
import { isGentle } from './lettering';

const [WIDTH, HEIGHT, FLOOR_Y] = [600, 400, 346];
const SCALE = 0.2;

const hookOf = (index: number) => ({ x: 114 + (index % 3) * 132, y: 22 + Math.floor(index / 3) * 104 });
const isHung = (gallery: number, index: number): boolean => (gallery & (1 << index)) !== 0;

function* paintHung(ctx: Ctx, seed: string, index: number): Job {
  const { x, y } = hookOf(index);
  at(ctx, x, y, 0, SCALE, () => box(ctx, -24, -10, CANVAS.width + 72, CANVAS.height + 68, 8, { fill: '#0005' }));
  yield* paintMiniature(ctx, canvasSeed(seed, index), x, y, SCALE);
}

function paintGap(ctx: Ctx, title: string, index: number): void {
  const { x, y } = hookOf(index);
  const [width, height] = [CANVAS.width * SCALE, CANVAS.height * SCALE];
  box(ctx, x, y, width, height, 2, { fill: '#ffffff10', stroke: '#ffffff66', width: 1.5, dash: [6, 6] });
  label(ctx, title, x + width / 2, y + height / 2, font(14), { fill: '#ffffffbb' }, width - 8);
}

const room = memoize(2, (seed: string, titles: readonly string[], gallery: number, pleased: boolean) =>
  slicedSprite(WIDTH, HEIGHT, function* (ctx) {
    box(ctx, 0, 0, WIDTH + 1, FLOOR_Y, 0, { fill: radial(ctx, 300, 130, 380, ['#5f9a98', '#2f6268', '#173440']) });
    box(ctx, 0, FLOOR_Y, WIDTH + 1, 55, 0, { fill: linear(ctx, 0, FLOOR_Y, 0, HEIGHT, ['#8a5a32', '#c99a66']) });
    times(17, (i) => shape(ctx, `M${i * 40 - 20} ${FLOOR_Y}l${(i - 8) * 9} 55`, { stroke: '#5e3a1266' }));
    box(ctx, -2, FLOOR_Y - 12, WIDTH + 4, 13, 0, { fill: '#f1e6cb', stroke: INK, width: 1.5 });
    for (const [i, title] of titles.entries()) {
      if (isHung(gallery, i)) yield* paintHung(ctx, seed, i);
      else paintGap(ctx, title, i);
    }
    paintArtist(ctx, 52, gallery > 0 ? 'joy' : 'think');
    shape(ctx, 'M536 360v26h-10M558 360v26h10', { stroke: INK, width: 5 });
    sketch(ctx, 'M506 300H588L578 364H516Z', '#3b3552');
    at(ctx, 547, 258, 0, 0.8, () => paintCritic(ctx, pleased ? 'pleased' : 'scowl'));
  }),
);

/** The wall on which a run's paintings hang. */
export const wallOf = (state: EurekaState, gallery: number, pleased: boolean) =>
  room(
    state.seed,
    state.plan.map((_, i) => stageTitle(state, i)),
    gallery,
    pleased,
  );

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
  return words.result.lost({ by: state.hurtBy ?? '', title });
}

export const result: ResultScene<EurekaState> = {
  width: WIDTH,
  height: HEIGHT,
  words(ending) {
    const { paintings = 0 } = ending.stats;
    return { title: titleOf(ending), cause: words.result.hung({ cause: causeOf(ending), paintings }) };
  },
  // It reads the statistics and not the state, which is the first one where the replay is missing.
  draw(ctx, { outcome, state, stats: { gallery = 0 } }, { clock }) {
    blit(ctx, wallOf(state, gallery, outcome === 'won' || isGentle(state)), 0, 0);
    times(state.plan.length, (i) => {
      if (isHung(gallery, i))
        stamp(ctx, shine, hookOf(i).x - 3, hookOf(i).y - 3, 0, 0.6 + 0.5 * Math.sin(clock / 24 + i * 2));
    });
  },
};
