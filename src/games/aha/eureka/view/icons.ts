import { disc, oval, shape, times } from '../../../../runtime/drawing';
import { round } from '../../../../runtime/outfits';
import { at, memoize, sprite } from '../../../../runtime/sprites';
import { BLUE, GOLD, GREEN, INK, LIME, RED } from '../../view/pen';
import type { MuseId } from '../muses';

type Part = readonly [path: string, fill?: string];

const [WHITE, WOOD, SKIN, STEEL, PINK] = ['#fff', '#d9a066', '#ffdcb0', '#aeb2c4', '#f58fb8'];

/** Each muse's ground, and her emblem about the origin. */
const EMBLEMS: Record<MuseId, readonly [string, ...Part[]]> = {
  ambition: [
    '#cfe6ff',
    ['M-18 14L-2-10 6 1 10-4 19 14Z', STEEL],
    ['M-2-10V-21l11 4-11 4', RED],
    ['M-8-1l6-9 6 8-4 3-3-3Z', WHITE],
  ],
  brevity: ['#ffe9b0', ['M-5 7L11-19 3 1ZM5 7L-11-19-3 1Z', WHITE], [round(-8, 11, 5) + round(8, 11, 5), RED]],
  focus: ['#e4fa9e', [round(0, -2, 17), RED], [round(0, -2, 11), WHITE], [round(0, -2, 5), RED]],
  curiosity: ['#e9dcff', ['M4 4L8 1 18 12 14 16Z', WOOD], [round(-3, -6, 12), '#dff6ff'], ['M-10-7q1-6 7-6']],
  daring: [
    '#ffd9c9',
    ['M-19-8Q-8-14 0-8Q8-14 19-8Q18 9 6 6L0 2-6 6Q-18 9-19-8Z', BLUE],
    [round(-8, -3, 3.5) + round(8, -3, 3.5), WHITE],
  ],
  fury: [
    '#ffd0d0',
    ['M0-21Q2-10 9-12Q22 14 0 16Q-20 14-11-6Q-8 0-6-2Q-8-14 0-21Z', '#f0642c'],
    ['M0-2Q12 14 0 15Q-10 13 0-2Z', GOLD],
  ],
  wit: ['#cfe6ff', ['M5-21L-12 2H-2L-6 18 13-6H2Z', GOLD]],
  alchemy: [
    '#e9dcff',
    ['M-5-19H5V-7L15 11Q16 15 11 15H-11Q-16 15-15 11L-5-7Z', WHITE],
    ['M-10 2H10L15 11Q16 15 11 15H-11Q-16 15-15 11Z', GOLD],
    ['M-8-19H8'],
  ],
  grit: ['#ffe9b0', ['M0-19L15-13Q16 8 0 17Q-16 8-15-13Z', '#8fb0ff'], ['M0-19L15-13Q16 8 0 17Z', BLUE]],
  memory: ['#d5f5e8', ['M-5 17V-15Q0-22 5-15V17Z', SKIN], ['M0 0L-16-8V6ZM0 0L16-8V6Z', RED], [round(0, 0, 3), RED]],
  serenity: [
    '#d5f5e8',
    ['M0 12Q-20 12-19-6Q-4-6 0 12Q4-6 19-6Q20 12 0 12Z', PINK],
    ['M0 12Q-14-4 0-18Q14-4 0 12Z', WHITE],
  ],
  applause: [
    '#ffe9b0',
    ['M0-4V18M0 10q10 0 11-8-9-1-11 8', GREEN],
    ['M-11-16L-5-12 0-19 5-12 11-16Q13 2 0 2T-11-16Z', RED],
  ],
  wanderlust: ['#cfe6ff', [round(0, -2, 17), WHITE], ['M9-13L3 1-3-5Z', RED], ['M-9 9L3 1-3-5Z', BLUE]],
  panic: ['#ffd0d0', [round(-11, -14, 5) + round(11, -14, 5), GOLD], [round(0, 0, 14), WHITE], ['M0-10V0L-6-7']],
  perfection: ['#e9dcff', ['M-10-15H10L18-5 0 16-18-5Z', '#9fe8f5'], ['M-18-5H18M-5-15L-7-5 0 16 7-5 5-15']],
  mischief: [
    '#e4fa9e',
    ['M-14 9Q-10-8-19-2Q-16-18-4-2Q-6-16 0-19Q6-16 4-2Q16-18 19-2Q10-8 14 9Z', '#8a56c4'],
    [`M-15 9H15V14H-15Z${round(0, -19, 3)}${round(-19, 0, 3)}${round(19, 0, 3)}`, GOLD],
  ],
  humility: [
    '#ffd9c9',
    ['M-19 12Q-2 9 8 6Q9-6 15-4Q20 0 16 12ZM12-4l-2-8M15-4l4-8', LIME],
    [round(-4, -1, 11), WOOD],
    ['M-4-1q4 0 3 4t-8-2 5-7'],
  ],
  vanity: ['#ffe0f0', ['M-3 4H3V19H-3Z', GOLD], [round(0, -7, 13), GOLD], [round(0, -7, 9), '#dff6ff'], ['M-4-5l6-6']],
  hope: ['#d5f5e8', ['M0 15C-28-4-10-24 0-9C10-24 28-4 0 15Z', RED]],
  prudence: ['#cfe6ff', ['M0-2V13q-3 6-8 0'], ['M-19 0Q-17-18 0-18T19 0q-6-6-12 0-7-6-14 0-6-6-12 0Z', BLUE]],
  friendship: ['#ffe9b0', ['M-19-6L-6-2Q0-18 11-10L19-7 12-3Q12 14-4 11Z', '#6f95f5'], ['M-4 1q8 8 9-2M7-8v1']],
  bounty: ['#ffe0f0', ['M-14-6H14V15H-14Z', LIME], ['M-3-6H3V15H-3ZM0-6Q-18-24-12-7ZM0-6Q18-24 12-7Z', GOLD]],
  whimsy: ['#e9dcff', ['M-16 13L2-8 7-3-13 16Z', WOOD], ['M2-8Q4-18 17-19Q17-6 7-3Z', BLUE]],
  patience: ['#d5f5e8', ['M-11-18H11L2-1 11 15H-11L-2-1Z', WHITE], ['M-8 15L0 5 8 15ZM-5-10H5L0-2Z', GOLD]],
  flair: ['#ffe9b0', ['M-4-8Q0-24 5-8Q22-14 10 0Q22 14 5 8Q-2 24-5 7Q-24 8-9-2Q-20-16-4-8Z', '#6f95f5']],
  charm: [
    GOLD,
    ['M-15-15H-6V2a6 6 0 0 0 12 0V-15H15V2a15 15 0 0 1-30 0Z', PINK],
    ['M-15-15H-6v7h-9ZM6-15h9v7H6Z', WHITE],
  ],
  trance: [GOLD, [round(0, -2, 17), WHITE], ['M0-2q4 0 3 4t-9-2 6-9 11 10-14 9-9-14']],
  obsession: [GOLD, ['M0-2C-22-26-26 20 0-2C22-26 26 20 0-2Z', LIME]],
  genius: [GOLD, ['M-5 7C-20-8-8-19 0-19S20-8 5 7Z', WHITE], ['M-5 7H5V15H-5Z', STEEL], ['M2-14L-4-5H3L-2 3']],
};

const isMuse = (id: string): id is MuseId => Object.hasOwn(EMBLEMS, id);

export const icon = memoize(32, (id: string) => {
  const [ground, ...parts] = EMBLEMS[isMuse(id) ? id : 'hope'];
  return sprite(64, 64, (ctx) => {
    disc(ctx, 32, 31, 28, { fill: ground, stroke: INK, width: 2 });
    for (const side of [-1, 1])
      times(5, (i) =>
        at(ctx, 32, 31, side * (0.2 + i * 0.29), 1, () =>
          oval(ctx, 0, 28, 5, 2.6, { fill: '#7fc46a', stroke: INK }, side * 0.5),
        ),
      );
    at(ctx, 32, 31, 0, 1, () => {
      for (const [path, fill] of parts) shape(ctx, path, { ...(fill && { fill }), stroke: INK, width: 1.8 });
    });
  });
});
