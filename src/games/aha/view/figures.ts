import { TAU } from '../../../sim/maths';
import type { Picture } from '../../../runtime/art';
import { dice, disc, oval, radial, shape, times, within } from '../../../runtime/drawing';
import { outfitsFrom, outlineOf, paintShapes } from '../../../runtime/outfits';
import { at, sprite, sprites, stamp, type Ctx } from '../../../runtime/sprites';
import { picture, portrait } from '../../legend';
import type { Outfit } from './outfits';
import { blob, BLUE, GREEN, INK, LIME, PAPER, RED, sketch } from './pen';

// Each figure has a rim of bare paper, which keeps it clear of the painting behind.
// Two poses of each, a little apart, make the lines boil as in a drawn cartoon.

const GLASS = 'M-7 12C-8 5-17 2-17-8C-17-29 17-29 17-8C17 2 8 5 7 12Z';
const CAP = 'M-7 12H7V20Q0 28-7 20Z';

export function paintBulb(ctx: Ctx, pose: number): void {
  disc(ctx, 0, -3, 41, { fill: radial(ctx, 0, -3, 41, ['#f4ffb0', '#e2ff8af0', '#b6f54f90', '#b6f54f00']) });
  times(7, (i) =>
    at(ctx, 0, -6, (i - 3) * 0.66, 1, () => {
      const ray = `M0-24v${(i + pose) % 2 ? -9 : -5}`;
      shape(ctx, ray, { stroke: '#fff', width: 6 });
      shape(ctx, ray, { stroke: GREEN, width: 2.8 });
    }),
  );
  shape(ctx, GLASS + CAP, { stroke: '#fff', width: 7 });
  shape(ctx, GLASS, { fill: radial(ctx, -2, -9, 22, ['#ffffe0', LIME, '#3ec94f']) });
  sketch(ctx, GLASS);
  sketch(ctx, `${CAP}M-7 16l14-1M-6 20l12-1`, '#c9cbd6', INK, 1.8);
  shape(ctx, 'M-3 12L-7-7q3-6 5 0q2 5 4 0q3-6 5 0L3 12', { stroke: '#15692c', width: 1.6 });
  shape(ctx, 'M-12-10q0-7 7-9', { stroke: '#fff', width: 2.6 });
}

export const bulb = sprites(2, 84, 88, (ctx, pose: number) =>
  at(ctx, 42, 44, pose * 0.1 - 0.05, 1, () => paintBulb(ctx, pose)),
);

/** A ball of paper. `paintOn` draws what was on the sheet, under the creases. */
export function paintCrumple(ctx: Ctx, kind: number, fill = '#f0645f', shade = '#a3162b', paintOn?: () => void): void {
  const roll = dice(`ball ${kind}`);
  const outline = blob(roll, 0, 0, 24.5, 3.4, 13);
  shape(ctx, outline, { fill, stroke: PAPER, width: 7 });
  within(ctx, outline, () => {
    paintOn?.();
    times(11, (i) =>
      at(ctx, roll(-9, 9), roll(-9, 9), (i * TAU) / 11, 1, () => {
        const crease = `M${roll(3, 9)} 0L${roll(14, 19)} ${roll(-6, 6)}L34 ${roll(-8, 2)}`;
        shape(ctx, `${crease}v${roll(9, 16)}Z`, { fill: i < 5 || i % 3 === 0 ? `${shade}66` : '#ffffff66' });
        shape(ctx, crease, { stroke: shade, width: paintOn ? 0.5 : 1.1 });
      }),
    );
  });
  sketch(ctx, outline, undefined, INK, paintOn ? 1.1 : 2.2);
}

export const CRUMPLES = 5;

