import { box, disc, oval, shape } from '../../../../runtime/drawing';
import { sprite, type Ctx } from '../../../../runtime/sprites';
import { CORAL, CREAM, cut, INK, MUSTARD, round, star, TEAL } from '../../view/paper';
import { GROUND_Y, PERCH_Y } from '../state';

/** A dark rim and a white one, so that a piece shows against any sky. */
function rim(ctx: Ctx, outline: string): void {
  shape(ctx, outline, { stroke: INK, width: 5 });
  shape(ctx, outline, { stroke: CREAM, width: 2.5 });
}

const chickPose = (wing: string) =>
  sprite(34, 32, (ctx) => {
    ctx.translate(17, 17);
    const body = `${round(0, 0, 9)}M-6-3l-8-3 4 9ZM-1-8l-2-6 5 3 2-3v6Z`;
    shape(ctx, body, { stroke: INK, width: 3 });
    shape(ctx, 'M8-3l7 3-7 3Z', { fill: CORAL, stroke: INK });
    shape(ctx, body, { fill: '#ffe066' });
    shape(ctx, wing, { fill: '#f5a93c' });
    disc(ctx, 4, -2.5, 1.7, { fill: INK });
    disc(ctx, 4, 2.5, 1.6, { fill: '#ff9f94' });
  });
const [chickUp, chickDown] = [chickPose('M0 2Q-2-7-9-6Q-8 3 0 2Z'), chickPose('M0 0Q-1 8-8 7Q-8 0 0 0Z')];
export const chickAt = (clock: number) => (clock % 12 < 6 ? chickUp : chickDown);

export const bubble = sprite(64, 64, (ctx) => {
  disc(ctx, 32, 32, 27, { fill: '#ffffff55', stroke: CREAM, width: 2.5 });
  shape(ctx, 'M14 26a20 20 0 0 1 12-12', { stroke: '#fff', width: 3 });
});

export const seed = sprite(20, 20, (ctx) => {
  shape(ctx, 'M16 3Q18 14 9 17Q2 18 3 11Q6 3 16 3Z', { fill: MUSTARD, stroke: INK, width: 1.5 });
  shape(ctx, 'M7 12l5-5', { stroke: CREAM, width: 1.5 });
});

/** A ring is two halves, so that the bird flies through it. */
function ringOf(fill: string, jewelled: boolean) {
  const half = (sweep: number) =>
    sprite(48, 84, (ctx) => {
      const arc = `M24 12a13 30 0 0 ${sweep} 0 60`;
      ctx.lineCap = 'butt';
      shape(ctx, arc, { stroke: INK, width: 9 });
      shape(ctx, arc, { stroke: fill, width: 6 });
      shape(ctx, arc, sweep ? { stroke: '#24123f38', width: 6 } : { stroke: '#ffffffaa', width: 1.5 });
      if (!jewelled || sweep) return;
      for (const y of [11, 73]) shape(ctx, star(24, y, 4, 10, 3.6), { fill: '#fff', stroke: INK, width: 1.2 });
    });
  return { behind: half(1), inFront: half(0) };
}
export const RINGS = { ring: ringOf('#4fe0d2', false), gold: ringOf('#ffc21f', true) };

const hawkPose = (wing: string) =>
  sprite(116, 104, (ctx) => {
    ctx.translate(52, 54);
    const body = 'M-30-4Q-24-20-4-17Q18-16 30-6L56-12 50 0 56 12 28 8Q10 24-12 16Q-28 10-30-4Z';
    const beak = 'M-28-10Q-44-9-41 6L-35 1-28 3Z';
    rim(ctx, body + wing + beak);
    shape(ctx, body, { fill: '#7d4630' });
    shape(ctx, 'M-29 0Q-8-2 22 11Q6 22-12 16Q-26 11-29 0Z', { fill: '#f6e2c0' });
    shape(ctx, 'M-12 7l3 4 3-4M0 10l3 4 3-4M38-6v13M46-8v16', { stroke: '#4a2820', width: 2 });
    shape(ctx, beak, { fill: MUSTARD });
    disc(ctx, -20, -7, 4.2, { fill: MUSTARD });
    disc(ctx, -21, -7, 2.2, { fill: INK });
    shape(ctx, 'M-27-9l13-5', { stroke: INK, width: 3 });
    cut(ctx, wing, '#573022', 1);
  });
const hawkUp = hawkPose('M-8-6Q-10-34 14-44L40-47 30-38 40-35 28-28 34-22 22-17 24-8Z');
const hawkDown = hawkPose('M-8-4Q-6 26 14 38L36 43 28 33 37 31 26 22 32 16 21 10 23-3Z');
export const hawkAt = (clock: number) => (clock % 16 < 9 ? hawkUp : hawkDown);

