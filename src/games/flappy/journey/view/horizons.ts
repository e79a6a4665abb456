import { TAU } from '../../../../sim/maths';
import { box, disc, scatter, shape, times } from '../../../../runtime/drawing';
import type { Ctx } from '../../../../runtime/sprites';
import { CORAL, cut, round } from '../../view/paper';
import type { LandId } from '../lands';
import { FIELD } from '../state';
import type { Papers } from './papers';

// What stands behind each land, as two strips that meet themselves after one field's width.

const WIDTH = FIELD.width;
const SHADE = '#24123f18';

type Painter = (ctx: Ctx, papers: Papers) => void;

/** All that lies below a rolling line, in the short straight snips of scissors. */
export function hill(y: number, height: number, humps: number, shift: number, snipPx = 12): string {
  let data = `M${-snipPx} ${FIELD.height + 20}`;
  for (let x = -snipPx; x <= WIDTH + snipPx; x += snipPx) {
    const turn = (TAU * x) / WIDTH;
    data += `L${x} ${y + height * (Math.sin(turn * humps + shift) + 0.4 * Math.sin(turn * (humps + 1)))}`;
  }
  return `${data}V${FIELD.height + 20}Z`;
}

/** Paints a row of things, and again past each edge. `size` is from 0 to 1. */
function row(xs: readonly number[], paint: (x: number, size: number) => void): void {
  for (const lap of [-WIDTH, 0, WIDTH]) for (const x of xs) paint(x + lap, scatter(x));
}

const peaks =
  (topY: number): Painter =>
  (ctx, { far, light }) => {
    row([60, 210, 370], (x, size) => {
      const y = topY + size * 70;
      cut(ctx, `M${x} ${y}l44 62 16 6 110 190h-340l108-184 20-10Z`, far[0], 2.5);
      shape(ctx, `M${x} ${y}l33 46-15-5-8 16-12-15-13 11-2-11-12 2Z`, { fill: light });
      shape(ctx, `M${x} ${y}l44 62 16 6 110 190h-140l-26-130 12-60Z`, { fill: SHADE });
    });
    cut(ctx, hill(606, 18, 3, 1, 24), far[1], 3);
  };

function pine(ctx: Ctx, x: number, y: number, fill: string): void {
  cut(ctx, `M${x} ${y}l13 24h-6l13 22h-7l13 28h-52l13-28h-7l13-22h-6Z`, fill, 1.5);
  shape(ctx, `M${x} ${y}v74h-26l13-28h-7l13-22h-6Z`, { fill: '#ffffff22' });
}

const pines: Painter = (ctx, { near }) => {
  cut(ctx, hill(668, 12, 2, 2), near[0], 3);
  row([30, 66, 170, 262, 300, 336, 430], (x, size) => pine(ctx, x, 622 + size * 26, near[1]));
  cut(ctx, hill(706, 5, 4, 0), near[1], 2);
};

function house(ctx: Ctx, x: number, y: number, fill: string, lit: string): void {
  cut(ctx, `M${x - 25} 730V${y}q-8 0-12-8q24 0 37-22q13 22 37 22q-4 8-12 8V730Z`, fill, 2);
  times(8, (i) => {
    if (scatter(y + i) > 0.4) box(ctx, x - 15 + (i % 2) * 20, y + 10 + (i >> 1) * 22, 10, 12, 3, { fill: lit });
  });
}

function waves(ctx: Ctx, y: number, shift: number, fill: string, foam: string): void {
  const crests = `M${-60 + shift} ${y}${'q34 6 44-16q0 16 16 16'.repeat(10)}`;
  cut(ctx, `${crests}V800H-60Z`, fill, 2);
  shape(ctx, crests, { stroke: foam, width: 2 });
}

