import { dice, disc, linear, oval, shape, times, within, type Roll } from '../../../runtime/drawing';
import { memoize, placed, sprite, type Ctx, type Sprite } from '../../../runtime/sprites';
import { nth } from '../lists';
import type { Monster } from '../monsters';
import type { Style } from '../state';
import { dives } from '../tricks';
import { CREAM, GOLD, inked, LEAF, line, RED, SEPIA, SKIN_TINTS } from './palette';
import { blob, bothSides, hatch } from './paper';

/** Where the monster's middle lies in its sprites. */
export const BODY = { x: 104, y: 122 };

/** Heads, as the height of the crown and then half the width at each of `LEVELS`. */
const HEADS = [
  [70, 38, 58, 60, 58, 52, 50],
  [70, 26, 46, 54, 64, 68, 56],
  [96, 26, 50, 54, 52, 50, 46],
  [62, 56, 56, 53, 56, 60, 54],
  [74, 56, 70, 60, 48, 44, 42],
  [60, 40, 54, 70, 70, 52, 44],
];
const LEVELS = [-60, -30, -2, 26, 52, 78];
const BONE = '#f1e3bc';

/** The traits that the rules leave to the artist, all fixed by the monster's quirk. */
export function traitsOf({ quirk, skin }: Monster) {
  const roll = dice(quirk);
  const pick = (count: number): number => Math.floor(roll(0, count));
  const [tint, shade] = nth(SKIN_TINTS, skin);
  return {
    tint,
    shade,
    head: nth(HEADS, pick(HEADS.length)),
    markings: pick(4),
    ears: pick(4),
    keepsake: pick(5),
    hornCurl: roll(-0.3, 0.9),
    /** How far the lids hang, and how they slant: inwards is a scowl. */
    droop: nth([0.45, 0.9, 1.15, 1.45], pick(4)),
    slant: nth([0.45, 0.35, 0.05, -0.3], pick(4)),
    slitPupils: pick(3) === 0,
    mouthWidth: roll(22, 38),
    grin: roll(-9, 13),
    underbite: pick(3) === 0,
    toothLength: roll(9, 15),
  };
}

export type Traits = ReturnType<typeof traitsOf>;

function outlineOf({ head }: Traits): string {
  const right = [...LEVELS.map((y, i) => [nth(head, i + 1), y] as const), [58, 108] as const, [26, 126] as const];
  return blob([[0, -nth(head, 0)], ...right, [0, 112], ...right.map(([x, y]) => [-x, y] as const).toReversed()]);
}

function paintTop(ctx: Ctx, { top, hornLength: long }: Monster, { head, hornCurl, shade }: Traits): void {
  if (top === 'horns') {
    const horn = `M-11 12Q${-10 + hornCurl * 16} ${-long * 0.5} ${-hornCurl * 14} ${-long - 4}Q${12 + hornCurl * 16} ${-long * 0.5} 11 12Z`;
    const paint = (): void => {
      shape(ctx, horn, inked(BONE, 1.8));
      within(ctx, horn, () => times(5, (i) => shape(ctx, `M-20 ${-i * 7}q20 6 44 0`, line(0.8, SEPIA))));
    };
    bothSides(ctx, () => placed(ctx, nth(head, 1) * 0.6 + 12, -51, paint, 1, 1, 0.55));
  }
  if (top === 'spikes') {
    times(7, (i) => {
      const turn = (i - 3) * 0.38;
      const x = Math.sin(turn) * (nth(head, 1) * 0.5 + 30);
      const y = -22 - Math.cos(turn) * (nth(head, 0) * 0.7 - 8);
      placed(ctx, x, y, () => shape(ctx, 'M-10 14Q-6-8 0-22Q6-8 10 14ZM0-14V8', inked(shade)), 1, 1, turn);
    });
  }
}

function fin(ctx: Ctx, colour: string): void {
  shape(ctx, 'M-8-8L24-26Q21-14 33-9Q24-2 31 8Q20 8 20 19L-8 10Z', inked(colour, 1.3));
  shape(ctx, 'M-4-4L24-26M-4 0L33-9M-4 3L31 8M-4 6L20 19', line(0.7));
}

function paintSides(ctx: Ctx, { head, ears, tint, shade }: Traits, style: Style): void {
  const x = nth(head, 3) - 4;
  bothSides(ctx, () => {
    if (dives(style)) placed(ctx, x - 6, 0, () => fin(ctx, '#a9d6cf'), 1.3, 1.9);
    else if (style === 'guard') {
      const claw = 'M-8 50L-4 18C-22 6-16-22 0-32Q-3-14 4-6Q12-12 11-26C26-12 24 10 10 18L6 52Z';
      placed(ctx, 76, 36, () => shape(ctx, claw, inked('#9b8f78', 2)), 1, 1, 0.25);
    } else if (ears === 1) placed(ctx, x, -4, () => fin(ctx, shade), 0.8);
    else if (ears === 2) shape(ctx, `M${x - 8} -24q24-12 28-4q-8 22-28 24Zm10 10l9-8`, inked(tint));
  });
}

