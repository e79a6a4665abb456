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