export const alarm = sprite(44, 44, (ctx) => {
  shape(ctx, 'M22 4l19 34H3Z', { fill: CORAL, stroke: CREAM, width: 3 });
  shape(ctx, 'M22 16v10m0 6v.1', { stroke: CREAM, width: 4 });
});

export const lantern = sprite(96, 96, (ctx) => {
  // Flames and a scowl tell it from a prize.
  disc(ctx, 48, 48, 47, { fill: '#ff3b3030' });
  shape(ctx, star(48, 48, 12, 39, 26), { fill: '#e8261c', stroke: INK, width: 2 });
  shape(ctx, 'M48 76v14m-4-12l-2 10m10-10l2 10', { stroke: MUSTARD, width: 2 });
  oval(ctx, 48, 48, 28, 26, { fill: '#f2542d', stroke: INK, width: 2 });
  oval(ctx, 48, 48, 18, 25, { fill: '#ff9140', stroke: '#b9321f' });
  oval(ctx, 48, 48, 8, 25, { fill: '#ffdc8a', stroke: '#b9321f' });
  shape(ctx, 'M33 38l11 6M63 38l-11 6M39 60q9-8 18 0', { stroke: INK, width: 3.5 });
  for (const x of [39, 57]) disc(ctx, x, 47, 3, { fill: INK });
  for (const y of [19, 71]) box(ctx, 37, y, 22, 6, 2, { fill: MUSTARD, stroke: INK, width: 1.5 });
});

export const updraught = sprite(40, 24, (ctx) => {
  shape(ctx, 'M5 19L20 6l15 13', { stroke: '#c9502b', width: 7 });
  shape(ctx, 'M5 19L20 6l15 13', { stroke: '#ffe9a8', width: 4 });
});
export const downdraught = sprite(40, 24, (ctx) => {
  shape(ctx, 'M5 5l15 13L35 5', { stroke: '#2d4f96', width: 7 });
  shape(ctx, 'M5 5l15 13L35 5', { stroke: '#e3f4ff', width: 4 });
});

export const starling = sprite(26, 18, (ctx) =>
  shape(ctx, 'M2 3l10 5 3-6 2 6 7 2-8 3-6 3 1-4Z', { fill: INK, stroke: CREAM, width: 1 }),
);

export const impact = sprite(56, 56, (ctx) => {
  shape(ctx, star(28, 28, 8, 25, 12), { fill: CREAM, stroke: INK, width: 2 });
  shape(ctx, star(28, 28, 8, 14, 7), { fill: CORAL });
});

/** Where in a roost's sprite the bird sits. */
export const PERCH = { x: 160, y: 190 };

const roostOf = (home: boolean) =>
  sprite(330, PERCH.y + GROUND_Y - PERCH_Y + 4, (ctx) => {
    ctx.translate(PERCH.x, PERCH.y);
    cut(ctx, 'M52 324Q72 180 62 44Q0 30-134 24v-8Q0 14 62 22L66-90h26Q90 150 116 324Z', '#8a5c4c');
    shape(ctx, 'M84 300q-8-80-4-130M76 120V60', { stroke: '#6b4238', width: 2.5 });
    const leaves = home ? ['#e87fa4', '#ffb3c9'] : ['#2f8468', '#58b074'];
    cut(ctx, round(30, -104, 42) + round(118, -96, 44) + round(76, -136, 46), leaves[0] ?? TEAL);
    cut(ctx, round(52, -88, 28) + round(96, -118, 30) + round(112, -74, 22), leaves[1] ?? TEAL, 1.5);
    cut(ctx, 'M-132 20q-20-2-22-20q20 0 22 20ZM-110 26q-2 18-22 20q2-18 22-20Z', leaves[1] ?? TEAL, 1);
    cut(ctx, 'M-32 10h64q-4 26-32 26t-32-26Z', '#d9a55b', 1.5);
    shape(ctx, 'M-34 12l40 8M-24 26l56-12M-14 32l36-8M-28 19l16-7', { stroke: '#96602f', width: 2 });
    if (!home) return;
    cut(ctx, 'M46 20v-58l34-26 34 26v58Z', CREAM);
    shape(ctx, 'M38-34l42-34 42 34', { stroke: CORAL, width: 10 });
    disc(ctx, 80, -16, 15, { fill: MUSTARD, stroke: INK, width: 3 });
  });
export const [roost, homeTree] = [roostOf(false), roostOf(true)];