export const HORIZONS: Readonly<Record<LandId, { far: Painter; near: Painter }>> = {
  meadow: {
    far: peaks(470),
    near(ctx, { near, light }) {
      row([120, 150, 380], (x) => {
        cut(ctx, `M${x - 12} 680v-44h24v44Z`, light, 1);
        cut(ctx, `M${x - 16} 638l8-12h16l8 12Z`, '#c9605c', 1);
        box(ctx, x - 4, 642, 8, 8, 1, { fill: '#ffc857' });
      });
      cut(ctx, hill(662, 8, 2, 2), near[0], 3);
      row([36, 74, 230, 290, 440], (x, size) => {
        cut(ctx, round(x, 660 + size * 16, 22), near[1], 1.5);
        shape(ctx, `M${x} ${652 + size * 16}v60m0-38l-9-9m9 1l9-9`, { stroke: '#2a7275', width: 2.5 });
      });
      cut(ctx, hill(704, 6, 4, 0), near[1], 2);
    },
  },
  canyon: {
    far(ctx, { far, light }) {
      row([70, 250, 390], (x, size) => {
        const y = 460 + size * 80;
        cut(ctx, `M${x - 40} ${y}h62l6 26h14l8 60 50 110h-220l52-110Z`, far[0], 2.5);
        shape(ctx, `M${x - 42} ${y + 16}h66M${x - 46} ${y + 44}h88m-90 14h92`, { stroke: `${light}77`, width: 4 });
      });
      cut(ctx, hill(616, 14, 2, 1, 40), far[1], 3);
    },
    near(ctx, { near }) {
      cut(ctx, hill(676, 12, 2, 4), near[0], 3);
      row([50, 210, 270, 410], (x, size) => {
        const y = 632 + size * 30;
        shape(ctx, `M${x} ${y}v90m0-48h-15v-20m15 32h15v-26`, { stroke: near[1], width: 11 });
        disc(ctx, x, y - 5, 4, { fill: CORAL });
      });
    },
  },
  crags: { far: peaks(410), near: pines },
  coast: {
    far(ctx, { far, light }) {
      cut(ctx, 'M20 620l26-62 70-8 30 26 40 44Z', far[0], 2);
      cut(ctx, 'M70 556l6-76h16l6 76Z', light, 1.5);
      shape(ctx, 'M74 500h20l1 14h-22ZM72 528h24l1 14h-26ZM72 472l12-14 12 14Z', { fill: CORAL });
      box(ctx, 77, 472, 14, 9, 1, { fill: '#ffdc6b' });
      cut(ctx, hill(596, 1.5, 6, 0), far[1], 2);
      cut(ctx, 'M380 596v-42l24 42ZM376 596v-30l-16 30Z', light, 1);
      cut(ctx, 'M358 599h48l-9 9h-31Z', CORAL, 1);
    },
    near(ctx, { near, light }) {
      waves(ctx, 654, 0, near[0], light);
      waves(ctx, 694, -26, near[1], light);
    },
  },
  town: {
    far(ctx, { far, light }) {
      row([30, 110, 190, 270, 350, 425], (x, size) => house(ctx, x, 480 + size * 90, far[0], `${light}66`));
      cut(ctx, hill(640, 8, 2, 0), far[1], 2);
    },
    near(ctx, { near, light }) {
      row([50, 140, 215, 320, 410], (x, size) => house(ctx, x, 634 + size * 40, near[size > 0.5 ? 1 : 0], light));
    },
  },
  cave: {
    far(ctx, { far }) {
      row([20, 95, 170, 260, 330, 410], (x, size) =>
        cut(ctx, `M${x} ${430 + size * 120}l12 40 6 60 30 160h-96l30-150 8-70Z`, far[0], 2),
      );
      cut(ctx, hill(630, 16, 3, 1, 30), far[1], 3);
    },
    near(ctx, { near, light }) {
      cut(ctx, hill(682, 12, 3, 3, 20), near[0], 3);
      row([40, 78, 220, 340, 372], (x, size) => {
        const y = 660 + size * 36;
        disc(ctx, x, y - 6, 34, { fill: `${light}12` });
        shape(ctx, `M${x} ${y}q5 24 0 64`, { stroke: '#1d6573', width: 7 });
        cut(ctx, `M${x - 22} ${y}a22 19 0 0 1 44 0Z`, near[1], 1);
        shape(ctx, round(x - 9, y - 7, 3) + round(x + 3, y - 12, 2.4) + round(x + 12, y - 5, 2), { fill: light });
      });
    },
  },
  glacier: {
    far: peaks(440),
    near(ctx, papers) {
      pines(ctx, papers);
      cut(ctx, hill(708, 6, 3, 1), papers.light, 2);
    },
  },
  storm: {
    far(ctx, { far, light }) {
      cut(ctx, hill(560, 30, 2, 0, 30), far[0], 3);
      shape(ctx, 'M310 430l-22 52h16l-20 56 44-68h-18l20-40Z', { fill: `${light}55` });
      cut(ctx, hill(616, 16, 3, 2, 20), far[1], 3);
    },
    near(ctx, { near }) {
      cut(ctx, hill(684, 10, 2, 2), near[0], 3);
      row([70, 200, 300, 440], (x, size) => {
        const y = 630 + size * 24;
        shape(ctx, `M${x} 724q4-50-24-${712 - y}`, { stroke: near[1], width: 8 });
        cut(ctx, `M${x - 2} ${y + 18}q-6-30-40-24l-26 4 14 6-22 8 22 4-12 10q40 12 64-8Z`, near[1], 1);
      });
    },
  },
  fair: {
    far(ctx, { far, light }) {
      disc(ctx, 150, 520, 92, { stroke: far[0], width: 6 });
      times(10, (i) => {
        const [x, y] = [150 + 92 * Math.cos((i * TAU) / 10), 520 + 92 * Math.sin((i * TAU) / 10)];
        shape(ctx, `M150 520L${x} ${y}`, { stroke: far[0], width: 2.5 });
        box(ctx, x - 10, y, 20, 16, 6, { fill: i % 2 ? light : CORAL });
      });
      shape(ctx, 'M108 660l42-140 42 140M290 640q30-190 70-60t100-30M320 640v-92M360 640v-60M410 640v-8M452 640v-72', {
        stroke: far[0],
        width: 6,
      });
      cut(ctx, hill(640, 6, 2, 1), far[1], 3);
    },
    near(ctx, { near, light }) {
      row([70, 240, 390], (x) => {
        cut(ctx, `M${x} 636q14 30 46 36v48h-92v-48q32-6 46-36Z`, near[0], 2);
        shape(ctx, `M${x} 636l-18 84h12ZM${x} 636l18 84h12ZM${x} 636v-18l16 6-16 5Z`, { fill: light });
      });
      cut(ctx, hill(697, 3, 4, 0), near[1], 2);
    },
  },
  jungle: {
    far(ctx, { far, light }) {
      cut(ctx, 'M150 640v-50h22v-36h22v-36h22v-40h48v40h22v36h22v36h22v50Z', far[0], 2);
      shape(ctx, 'M230 640l4-140h12l4 140Z', { fill: `${light}66` });
      row([30, 90, 380, 440], (x, size) => cut(ctx, round(x, 580 + size * 30, 56), far[1], 2));
      cut(ctx, hill(630, 10, 5, 1), far[1], 3);
    },
    near(ctx, { near, light }) {
      row([30, 130, 220, 330, 420], (x, size) => {
        times(5, (i) => {
          const [acrossPx, upPx] = [(i - 2) * 26, 96 + size * 16 - Math.abs(i - 2) * 22];
          cut(
            ctx,
            `M${x} 724q${acrossPx * 0.2 - 20} ${-upPx * 0.7} ${acrossPx} ${-upPx}q14 ${upPx * 0.6} ${-acrossPx} ${upPx}Z`,
            near[i % 2 ? 0 : 1],
            1,
          );
        });
        disc(ctx, x + 14, 690, 6, { fill: light });
      });
    },
  },
  mills: {
    far(ctx, { far, light }) {
      row([90, 270, 400], (x, size) => {
        const y = 490 + size * 60;
        cut(ctx, `M${x - 14} ${y}q14-22 28 0l14 140h-56Z`, far[0], 2);
        shape(ctx, `M${x - 50} ${y - 42}l100 84m0-84l-100 84`, { stroke: `${light}cc`, width: 13 });
        shape(ctx, `M${x - 54} ${y - 46}l108 92m0-92l-108 92`, { stroke: far[0], width: 3 });
      });
      cut(ctx, hill(618, 8, 1, 1), far[1], 3);
    },
    near(ctx, { near }) {
      cut(ctx, hill(682, 6, 2, 3), near[0], 3);
      times(24, (i) =>
        shape(ctx, `M${i * 20 + 8} 724v-${44 + scatter(i) * 22}m0 8l-5-7m5 14l6-8m-6 15l-5-7`, {
          stroke: near[1],
          width: 2.5,
        }),
      );
    },
  },
  dunes: {
    far(ctx, { far }) {
      row([110, 300, 400], (x, size) => {
        const px = 100 + size * 90;
        cut(ctx, `M${x} ${640 - px}l${px} ${px}h${-2 * px}Z`, far[0], 2);
        shape(ctx, `M${x} ${640 - px}l${px} ${px}h${-0.7 * px}Z`, { fill: SHADE });
      });
      cut(ctx, hill(626, 14, 1, 2), far[1], 3);
    },
    near(ctx, { near }) {
      cut(ctx, hill(684, 14, 2, 0), near[0], 3);
      row([120, 160, 380], (x, size) => {
        const y = 630 + size * 24;
        shape(ctx, `M${x} 724q10-40 0-${724 - y}`, { stroke: '#8a5c3c', width: 6 });
        shape(ctx, `M${x - 30} ${y + 12}q12-22 30-12q18-10 30 12M${x - 20} ${y - 16}q16 0 20 16q4-16 20-16`, {
          stroke: near[1],
          width: 7,
        });
      });
    },
  },
  volcano: {
    far(ctx, { far, light }) {
      shape(ctx, round(240, 452, 30) + round(206, 436, 24) + round(276, 432, 26), { fill: `${light}44` });
      cut(ctx, 'M20 660Q170 590 206 470l18 8 16-8 18 8 16-8Q310 590 460 660Z', far[0], 3);
      shape(ctx, 'M222 478q-4 50-30 70t-20 70M250 478q16 40 4 70t34 76', { stroke: light, width: 6 });
      cut(ctx, hill(640, 12, 4, 2, 30), far[1], 3);
    },
    near(ctx, { near, light }) {
      cut(ctx, hill(694, 3, 5, 0), light, 1);
      row([40, 110, 230, 290, 410], (x, size) =>
        cut(ctx, `M${x - 30} 724l16-${50 + size * 50} 14 16 10-10 20 ${44 + size * 50}Z`, near[size > 0.5 ? 1 : 0], 2),
      );
    },
  },
};
