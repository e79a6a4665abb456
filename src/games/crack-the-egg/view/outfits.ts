import { round, type Shapes } from '../../../runtime/outfits';

export interface Outfit {
  /** What cracks the eggs: upright, with the middle of its head at the origin and its grip 56 below. */
  tool: Shapes;
  /** What the chicks hatch in, about the middle of an egg's box. */
  hat: Shapes;
}

const [INK, GOLD, RED] = ['#34104a', '#ffc61f', '#e03a3e'];
const inked = (fill: string) => ({ fill, stroke: INK, width: 2.5 });
const line = (stroke: string, width: number) => ({ stroke, width });
const SHAFT = 'M-4 8H4V54a4 4 0 0 1-8 0Z';

export const outfits: Record<string, Outfit> = {
  squeaky: {
    tool: [
      [SHAFT, inked('#3ddc6b')],
      ['M-26-14l4 2 4-2 4 2 4-2H10l4 2 4-2 4 2 4-2V14l-4-2-4 2-4-2-4 2H-10l-4-2-4 2-4-2-4 2Z', inked('#ff5c8a')],
      ['M-18-12V12M18-12V12', line('#b81f5c', 2)],
      ['M-10-16H10V16H-10Z', inked(GOLD)],
      [round(0, 0, 4), { fill: '#ffffff' }],
    ],
    hat: [
      ['M-15-30L3-58 17-30Q0-24-15-30Z', inked('#ff5c8a')],
      ['M-7-38L9-43M-5-30L13-36', line('#ffffff', 3)],
      [round(3, -57, 5), inked('#3ddc6b')],
    ],
  },
  pan: {
    tool: [
      [SHAFT, inked(RED)],
      [round(0, 0, 24), inked('#8d93ad')],
      [round(0, 0, 18), { fill: '#3c3a55' }],
      ['M-12-4Q-10-14 1-12Q14-12 12 0Q14 12 1 11Q-14 13-12-4Z', { fill: '#ffffff' }],
      [round(0, 0, 5.5), { fill: GOLD }],
    ],
    hat: [
      ['M-15-38C-30-44-22-60-10-55C-6-65 8-65 11-55C24-60 30-44 15-38V-28Q0-25-15-28Z', inked('#ffffff')],
      ['M-14-36Q0-33 14-36M-6-40l-1-7M6-40l1-7', line('#b9b0cc', 2)],
    ],
  },
  thunder: {
    tool: [
      [SHAFT, inked('#a8642a')],
      ['M-3 26l6 4M-3 34l6 4M-3 42l6 4', line(GOLD, 2)],
      ['M-22-16H22L27-11V11L22 16H-22L-27 11V-11Z', inked('#c9d6ee')],
      ['M-19-15V15M19-15V15', line('#7686b3', 2.5)],
      ['M4-13L-8 2H-1L-4 13 8-3H1Z', { fill: GOLD, stroke: INK, width: 1.5 }],
    ],
    hat: [
      ['M-20-29Q-40-34-33-57Q-29-42-15-41ZM20-29Q40-34 33-57Q29-42 15-41Z', inked('#fff8e7')],
      ['M-22-28Q-20-49 0-49T22-28Z', inked('#c9d6ee')],
      ['M-24-32H24V-25H-24ZM-3-50H3V-32H-3Z', inked(GOLD)],
    ],
  },
};
