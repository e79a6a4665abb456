import { box, dice, disc, linear, oval, radial, shape, times } from '../../../../runtime/drawing';
import { placed, type Ctx } from '../../../../runtime/sprites';
import { CYAN, halo, mirrored, SPACE } from '../../view/glow';
import { paintBelt, paintGalaxy, paintStation } from '../../view/landmarks';
import { paintGiant } from '../../view/sky';
import type { SectorId } from '../sectors';
import { FIELD } from '../state';

const { width: WIDTH, height: HEIGHT } = FIELD;

function paintHomeOrbit(ctx: Ctx): void {
  const roll = dice('home');
  paintStation(ctx, 110, 400, CYAN);
  paintGalaxy(ctx, 370, 190, '#4a2cc4');
  halo(ctx, 400, 560, 250, '#1f7ad0');
  ctx.save();
  disc(ctx, 400, 560, 160, { fill: '#174a8c', stroke: `${CYAN}50`, width: 3 });
  ctx.clip();
  shape(
    ctx,
    'M262 500q14-50 62-58t40 22 26 34-30 30-14 46-44-16-40-58ZM410 420q50-10 80 30v70q-40 6-44-34t-36-66ZM370 620q30-40 76-22t30 60-66 26-40-64Z',
    { fill: '#1f6a62' },
  );
  times(22, () => oval(ctx, roll(250, 480), roll(410, 700), roll(18, 56), roll(2, 6), { fill: '#cfe4ff24' }, -0.4));
  disc(ctx, 400, 560, 161, { fill: radial(ctx, 310, 450, 280, [`${SPACE}10`, `${SPACE}90`, `${SPACE}f0`]) });
  times(50, () => disc(ctx, roll(385, 465), roll(612, 672), roll(0.5, 1.1), { fill: '#ffd98a70' }));
  ctx.restore();
}

function paintSun(ctx: Ctx): void {
  halo(ctx, 110, 400, 300, '#a8401c');
  for (const radius of [104, 128, 166]) disc(ctx, 110, 400, radius, { stroke: '#ff944014', width: radius / 12 });
  disc(ctx, 110, 400, 84, { fill: radial(ctx, 110, 400, 84, ['#b8602a', '#9a4020', '#6e2418']) });
  disc(ctx, 160, 432, 44, { fill: '#1a0c1c', stroke: '#ff944060', width: 1.5 });
}

function paintReef(ctx: Ctx): void {
  const roll = dice('reef');
  times(26, (i) => {
    const [x, y, size] = [i % 2 ? roll(-10, 50) : WIDTH - roll(-10, 50), 130 + i * 22, roll(0.5, 1.3)];
    const paint = (): void => {
      shape(ctx, 'M0 20-14-20 0-84 15-26Z', { fill: linear(ctx, 0, 20, 0, -84, ['#0a1c3000', '#12505c', '#2b8c8a']) });
      shape(ctx, 'M0 20V-84L15-26Z', { fill: '#06122470' });
    };
    placed(ctx, x, y, paint, size, size, (i % 2 ? 1 : -1) * roll(0.5, 1.4));
  });
  paintGalaxy(ctx, 260, 330, '#1f8f86');
}

function paintFleet(ctx: Ctx): void {
  const roll = dice('fleet');
  halo(ctx, 240, 300, 230, '#5a2cc4');
  disc(ctx, 240, 300, 112, { fill: '#140e38' });
  times(30, (i) => {
    const size = 0.16 + (i / 30) ** 3 * 0.8;
    const paint = (): void => {
      ctx.fillStyle = linear(ctx, -30, 0, 30, 0, ['#2c2458', '#130f30']);
      ctx.fill(mirrored('M0-46H14L18-30 32-36 30 0 14 14 0 70'));
      times(5, (k) => box(ctx, -1.5, k * 14 - 30, 3, 5, 0, { fill: '#b08cff70' }));
    };
    placed(ctx, 30 + ((i * 163) % 420), 130 + i * 17 + roll(-20, 20), paint, size);
  });
}

function paintRubble(ctx: Ctx): void {
  paintGiant(ctx, 330, 300, 84, 2);
  box(ctx, 0, 0, WIDTH, HEIGHT, 0, { fill: `${SPACE}50` });
  for (const y of [60, 210]) placed(ctx, 0, y, () => paintBelt(ctx, y > 100 ? 0 : WIDTH, WIDTH, '#9a8060'));
}

/** Jump gates, one behind another, with freight passing through them. */
function paintLanes(ctx: Ctx): void {
  const roll = dice('lanes');
  halo(ctx, 300, 130, 130, '#2f8fd0');
  times(6, (i) => {
    const size = 0.16 * 1.55 ** i;
    const paint = (): void => {
      oval(ctx, 0, 0, 190, 104, { stroke: '#1b3560', width: 22 });
      oval(ctx, 0, 0, 178, 94, { stroke: '#4f8fd060', width: 3 });
      times(12, (k) =>
        box(ctx, Math.cos(k * 0.524) * 190 - 9, Math.sin(k * 0.524) * 104 - 9, 18, 18, 3, {
          fill: k % 3 ? '#2a4c80' : '#8a7a40',
        }),
      );
      times(3, (k) => box(ctx, roll(-90, 50), k * 22 - 40, 44, 14, 2, { fill: '#24406c', stroke: '#3c639c' }));
    };
    placed(ctx, 310 - size * 55, 100 + size * 320, paint, size);
  });
}

