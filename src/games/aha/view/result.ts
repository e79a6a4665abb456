import type { Outcome } from '../../../sim/rules';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { labelTuning } from '../../../sim/tuning';
import { box, disc, label, linear, oval, radial, shape, times, within } from '../../../runtime/drawing';
import { sparkleSprite } from '../../../runtime/particle-sprites';
import { at, blit, layeredSprites, sprite, stamp, type Ctx } from '../../../runtime/sprites';
import type { ResultScene } from '../../contract';
import type { AhaState } from '../state';
import { tuning } from '../tuning';
import { words } from '../words';
import { paintCrumple, paintHead, worn, type Mood } from './figures';
import type { Outfit } from './outfits';
import { CANVAS } from './marks';
import { paintPaper } from './page';
import { ALL_LAYERS, canvasSeed, easelOf, paintFrame, paintWhole } from './painting';
import { BLUE, font, GOLD, INK, PENCIL, sketch } from './pen';
import { sceneOf, titleOf } from './scene';

const WIDTH = 600;
const HEIGHT = 400;
const FLOOR_Y = 346;
const BIN_SMEARS = 6;

export function verdict(outcome: Outcome, paintings: number, { endless, tuning: values }: AhaState): string {
  if (outcome === 'won') return words.result.masterpiece();
  if (paintings > 0) return words.result.openingNight();
  if (outcome !== 'lost') return words.result.unfinished();
  return labelTuning(tuning, endless ? 'endless' : 'classic', values).difficulty === 'gentle'
    ? words.result.goodSketch()
    : words.result.pieceCrap();
}

function minutesAndSeconds(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return [Math.floor(seconds / 60), seconds % 60].map((part) => `${part}`.padStart(2, '0')).join(':');
}

/** Draws about the middle of a canvas. */
function hang(ctx: Ctx, x: number, y: number, radians: number, scale: number, draw: () => void): void {
  at(ctx, x, y, radians, scale, () => at(ctx, -CANVAS.width / 2, -CANVAS.height / 2, 0, 1, draw));
}

export function paintArtist(ctx: Ctx, x: number, mood: Mood, outfit: Outfit | undefined): void {
  oval(ctx, x, 388, 34, 6, { fill: '#0003' });
  at(ctx, x, 288, 0, 1.15, () => {
    const arms = mood === 'joy' ? 'M-12 30Q-30 24-35 2M12 30Q30 24 35 2' : 'M-12 28Q-25 42-22 60M12 28Q25 42 22 60';
    shape(ctx, `M-7 62V85h-7M7 62V85h7${arms}`, { stroke: INK, width: 4.5 });
    sketch(ctx, 'M-11 20H11L19 66Q0 71-19 66Z', '#fff');
    times(4, (i) => shape(ctx, `M${-12 - i * 1.5} ${33 + i * 9}H${12 + i * 1.5}`, { stroke: BLUE, width: 3 }));
    paintHead(ctx, mood, 0, outfit);
  });
}

function paintGallery(ctx: Ctx, runSeed: string, count: number, outfit: Outfit | undefined): void {
  box(ctx, 0, 0, WIDTH + 1, FLOOR_Y, 0, { fill: radial(ctx, 300, 110, 380, ['#5f9a98', '#2f6268', '#173440']) });
  times(30, (i) => box(ctx, i * 20, 0, 9, FLOOR_Y, 0, { fill: '#ffffff08' }));
  box(ctx, 0, FLOOR_Y, WIDTH + 1, 55, 0, { fill: linear(ctx, 0, FLOOR_Y, 0, HEIGHT, ['#8a5a32', '#c99a66']) });
  times(17, (i) => shape(ctx, `M${i * 40 - 20} ${FLOOR_Y}l${(i - 8) * 9} 55`, { stroke: '#5e3a1266' }));
  box(ctx, -2, FLOOR_Y - 12, WIDTH + 4, 13, 0, { fill: '#f1e6cb', stroke: INK, width: 1.5 });
  const framed = (index: number, x: number, y: number, scale: number): void =>
    hang(ctx, x, y, 0, scale, () => {
      box(ctx, -28, -14, CANVAS.width + 68, CANVAS.height + 64, 8, { fill: '#0005' });
      paintWhole(ctx, canvasSeed(runSeed, index), ALL_LAYERS, 0);
      paintFrame(ctx);
    });
  framed(count - 1, 300, 160, count > 1 ? 0.6 : 0.7);
  times(Math.min(count - 1, 4), (i) => framed(count - 2 - i, i % 2 ? 541 : 59, 82 + (i >> 1) * 96, 0.165));
  box(ctx, 195, 315, 210, 26, 3, { fill: linear(ctx, 0, 315, 0, 341, ['#fff0b3', GOLD]), stroke: INK, width: 1.5 });
  label(ctx, titleOf(sceneOf(canvasSeed(runSeed, count - 1))), 300, 328, font(16), { fill: INK }, 198);
  shape(ctx, 'M130 350Q300 404 470 350', { stroke: INK, width: 8 });
  shape(ctx, 'M130 350Q300 404 470 350', { stroke: '#c42f45', width: 5 });
  for (const x of [130, 470]) {
    sketch(ctx, `M${x - 3} 345v43l-11 6h28l-11-6v-43Z`, GOLD, INK, 1.5);
    disc(ctx, x, 341, 7, { fill: GOLD, stroke: INK, width: 1.5 });
  }
  paintArtist(ctx, 50, 'joy', outfit);
}

