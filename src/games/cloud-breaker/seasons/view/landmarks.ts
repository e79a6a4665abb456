import { shape } from '../../../../runtime/drawing';
import { at, type Ctx } from '../../../../runtime/sprites';
import type { SkyId } from '../calendar';

const [PALE, EDGE] = ['#ffffffa8', '#27365e59'];

/** What stands or flies over the hills in each sky, about a point on the horizon. It is pale, to hide no rain, and has an edge, to show against a pale sky. */
const LANDMARKS: Readonly<Partial<Record<SkyId, readonly [outline: string, strokePx?: number]>>> = {
  earlySpring: ['M-170 0A170 150 0 0 1 170 0M-146 0A146 128 0 0 1 146 0M-122 0A122 106 0 0 1 122 0', 16],
  lateSpring: ['M-4 0V-170H4V0ZM0-170L-110 0h8L0-156 102 0h8ZM0-170L-56 0h7L0-150 49 0h7ZM-18-176a18 18 0 0 1 36 0Z'],
  kiteDay: [
    'M-90-170l40 34-26 62-44-48ZM-76-74Q-40-40-10 0h3Q-36-44-76-74ZM80-140l34 20-8 52-42-32ZM106-68Q70-30 20 0h4Q74-28 106-68Z',
  ],
  earlySummer: ['M-60-110a60 60 0 1 1 120 0q0 36-42 72h-36q-42-36-42-72ZM-16-30h32V-8h-32Z'],
  lateSummer: ['M-150 0V-70h20v-14h14v14h20V0ZM-96 0V-46H96V0ZM96 0V-70h20v-14h14v14h20V0ZM-34-46v-64L0-164l34 54v64Z'],
  regatta: ['M-140-24H0L-22 0h-96ZM-66-32V-170L-6-32ZM-74-32V-140L-128-32ZM40-16h100L124 0H56ZM94-22V-116l42 94Z'],
  earlyAutumn: [
    'M-34 0L-18-100H18L34 0ZM0-104l-84-60 14-18ZM0-104l60-84 18 14ZM0-104l84 60-14 18ZM0-104l-60 84-18-14Z',
  ],
  lateAutumn: [
    'M-150-60l14 12 14-12M-100-90l14 12 14-12M-50-120l14 12 14-12M0-150l14 12 14-12M40-110l14 12 14-12M80-70l14 12 14-12M120-30l14 12 14-12',
    7,
  ],
  harvestMoon: ['M-110 0A112 112 0 1 1 110 0Z'],
  earlyWinter: ['M-200 0L-110-120-70-70 10-190 80-80 120-126 200 0Z'],
  lateWinter: ['M-110 0A110 100 0 0 1 110 0H30A30 40 0 0 0-30 0Z'],
  aurora: ['M-200-60Q-100-190 0-110T200-170M-200-10Q-90-130 10-60T200-110', 30],
};

export function paintLandmark(ctx: Ctx, id: SkyId, x: number, y: number): void {
  const [outline, width] = LANDMARKS[id] ?? [];
  if (!outline) return;
  at(ctx, x, y, 0, 1, () => {
    shape(ctx, outline, { stroke: EDGE, width: (width ?? 0) + 5 });
    shape(ctx, outline, width ? { stroke: PALE, width } : { fill: PALE });
  });
}
