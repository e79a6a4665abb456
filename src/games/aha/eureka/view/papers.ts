import type { Rect } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import {
  box,
  dice,
  disc,
  label,
  linear,
  oval,
  radial,
  shape,
  starCorners,
  times,
  type Roll,
} from '../../../../runtime/drawing';
import { at, blit, sprite, sprites, type Ctx } from '../../../../runtime/sprites';
import { lowerCrayon, paintPaper } from '../../view/page';
import { blob, font, INK, PENCIL, sketch } from '../../view/pen';
import { type CommissionId, easelAt } from '../commissions';
import { BOUNDS, FIELD, type EurekaState } from '../state';
import { DIAL, TILE_PX } from '../storm';
import { words } from '../words';

const { width: W, height: H } = FIELD;

const sheet = (ctx: Ctx, middle: string, edge: string): void =>
  box(ctx, 0, 0, W + 1, H + 1, 0, { fill: radial(ctx, W / 2, H / 2, 500, [middle, middle, edge]) });

function rule(ctx: Ctx, gapPx: number, stroke: string, width = 1, upright = false): void {
  for (let px = gapPx; px < (upright ? W : H); px += gapPx)
    shape(ctx, upright ? `M${px} 0V${H}` : `M0 ${px}H${W}`, { stroke, width });
}

function grid(ctx: Ctx, stroke: string): void {
  for (const upright of [false, true]) {
    rule(ctx, 16, stroke, 0.5, upright);
    rule(ctx, 80, stroke, 1.4, upright);
  }
}

const jot = (ctx: Ctx, text: string, x: number, y: number, radians: number, sizePx: number, fill: string): void =>
  at(ctx, x, y, radians, 1, () => label(ctx, text, 0, 0, font(sizePx), { fill }));

const star = (x: number, y: number, radius: number): string =>
  `M${starCorners(x, y, 5, radius, radius * 0.45)
    .map((corner) => `${corner.x} ${corner.y}`)
    .join('L')}Z`;

