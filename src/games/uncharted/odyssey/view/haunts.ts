import { disc, oval, radial, shape, times } from '../../../../runtime/drawing';
import { placed, sprites, stamp, type Ctx } from '../../../../runtime/sprites';
import { CREAM, GOLD, inked, line, WOOD } from '../../view/palette';
import type { StopKind } from '../seas';
import { FIELD } from '../state';

/** Where a kind of monster lives, so that a fight is known at a glance. */
interface Haunt {
  /** Washed over the sky at the horizon. */
  light: string;
  /** What stands in the water on each side of the ship, about its foot. Nothing in it may look like a target. */
  paint(ctx: Ctx): void;
}

function coral(ctx: Ctx): void {
  for (const [x, scale, tint] of [
    [-22, 1.25, '#e8806a'],
    [24, 0.85, '#f2b6a0'],
  ] as const) {
    const branches = 'M0 0V-44q-16-8-16-34M0-44q14-12 12-50M0-18q-26-2-28-30M0-26q24-2 28-34M11-72q12-2 13-16';
    placed(ctx, x, 0, () => [line(11), line(8, tint)].forEach((pen) => shape(ctx, branches, pen)), scale);
  }
}

function seaStack(ctx: Ctx): void {
  shape(ctx, 'M-52 0L-42-64-46-98-32-146-6-152 4-104 14-70 10 0Z', inked('#8d867b', 2));
  shape(ctx, 'M-6-152L4-104 14-70 10 0H-14L-10-66-18-104Z', { fill: '#35200f33' });
  shape(ctx, 'M8 0L18-44 38-52 52 0Z', inked('#a39b8d', 2));
  shape(ctx, 'M-44-92l22 4M-40-58l30 6M-46-26l26 3M22-26l20 2', line(1));
  shape(ctx, 'M-36-142q14-22 32-8l-8 8-8-4Z', inked('#6f8a48', 1));
}

function ruins(ctx: Ctx): void {
  for (const [x, tall, lean] of [
    [-24, 132, -0.06],
    [26, 62, 0.2],
  ] as const) {
    const column = (): void => {
      shape(ctx, `M-15 0V${-tall}l9 7 7-11 6 9 8-4V0Z`, inked('#e6dfc8', 2));
      times(3, (i) => shape(ctx, `M${i * 8 - 8} -4V${12 - tall}`, line(1, '#70492a88')));
      shape(ctx, 'M-15-14q10-22 16-8t14-16V0h-30Z', { fill: '#55753aaa' });
    };
    placed(ctx, x, 0, column, 1, 1, lean);
  }
}

function kelp(ctx: Ctx): void {
  times(5, (i) => {
    const [x, bend] = [i * 20 - 42, 22 + ((i * 7) % 4) * 5];
    const frond = `M${x} 0q-16 ${-bend} 0 ${-2 * bend}t2 ${-2 * bend}q18 ${bend} 8 ${2 * bend}t0 ${2 * bend}Z`;
    shape(ctx, frond, inked(i % 2 ? '#55753a' : '#8aa856', 1.2));
  });
}

function falseLights(ctx: Ctx): void {
  for (const [x, tall] of [
    [-34, 136],
    [10, 78],
  ] as const) {
    disc(ctx, x + 22, 24 - tall, 32, { fill: radial(ctx, x + 22, 24 - tall, 32, ['#b8ffe0aa', '#b8ffe000']) });
    for (const pen of [line(7), line(4, WOOD)]) shape(ctx, `M${x} 0l3 ${-tall}h19v8`, pen);
    shape(ctx, `M${x + 15} ${12 - tall}h14l3 22h-20Z`, inked('#c8ffe4'));
  }
}

function ribs(ctx: Ctx): void {
  times(4, (i) => {
    const [x, tall] = [i * 22 - 48, 150 - i * 28];
    shape(
      ctx,
      `M${x} 0Q${x - 12} ${-tall * 0.8} ${x + 34} ${-tall}Q${x + 4} ${-tall * 0.7} ${x + 13} 0Z`,
      inked(CREAM),
    );
  });
  shape(ctx, 'M-50 0q26-22 52-8t44 8Z', inked(GOLD));
}

const HAUNTS: Partial<Record<StopKind, Haunt>> = {
  snapper: { light: '#4ad0f088', paint: coral },
  thrower: { light: '#7a7f8caa', paint: seaStack },
  diver: { light: '#141c50aa', paint: ruins },
  guard: { light: '#9ac86a88', paint: kelp },
  trickster: { light: '#e4dcf4cc', paint: falseLights },
  elder: { light: '#6a2a8a99', paint: ribs },
};

const RAGE = '#7a0606cc';

/** The wash over a stop's sky, if it has one. */
export const lightOf = (kind: StopKind, enraged: boolean): string | undefined => (enraged ? RAGE : HAUNTS[kind]?.light);

const outcrop = sprites(4, 124, 184, (ctx, kind: StopKind, side: number) => {
  oval(ctx, 62, 170, 58, 10, { fill: '#14282c55', ...line(2, '#f3f3dcaa') });
  placed(ctx, 62, 170, () => HAUNTS[kind]?.paint(ctx), side);
});

export function drawHaunt(ctx: Ctx, kind: StopKind): void {
  if (!HAUNTS[kind]) return;
  stamp(ctx, outcrop(kind, 1), 68, 700);
  stamp(ctx, outcrop(kind, -1), FIELD.width - 68, 676);
}