function paintComets(ctx: Ctx): void {
  for (const [x, y, size] of [
    [390, 170, 0.3],
    [70, 270, 0.22],
    [400, 610, 0.36],
    [150, 560, 1],
  ] as const) {
    const paint = (): void => {
      for (const halfPx of [130, 74, 34])
        shape(ctx, `M-38 0Q0 56 38 0L${halfPx} -560H${-halfPx}Z`, {
          fill: linear(ctx, 0, 30, 0, -560, ['#7fb8e048', '#3a68b020', '#3a68b000']),
        });
      halo(ctx, 0, 0, 90, '#4f94c8');
      shape(ctx, 'M-22-12-4-25 19-17 26 5 10 24-15 20Z', { fill: '#4a7096', stroke: '#86b4d8', width: 2 });
      oval(ctx, -5, -5, 7, 5, { fill: '#2c4868' });
    };
    placed(ctx, x, y, paint, size, size, 0.55);
  }
}

function paintJellies(ctx: Ctx): void {
  const roll = dice('jellies');
  for (const [x, y, size] of [
    [400, 150, 0.45],
    [60, 600, 0.4],
    [370, 500, 0.75],
    [140, 230, 1.15],
  ] as const) {
    const paint = (): void => {
      halo(ctx, 0, -20, 150, '#5a3aa8');
      times(9, (i) =>
        shape(ctx, `M${i * 19 - 76} 6q${roll(-30, 30)} 70 0 130t${roll(-20, 20)} ${roll(70, 150)}`, {
          stroke: '#8a6ad838',
          width: i % 2 ? 3 : 8,
        }),
      );
      shape(ctx, `M-96 8C-100-124 100-124 96 8${'q-16 18-32 0'.repeat(6)}Z`, {
        fill: linear(ctx, 0, -90, 0, 16, ['#6a4ab890', '#2c1e6090']),
        stroke: '#9a7ae060',
        width: 2,
      });
      times(4, (i) => oval(ctx, i * 34 - 51, -34 - (i % 3 ? 12 : 0), 12, 17, { stroke: '#b08cff50', width: 3 }));
    };
    placed(ctx, x, y, paint, size, size, roll(-0.3, 0.3));
  }
}

/** The keels and ribs of dead ships. */
function paintWrecks(ctx: Ctx): void {
  halo(ctx, 250, 380, 260, '#4a5a58');
  for (const [x, y, size, turn] of [
    [400, 170, 0.5, -0.9],
    [380, 620, 0.55, 2.4],
    [150, 400, 1.15, 0.4],
  ] as const) {
    const paint = (): void => {
      times(8, (i) => {
        const px = 96 - Math.abs(i - 3) * 11;
        const rib = `M0 ${i * 36 - 150}q${px} -6 ${px} 44${i % 3 === 1 ? '' : `M0 ${i * 36 - 150}q${-px} -6 ${-px} 44`}`;
        shape(ctx, rib, { stroke: '#39454e', width: 9 });
      });
      box(ctx, -8, -170, 16, 330, 3, { fill: '#46525c' });
      shape(ctx, 'M0-250 52-176 30-160 14-178-6-158-26-176-52-168Z', { fill: '#323c48', stroke: '#586872', width: 2 });
      for (const side of [-20, 20]) disc(ctx, side, -194, 8, { fill: SPACE });
    };
    placed(ctx, x, y, paint, size, size, turn);
  }
}

function paintDarkStar(ctx: Ctx): void {
  const roll = dice('dark star');
  halo(ctx, 240, 320, 290, '#8a4a18');
  const rings = (): void =>
    times(26, (i) =>
      oval(
        ctx,
        240,
        320,
        112 + i * 7,
        22 + i * 2.4,
        { stroke: `#d8843a${i < 9 ? '48' : '24'}`, width: roll(1, 5) },
        -0.3,
      ),
    );
  rings();
  times(5, (i) => disc(ctx, 240, 320, 88 + i * 7, { stroke: `#e8a050${i ? '30' : '90'}`, width: 5 }));
  disc(ctx, 240, 320, 86, { fill: '#010106' });
  ctx.save();
  ctx.clip(new Path2D('M-20 400 500 240V560H-20Z'));
  rings();
  ctx.restore();
}

/** Each sector's two nebula colours and its landmarks. All are dim, and none has the glowing outline of a ship. */
export const SKIES: Record<SectorId, readonly [string, string, (ctx: Ctx) => void]> = {
  homeOrbit: ['#1763c9', '#4a2cc4', paintHomeOrbit],
  lanes: ['#14508a', '#1a2a84', paintLanes],
  belt: ['#6a5a3a', '#2a45a4', paintRubble],
  cometTrail: ['#123a6a', '#0c5a70', paintComets],
  emberNebula: ['#8a2a48', '#8a4a1c', paintSun],
  jellyDrift: ['#3a1c84', '#143a84', paintJellies],
  ionReef: ['#0c8f86', '#1a55a4', paintReef],
  graveyard: ['#2a3a3c', '#243050', paintWrecks],
  armada: ['#6a1c94', '#2a1c94', paintFleet],
  darkStar: ['#4a1c14', '#2a1040', paintDarkStar],
};
