import { round, type Shapes } from '../../../runtime/outfits';

/** Another ship, facing right from the middle of its waterline. The mast, the cannon and the captain stay in place. */
export interface Outfit {
  rig: Shapes;
  hull: Shapes;
}

const [INK, CREAM, RED, GOLD] = ['#35200f', '#fbf1d3', '#b3261a', '#e3ac35'];
const inked = (fill: string, width = 1.8) => ({ fill, stroke: INK, width });
const line = (width: number, stroke = INK) => ({ stroke, width });
const rounds = (xs: readonly number[], y: number, radius: number): string =>
  xs.map((x) => round(x, y, radius)).join('');

export const outfits: Record<string, Outfit> = {
  longship: {
    rig: [
      ['M-26-116H46Q60-84 46-54Q10-62-28-54Q-14-84-26-116Z', inked(CREAM)],
      ['M-12-116H2Q15-86 2-58L-13-56Q0-86-12-116ZM17-116H31Q45-86 31-57L17-58Q30-86 17-116Z', { fill: RED }],
      ['M-30-116H50', line(3.4)],
    ],
    hull: [
      ['M68-82l-6-12 13 7ZM62-72l-9-5 10-4ZM61-60l-9-3 9-6Z', inked(GOLD, 1.2)],
      [
        'M-70-72Q-82-62-76-38Q-72-8-50 4H46Q76-10 73-48L74-66 90-63 84-69 94-73Q88-87 72-86Q60-82 61-52Q60-34 40-32H-24L-30-44H-66Q-72-58-62-62Q-58-72-70-72Z',
        inked('#8a5629', 2),
      ],
      ['M-69-20Q0 0 67-20M-60-6Q0 6 56-6', line(0.9)],
      [round(77, -78, 2.6), inked(CREAM, 1)],
      [rounds([-48, -10, 28], -25, 9), inked(GOLD, 1.4)],
      [rounds([-29, 9, 47], -25, 9), inked('#4f9c94', 1.4)],
      [rounds([-48, -29, -10, 9, 28, 47], -25, 2.2), { fill: INK }],
    ],
  },
  duck: {
    rig: [
      ['M14-118Q52-96 50-58H14Z', inked(CREAM)],
      ['M6-112Q-8-84-26-58H6Z', inked('#9fd0d6')],
      [round(27, -72, 4) + round(25, -94, 3) + round(39, -80, 3), { fill: RED }],
    ],
    hull: [
      ['M-78-54Q-68-42-34-44Q-10-26 30-30Q50-44 68-34Q80-8 54 4H-48Q-78-12-78-54Z', inked('#f7cf3a', 2)],
      [round(66, -52, 19), inked('#f7cf3a', 2)],
      ['M78-54Q88-52 95-55Q96-46 88-45Q92-38 76-41Q72-48 78-54Z', inked('#ef7a24', 1.5)],
      [round(71, -59, 4.6, 5.4), inked('#ffffff', 1.2)],
      [round(72.5, -59, 2.4), { fill: INK }],
      [round(63, -47, 4, 2.6), { fill: '#f2a057' }],
      ['M-44-28Q-8-18 16-22Q28-10 8-4Q-22 0-32-12L-26-13Q-40-16-44-28Z', inked('#eab424', 1.5)],
      ['M53-60q3-7 10-8', line(2.4, '#fffaea')],
    ],
  },
  'ghost-ship': {
    rig: [
      ['M10-122L92-58M10-112L-24-30', line(0.9)],
      ['M36-101Q68-84 86-60L76-63 72-56 65-62 58-56Q56-78 36-101Z', inked('#2d2a3a')],
      ['M-18-116H38Q54-82 42-46L34-56 27-47 19-58 10-48 2-58-8-46-12-55-22-47Q-6-82-18-116Z', inked('#2d2a3a')],
      ['M-22-116H42', line(3)],
      ['M2-80L32-66M32-80L2-66', line(3.4, '#c8ffe0')],
      ['M5-92a12 12 0 1 1 24 0l-5 4v6H10v-6Z', { fill: '#c8ffe0' }],
      [rounds([12, 22], -95, 3.2), { fill: '#2d2a3a' }],
    ],
    hull: [
      ['M62-40L93-58', line(3.4)],
      ['M-76-44H-30L-26-30Q10-24 44-32L72-44Q66-12 46 4H-56Q-72-14-76-44Z', inked('#33504f', 2)],
      ['M-70-22Q-10-8 30-16', line(1.4, '#7dffbe')],
      ['M66-27L34-14Q40-2 52-3Z', { fill: INK }],
      ['M66-27l-3 9-4-6-3 8-4-5-4 8-4-5-4 6-6-2Z', { fill: CREAM }],
      [
        'M44-27l12-6q-1 8-12 6Z' + rounds([-22, -4, 14], -20, 3.2) + 'M-66-39h7v8h-7ZM-54-39h7v8h-7ZM-42-39h7v8h-7Z',
        inked('#7dffbe', 1),
      ],
    ],
  },
};