/** The key is twice the kind, plus the pose. Its stink trails up and to the right. */
export const paperBall = sprites(CRUMPLES * 2, 76, 76, (ctx, crumple: number, pose: number) => {
  const sway = pose ? 4 : -4;
  for (const side of [-1, 0, 1])
    at(ctx, 38, 38, Math.PI / 4 + side * 0.42, 1, () =>
      shape(ctx, `M0-29q${sway} -3 0-6t0-6${side ? '' : 't0-6'}`, { stroke: '#8a6a2a', width: 2 }),
    );
  at(ctx, 38, 38, sway * 0.015, 1, () => {
    paintCrumple(ctx, crumple);
    for (const x of [-8, 6]) {
      disc(ctx, x, 0, 4.6, { fill: '#fff6d8', stroke: INK, width: 1.3 });
      disc(ctx, x - 1, 1.2, 2, { fill: INK });
    }
    shape(ctx, 'M-14-8l10 4M12-8l-10 4M-8 12l3.500-3 3.500 3 3.500-3 3.500 3', { stroke: INK, width: 2.2 });
  });
});

const FACES = {
  think: 'M-11-3q3-2 7 0M4-5q4-4 8-1M-2 13q4-2 8-1',
  joy: 'M-11 4q4-7 8 0M4 4q4-7 8 0',
  yuck: 'M-11-1l7 3-7 4M12-1l-7 3 7 4M-7 13q2-4 5-1t5 0 5 1',
};

export type Mood = keyof typeof FACES;

export function paintHead(ctx: Ctx, mood: Mood, pose: number, outfit?: Outfit, hat = BLUE): void {
  const face = blob(dice(`head ${pose}`), 0, 0, 20.5, 0.45, 22);
  const beret = 'M-22-6C-34-18-8-31 8-27C22-25 26-16 19-11Q-2-15-22-6ZM-3-27l-1-5';
  const outline = face + (outfit ? outlineOf([...outfit.behind, ...outfit.over]) : beret);
  shape(ctx, outline, { stroke: hat, width: 11 });
  shape(ctx, outline, { stroke: '#fff', width: 8 });
  paintShapes(ctx, outfit?.behind ?? []);
  sketch(ctx, face, mood === 'yuck' ? '#d5d79a' : '#ffdcb0');
  if (outfit) paintShapes(ctx, outfit.over);
  else {
    sketch(ctx, beret, hat);
    shape(ctx, 'M-18-16q6-7 16-7', { stroke: '#ffffff80', width: 2 });
  }
  for (const x of [-13, 14]) oval(ctx, x, 9, 3.6, 2.4, { fill: '#f58f7c' });
  shape(ctx, FACES[mood], { stroke: INK, width: 2 });
  if (mood === 'joy') shape(ctx, 'M-6 8H7Q6 17 0 17T-6 8', { fill: RED, stroke: INK, width: 1.8 });
  if (mood !== 'think') return;
  for (const x of [-7, 8]) {
    disc(ctx, x, 3, 4.4, { fill: '#fff', stroke: INK, width: 1.2 });
    disc(ctx, x + 1.4, 1.8, 2.3, { fill: INK });
  }
}

export const head = sprites(12, 76, 96, (ctx, mood: Mood, pose: number, outfit?: Outfit, hat: string = BLUE) =>
  at(ctx, 38, 48, 0, 1, () => paintHead(ctx, mood, pose, outfit, hat)),
);

export const worn = outfitsFrom(() => import('./outfits'));

export const poseAt = (clock: number, calm: boolean): number => (calm ? 0 : Math.floor(clock / 11) % 2);

export const brush = sprite(96, 96, (ctx) =>
  at(ctx, 48, 48, -0.8, 1, () => {
    sketch(ctx, 'M-24-4L58-2V2L-24 4Z', '#d9853b', INK, 1.6);
    sketch(ctx, 'M-36-5H-22V5H-36Z', '#d5d7e0', INK, 1.6);
    sketch(ctx, 'M-36-5Q-50-10-62 2Q-46 10-36 5Z', BLUE, INK, 1.6);
  }),
);

/** A picture for a legend, whose figures wobble as they do in play. */
export const posed = (draw: (ctx: Ctx, pose: number, clock: number) => void): Picture =>
  picture((ctx, { clock, calm }) => draw(ctx, poseAt(clock, calm), clock));

export const hero = portrait(1.1, (ctx, { look, clock, calm }) =>
  stamp(ctx, head('think', poseAt(clock, calm), worn(look)), 0, 4),
);