/** Each commission is on another paper. All marks are faint, so that none is taken for a ball or a bulb. */
const PAPERS: Record<CommissionId, (ctx: Ctx, roll: Roll) => void> = {
  drizzle(ctx, roll) {
    paintPaper(ctx, W, H);
    at(ctx, -290, 40, 0, 0.75, () => {
      const cloud = 'M806 84C770 84 772 44 802 44C802 10 850 4 866 28C884 0 940 8 938 40C978 34 984 84 948 86Z';
      sketch(ctx, cloud, '#e4e3ee', PENCIL, 1.7);
      times(13, (i) => shape(ctx, `M${802 + i * 11} 80l10-${roll(12, 22)}`, { stroke: PENCIL }));
    });
    jot(ctx, words.signs.think(), 130, 76, -0.12, 34, PENCIL);
    jot(ctx, words.signs.whatIf(), 400, 700, 0.1, 22, PENCIL);
    shape(ctx, blob(roll, 60, 700, 44, 0.8, 36), { stroke: '#a9743a2e', width: 5 });
  },
  block(ctx) {
    sheet(ctx, '#f1f8f4', '#d5e9e2');
    grid(ctx, '#3f9c9a48');
    times(14, (i) => {
      const row = Math.floor(i / 4);
      sketch(ctx, `M${290 + (i % 4) * 44 + (row % 2) * 20} ${776 - row * 22}h42v20h-42Z`, '#dfe6e4', PENCIL, 1.4);
    });
    jot(ctx, 'x = ???', 90, 100, -0.08, 28, PENCIL);
    shape(ctx, 'M320 70v74h130M326 134q30-70 50-30t60 30', { stroke: PENCIL, width: 1.6 });
  },
  critic(ctx) {
    sheet(ctx, '#fff7c9', '#f3e29a');
    rule(ctx, 28, '#4d7fc455');
    shape(ctx, `M52 0V${H}M57 0V${H}`, { stroke: '#d92f3540', width: 1.2 });
    jot(ctx, words.signs.seeMe(), 408, 712, -0.2, 26, '#c2566088');
    jot(ctx, words.signs.hmm(), 96, 728, 0.1, 24, '#c2566088');
  },
  earworm(ctx, roll) {
    sheet(ctx, '#f6effc', '#ddcdf0');
    for (let y = 80; y < H; y += 104) {
      times(5, (i) => shape(ctx, `M14 ${y + i * 9}H${W - 14}`, { stroke: '#6b4fa040' }));
      times(4, (i) => shape(ctx, `M${14 + i * 150.6} ${y}v36`, { stroke: '#6b4fa040', width: 1.4 }));
      times(9, (i) => {
        const [x, top] = [44 + i * 50, y + Math.floor(roll(2, 9)) * 4.5];
        oval(ctx, x, top, 5.5, 4, { fill: '#6b4fa038' }, -0.4);
        shape(ctx, `M${x + 5} ${top - 2}v-26${i % 3 ? '' : 'q10 8 7 17'}`, { stroke: '#6b4fa038', width: 1.5 });
      });
    }
  },
  circles(ctx, roll) {
    sheet(ctx, '#e2c79c', '#c49f6a');
    times(420, () => shape(ctx, `M${roll(0, W)} ${roll(0, H)}l${roll(-8, 8)} ${roll(-3, 3)}`, { stroke: '#6b4a2a26' }));
    const turns = Array.from(
      { length: 360 },
      (_, i) => `${240 + Math.cos(i / 9) * i * 0.8} ${390 + Math.sin(i / 9) * i * 0.8}`,
    );
    shape(ctx, `M${turns.join('L')}`, { stroke: '#fff6e055', width: 4 });
  },
  review(ctx, roll) {
    sheet(ctx, '#efede6', '#d2cfc5');
    label(ctx, words.signs.dailyVerdict(), W / 2, 208, 'bold 38px serif', { fill: '#26233a30' }, 440);
    shape(ctx, `M16 180H464M16 234H464M164 246V790M316 246V790`, { stroke: '#26233a30', width: 1.5 });
    times(3, (column) => {
      for (let y = 252; y < H - 10; y += 12)
        box(ctx, 20 + column * 152, y, roll(0, 1) < 0.2 ? roll(40, 100) : 136, 4, 2, { fill: '#26233a14' });
    });
  },
  doubts(ctx) {
    sheet(ctx, '#3569b8', '#1e4386');
    grid(ctx, '#ffffff30');
    const chalk = { stroke: '#ffffff55', width: 1.6 };
    shape(
      ctx,
      'M205 470C200 420 150 410 150 345C150 225 330 225 330 345C330 410 280 420 275 470ZM205 470v44q35 36 70 0v-44M205 492h70',
      chalk,
    );
    shape(ctx, 'M366 255v278m-7 0h14m-14-278h14M150 222h180m0-7v14m-180-14v14', chalk);
    jot(ctx, words.signs.orMaybeNot(), 120, 720, -0.08, 24, '#ffffff88');
  },
  night(ctx, roll) {
    box(ctx, 0, 0, W + 1, H + 1, 0, { fill: linear(ctx, 0, 0, 0, H, ['#17173a', '#2b2a5e', '#453a70']) });
    times(90, () => disc(ctx, roll(0, W), roll(0, H), roll(0.5, 1.4), { fill: '#ffffff66' }));
    times(9, () => shape(ctx, star(roll(20, 460), roll(70, 620), roll(5, 9)), { stroke: '#cfd2ff55', width: 1.3 }));
    shape(ctx, 'M392 66a42 42 0 1 0 36 66a36 36 0 0 1-36-66Z', { fill: '#efe9c8', stroke: '#fff', width: 1.5 });
    jot(ctx, words.signs.lateHour(), 84, 104, -0.1, 28, '#cfd2ff99');
  },
  opening(ctx) {
    box(ctx, 0, 0, W + 1, H + 1, 0, { fill: radial(ctx, W / 2, 560, 560, ['#4f8d8c', '#27565e', '#122a36']) });
    times(24, (i) => box(ctx, i * 20, 0, 9, H, 0, { fill: '#ffffff08' }));
    box(ctx, 0, 748, W + 1, 53, 0, { fill: linear(ctx, 0, 748, 0, H, ['#6b4426', '#a87844']) });
    shape(ctx, 'M0 150L140 790H340L40 150ZM480 150L340 790H140L440 150Z', { fill: '#fff3c410' });
    times(6, (i) => {
      sketch(ctx, `M${i * 80} 0v56q40 40 80 0V0Z`, '#6d2a55', '#2c1027', 2);
      shape(ctx, `M${i * 80} 56q40 40 80 0`, { stroke: '#e0b450', width: 3 });
    });
  },
  planes(ctx) {
    sheet(ctx, '#f3f8ff', '#d8e6f8');
    times(21, (i) => {
      for (const x of [0, W - 14])
        shape(ctx, `M${x} ${i * 40}l14-14v22l-14 14Z`, { fill: i % 2 ? '#2f58c977' : '#d92f3555' });
    });
    shape(ctx, `M14 150L240 430 466 150M14 ${H}L196 376M466 ${H}L284 376`, { stroke: '#2f58c930', width: 3 });
    box(ctx, 366, 40, 78, 92, 0, { fill: '#fff', stroke: PENCIL, width: 4, dash: [4, 5] });
    sketch(ctx, 'M378 96L432 62 412 112 400 98 394 108 392 94Z', '#cfe6ff', PENCIL, 1.5);
    disc(ctx, 340, 96, 36, { stroke: PENCIL, width: 2 });
    times(4, (i) => shape(ctx, `M180 ${76 + i * 13}q15-9 30 0t30 0 30 0 30 0`, { stroke: PENCIL, width: 1.5 }));
  },
  bin(ctx, roll) {
    sheet(ctx, '#f4f1ea', '#d9d4c6');
    times(46, () => {
      const [x, y] = [roll(-40, W), roll(-40, H)];
      const crease = `M${x} ${y}l${roll(40, 170)} ${roll(-60, 60)}l${roll(-130, 0)} ${roll(60, 170)}Z`;
      shape(ctx, crease, { fill: roll(0, 1) < 0.5 ? '#ffffff55' : '#26233a0a', stroke: '#26233a14' });
    });
    sketch(ctx, 'M30 650H170L152 790H48Z', '#c9cbd655', PENCIL, 2);
    times(6, (i) =>
      shape(ctx, `M${32 + i * 22} 652L${70 + i * 16} 790M${168 - i * 22} 652L${130 - i * 16} 790`, { stroke: PENCIL }),
    );
    oval(ctx, 100, 650, 72, 12, { fill: '#b9b6c0', stroke: PENCIL, width: 3 });
  },
  eraser(ctx, roll) {
    sheet(ctx, '#dcdce2', '#b4b3bf');
    times(130, (i) => shape(ctx, `M${i * 10 - H} ${H}l${H} ${-H}`, { stroke: '#26233a1c', width: roll(1, 4) }));
    const rubbed = 'M60 220L420 260 70 350 410 420 80 510 400 580';
    for (const width of [70, 54, 36]) shape(ctx, rubbed, { stroke: '#ffffff50', width });
  },
  blots(ctx, roll) {
    sheet(ctx, '#fdeff2', '#f3d3dc');
    // Folded down the middle, as an ink-blot test is.
    times(26, (i) => {
      const path = blob(roll, roll(0, 60 + (i % 5) * 36), 200 + i * 17, roll(8, 46), 6, 22);
      for (const side of [-1, 1]) {
        ctx.save();
        ctx.transform(side, 0, 0, 1, W / 2, 0);
        shape(ctx, path, { fill: '#3b3f8a1a' });
        ctx.restore();
      }
    });
    sketch(ctx, 'M366 690h44v18q30 6 30 26v46H336v-46q0-20 30-26Z', '#8f93c8', PENCIL, 2);
    sketch(ctx, 'M388 690Q396 610 462 590Q456 660 388 690Z', '#fff', PENCIL, 1.5);
  },
  copycat(ctx) {
    sheet(ctx, '#eaf6e4', '#c8e2bf');
    times(54, (i) =>
      at(ctx, 20 + (i % 6) * 84 + (Math.floor(i / 6) % 2) * 36, 50 + Math.floor(i / 6) * 88, i % 2 ? 0.4 : 2.7, 1, () =>
        shape(ctx, 'M-22 0H14M-22 0l-8-8v16ZM-12-8l4 8-4 8M-3-10l4 10-4 10M6-11l3 11-3 11M14-9q20 9 0 18Z', {
          stroke: '#3f7a4a38',
          width: 2,
        }),
      ),
    );
  },
  crossword(ctx, roll) {
    sheet(ctx, '#fbfaf5', '#e6e3d8');
    for (const upright of [false, true]) rule(ctx, TILE_PX, '#26233a55', 1.2, upright);
    times(240, (i) => {
      const [x, y, chance] = [(i % 12) * TILE_PX, Math.floor(i / 12) * TILE_PX, roll(0, 1)];
      if (chance < 0.2) box(ctx, x, y, TILE_PX, TILE_PX, 0, { fill: y < 160 ? '#26233a99' : '#26233a22' });
      else if (chance > 0.85) label(ctx, `${1 + (i >> 2)}`, x + 9, y + 8, font(11), { fill: PENCIL });
    });
  },
  alarm(ctx) {
    box(ctx, 0, 0, W + 1, H + 1, 0, { fill: radial(ctx, DIAL.x, DIAL.y, 520, ['#6a4a34', '#40291f', '#20141a']) });
    disc(ctx, DIAL.x, DIAL.y, 230, { fill: '#f3e2b826', stroke: '#e0b45099', width: 8 });
    times(60, (i) =>
      at(ctx, DIAL.x, DIAL.y, (i * Math.PI) / 30, 1, () => {
        shape(ctx, `M0-218v${i % 5 ? 8 : 22}`, { stroke: '#f3e2b888', width: i % 5 ? 1.5 : 5 });
        if (i % 5 === 0) label(ctx, `${i / 5 || 12}`, 0, -170, font(38), { fill: '#f3e2b866' });
      }),
    );
    disc(ctx, DIAL.x, DIAL.y, 7, { fill: '#e0b45099' });
  },
};