function paintStudio(ctx: Ctx, seed: string, layers: number, binned: boolean, outfit: Outfit | undefined): void {
  const sheet = (x: number, y: number, radians: number, scale: number): void =>
    hang(ctx, x, y, radians, scale, () => {
      sketch(ctx, 'M-12-12H552V372H-12Z', '#fffdf6', INK, 4);
      paintWhole(ctx, seed, layers, binned ? BIN_SMEARS : 0);
      if (binned)
        shape(ctx, 'M0 120L170 150 230 0M170 150L260 360M540 90L390 170 350 0M390 170L170 150', {
          stroke: '#26233a44',
          width: 2,
        });
    });
  paintPaper(ctx, WIDTH, HEIGHT);
  sketch(ctx, `M-5 ${FLOOR_Y}Q300 ${FLOOR_Y - 5} 605 ${FLOOR_Y}V405H-5Z`, '#e6cfa5');
  times(22, (i) => shape(ctx, `M${i * 29} ${FLOOR_Y + 14}l9-9`, { stroke: PENCIL }));
  paintArtist(ctx, 78, binned ? 'yuck' : 'think', outfit);
  if (!binned) {
    sketch(ctx, 'M332 20h16l98 366h-16L340 50l-90 336h-16ZM160 288H520v13H160Z', '#d9a066');
    return sheet(340, 170, 0, 0.62);
  }
  oval(ctx, 345, 380, 120, 11, { fill: '#0002' });
  oval(ctx, 340, 240, 118, 17, { fill: '#57536b', stroke: INK, width: 3 });
  within(ctx, 'M0 0H600V240H456L430 378H250L224 240H0Z', () => sheet(345, 172, -0.5, 0.5));
  const front = 'M222 240Q340 274 458 240L430 376Q340 392 250 376Z';
  sketch(ctx, front, '#aeb2c4', INK, 3);
  times(7, (i) => shape(ctx, `M${256 + i * 28} 272L${274 + i * 22} 368`, { stroke: '#7d8099', width: 5 }));
  for (const [stroke, width] of [
    [INK, 12],
    ['#dfe1ea', 7],
  ] as const)
    shape(ctx, 'M222 240Q340 274 458 240', { stroke, width });
  at(ctx, 340, 316, -0.06, 1, () => {
    sketch(ctx, 'M-66-19H66V19H-66Z', '#fffdf6');
    label(ctx, words.signs.rejects(), 0, 0, font(28), { fill: INK });
  });
  for (const [x, y] of [
    [190, 366],
    [478, 362],
    [532, 374],
    [506, 330],
  ] as const)
    at(ctx, x, y, x, 0.9, () => paintCrumple(ctx, x));
  for (const x of [196, 512, 544])
    shape(ctx, `M${x} ${x > 300 ? 286 : 326}q-10-10 0-20t0-20 0-20`, { stroke: '#8a6a2a', width: 2.5 });
}

const room = layeredSprites(
  2,
  WIDTH,
  HEIGHT,
  (ctx, seed: string, paintings: number, layers: number, binned: boolean, outfit: Outfit | undefined) =>
    paintings > 0
      ? paintGallery(ctx, seed, paintings, outfit)
      : paintStudio(ctx, canvasSeed(seed, 0), layers, binned, outfit),
);

const fly = sprite(20, 16, (ctx) => {
  for (const side of [-1, 1]) oval(ctx, 10 + side * 4, 6, 5, 3, { fill: '#fff', stroke: INK }, -side * 0.6);
  oval(ctx, 10, 10, 4, 3, { fill: INK });
});

export const glint = (fill: string) => sparkleSprite(fill, 22, 10);

const shine = glint('#fffbe0');

export const result: ResultScene<AhaState> = {
  width: WIDTH,
  height: HEIGHT,
  words({ outcome, ticks, stats: { paintings = 0 }, state }) {
    const [time, ruin] = [minutesAndSeconds(ticks), state.tuning.ruin];
    const cause = {
      won: () => words.result.won({ time, title: titleOf(sceneOf(canvasSeed(state.seed, 0))) }),
      lost: () => (state.endless ? words.result.fell : words.result.lost)({ time, ruin }),
      quit: () => words.result.quit({ time }),
    }[outcome]();
    const hung = outcome === 'won' ? 0 : paintings;
    return { title: verdict(outcome, paintings, state), cause: words.result.hung({ cause, hung }) };
  },
  // It reads the statistics and not the state, which is the first one where the replay is missing.
  draw(ctx, { outcome, state, stats: { paintings = 0, peak = 0 } }, { clock, look }) {
    blit(ctx, room(state.seed, paintings, easelOf(peak, peak).layers, outcome === 'lost', worn(look)), 0, 0);
    times(4, (i) => {
      const turn = clock / (22 + i * 5) + i * 2;
      if (paintings > 0) stamp(ctx, shine, i % 2 ? 470 : 130, i < 2 ? 38 : 284, 0, 0.7 + 0.6 * Math.sin(turn));
      else if (outcome === 'lost')
        stamp(ctx, fly, 210 + i * 100 + Math.cos(turn) * 40, 60 + (i % 2) * 50 + Math.sin(turn * 2) * 22);
    });
  },
};