function paintMarkings(ctx: Ctx, roll: Roll, { markings, shade }: Traits): void {
  ctx.globalAlpha = 0.6;
  if (markings === 0) times(46, () => disc(ctx, roll(-70, 70), roll(-80, 110), roll(1.5, 6), { fill: shade }));
  if (markings === 1)
    bothSides(ctx, () =>
      times(10, (i) => shape(ctx, `M74 ${i * 18 - 78}q-26-2-${i < 2 ? 70 : 42} 10q20-3 44 2Z`, { fill: shade })),
    );
  if (markings === 2)
    times(240, (i) =>
      shape(
        ctx,
        `M${(i % 12) * 12 - 72 + (Math.floor(i / 12) % 2) * 6} ${Math.floor(i / 12) * 10 - 84}q6 11 12 0`,
        line(1.1, shade),
      ),
    );
  if (markings === 3) shape(ctx, `M-80-100V-6${'q5 22 10 0q5-14 10 0'.repeat(8)}V-100`, { fill: shade });
  ctx.globalAlpha = 1;
}

/** Plates all over, but for a window round the face. */
function paintShell(ctx: Ctx): void {
  const shell = 'M-90-110H90V130H-90ZM-44-30Q-50 10-34 24Q-46 54 0 56Q46 54 34 24Q50 10 44-30Q0-54-44-30Z';
  shape(ctx, shell, inked('#9b8f78', 2.4));
  within(ctx, shell, () =>
    times(88, (i) => {
      const row = Math.floor(i / 8);
      placed(ctx, (i % 8) * 22 - 82 + (row % 2) * 11, 112 - row * 19, () => {
        shape(ctx, 'M-11-14V2L0 11 11 2V-14Z', inked(i % 3 ? '#a99d84' : '#8a7f6b', 1.1));
        disc(ctx, 0, 3, 1.3, { fill: CREAM });
      });
    }),
  );
  shape(ctx, shell, line(2.4));
}

function paintKeepsake(ctx: Ctx, roll: Roll, { keepsake, head }: Traits): void {
  const edge = nth(head, 3);
  if (keepsake === 0) {
    times(6, () =>
      placed(
        ctx,
        roll(-edge + 8, -edge + 22),
        roll(2, 26),
        () => shape(ctx, 'M-4 3L-2-3H2L4 3ZM-1-1H1', inked(BONE, 0.8)),
        roll(0.8, 1.3),
      ),
    );
  }
  if (keepsake === 1) shape(ctx, `M${edge - 12} -2l-10 22m1-18l9 4m-12 2l9 4m-12 2l9 4`, line(1.2));
  if (keepsake === 2) {
    shape(
      ctx,
      `M-30-50Q-8-${nth(head, 0) * 0.5 + 38} 16-56Q14-42 8-52Q0-36-5-52Q-12-40-17-50Q-30-22-30-50`,
      inked(LEAF, 1.1),
    );
  }
  if (keepsake === 3) {
    placed(
      ctx,
      edge - 14,
      12,
      () => shape(ctx, 'M0-10L3-3 10-3 4 2 6 9 0 5-6 9-4 2-10-3-3-3Z', inked('#ee9a55', 1)),
      1,
      1,
      0.4,
    );
  }
  if (keepsake === 4) for (const pen of [line(4.4), line(2.2, GOLD)]) oval(ctx, 4 - edge, 18, 6, 8, pen);
}

function paintBody(ctx: Ctx, monster: Monster, style: Style): void {
  const traits = traitsOf(monster);
  const roll = dice(monster.name.join(''));
  const outline = outlineOf(traits);
  paintTop(ctx, monster, traits);
  paintSides(ctx, traits, style);
  shape(ctx, outline, { fill: traits.tint });
  within(ctx, outline, () => {
    paintMarkings(ctx, roll, traits);
    oval(ctx, 0, 76, 40, 66, { fill: '#fbf1d366' });
    times(6, (i) => shape(ctx, `M-30 ${62 + i * 9}q30 9 60 0`, line(0.8, traits.shade)));
    if (style === 'guard') paintShell(ctx);
    shape(ctx, outline, { fill: linear(ctx, -60, -40, 70, 10, ['#fff6d855', '#fff6d800', '#35200f00', '#35200f55']) });
    within(ctx, 'M-20-110H90V130H0Q66 40 30-40Q20-64-20-110', () => hatch(ctx, -20, -110, 110, 240, 3.6, '#35200f77'));
  });
  shape(ctx, outline, line(2.4));
  paintKeepsake(ctx, roll, traits);
  if (dives(style)) bothSides(ctx, () => shape(ctx, 'M40 6q6 6 2 14M45 3q6 6 2 14', line(1.3)));
  else if (traits.ears === 3)
    bothSides(ctx, () => shape(ctx, 'M34 16Q74 2 78 40Q68 12 36 21', inked(traits.shade, 1.1)));
  if (monster.kind !== 'monarch') return;
  placed(ctx, 0, -56, () => {
    shape(ctx, 'M-30 4L-38-30-19-14-13-36 0-17 13-36 19-14 38-30 30 4Q0-3-30 4', inked(GOLD, 1.8));
    for (const x of [-18, 0, 18]) disc(ctx, x, -6, 3.4, inked(RED, 1));
  });
}

interface Body {
  traits: Traits;
  plain: Sprite;
  white: Sprite;
}

export const bodyOf = memoize(16, (monster: Monster, style: Style): Body => {
  const painted = (white: boolean): Sprite =>
    sprite(2 * BODY.x, BODY.y + 128, (ctx) => {
      placed(ctx, BODY.x, BODY.y, () => paintBody(ctx, monster, style));
      if (!white) return;
      ctx.globalCompositeOperation = 'source-atop';
      shape(ctx, 'M0 0H300V300H0Z', { fill: '#fffffff0' });
    });
  return { traits: traitsOf(monster), plain: painted(false), white: painted(true) };
});