function paintEasel(ctx: Ctx, { x, y, width, height }: Rect): void {
  const middle = x + width / 2;
  sketch(ctx, `M${middle - 7} ${y - 18}h14l62 158h-13L${middle} ${y}l-56 140h-13Z`, '#d9a066', INK, 1.8);
  box(ctx, x - 1, y, width + 8, height + 6, 2, { fill: '#0003' });
  sketch(ctx, `M${x - 4} ${y - 4}h${width + 8}v${height + 8}h${-width - 8}Z`, '#fffdf6', INK, 1.8);
  sketch(ctx, `M${x - 14} ${y + height + 4}h${width + 28}v9h${-width - 28}Z`, '#d9a066', INK, 1.8);
}

/** All of a commission that stands still. */
export const pageOf = sprites(2, W, H, (ctx, { id, easelX }: { id: CommissionId; easelX: number }) => {
  PAPERS[id](ctx, dice(id));
  // The fold, which the head cannot cross.
  shape(ctx, `M0 ${BOUNDS.y - 20}H${W}`, { stroke: `${PENCIL}99`, width: 1.5, dash: [9, 9] });
  paintEasel(ctx, easelAt(easelX));
});

const plank = sprite(W, 100, (ctx) => {
  const roll = dice('plank');
  box(ctx, -4, 0, W + 8, 101, 0, { fill: linear(ctx, 0, 0, W, 0, ['#c99a66', '#dcb482', '#c99a66']) });
  shape(ctx, `M0 50H${W}`, { stroke: '#8a5a3266', width: 2 });
  times(12, () =>
    shape(ctx, `M${roll(-200, W)} ${roll(8, 92)}q70 ${roll(-6, 6)} 140 0t140 0`, { stroke: '#8a5a3230' }),
  );
});

/** The desk that the page lies on. */
export function drawBeyond(ctx: Ctx, _state: EurekaState, _view: View, { x, y, width, height }: Rect): void {
  box(ctx, x, y, width, height, 0, { fill: '#c99a66' });
  for (let top = -plank.height; top + plank.height > y; top -= plank.height) blit(ctx, plank, 0, top);
  for (let top = H; top < y + height; top += plank.height) blit(ctx, plank, 0, top);
  box(ctx, 0, H, W, 5, 0, { fill: '#3a220e44' });
  if (y + height - H > 70) blit(ctx, lowerCrayon, 70, (y + height + H - lowerCrayon.height) / 2);
}
