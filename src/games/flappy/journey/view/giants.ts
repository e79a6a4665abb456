import { shape } from '../../../../runtime/drawing';
import { centredSprites } from '../../../../runtime/sprites';
import { CORAL, CREAM, INK, MUSTARD, round } from '../../view/paper';
import type { GiantId } from '../lands';

/** The right half of each giant's papers, from the back to the front. */
const PIECES: Readonly<Record<GiantId, readonly (readonly [outline: string, fill: string])[]>> = {
  hawkQueen: [
    ['M20-10Q90-110 224-104l-40 26 34 4-44 24 28 8-46 18 22 12-48 10 14 16-46 2 6 18-74 16Z', '#7d4630'],
    ['M36 0Q96-74 168-80Q120-20 44 28Z', '#b9784a'],
    ['M0-72Q44-70 42-10Q44 50 22 80l24 50-26-8-20 14Z', '#573022'],
    ['M0 0Q30 0 26 36Q20 64 0 72Z', '#f6e2c0'],
    ['M0-70h24l8-36-18 14-14-24ZM0-32h13L0 2Z', MUSTARD],
    ['M9-38l26-16q0 22-26 16Z', CREAM],
    [round(22, -41, 2), INK],
  ],
  monkeyKing: [
    ['M40 20Q130 40 128-50l30-4Q176 80 50 74Z', '#7a4a34'],
    [round(146, -80, 34), '#4a2c24'],
    ['M0 0h52q20 70-6 96l26 34H28L0 104Z', '#7a4a34'],
    [round(74, -34, 24), '#f0b98a'],
    [round(0, -32, 64), '#7a4a34'],
    ['M0-50Q20-78 42-54Q54-34 38-20Q56 22 0 24Z', '#f0b98a'],
    ['M0-88h34l10-36-24 14-20-24Z', MUSTARD],
    ['M0-2h26Q20 14 0 14Z', CREAM],
    [round(21, -42, 5), INK],
  ],
  mothsGallery: [
    ['M8 6Q130 0 140 60Q120 110 70 100l-8 34Q20 90 8 6Z', '#8672d6'],
    ['M8-14Q80-130 216-110Q220-10 130 14Q60 24 8 6Z', '#c9b6ff'],
    [round(140, -54, 34) + round(86, 58, 16), '#58d8c0'],
    [round(140, -54, 13), INK],
    ['M6-48Q14-110 62-124Q44-90 6-48Z', MUSTARD],
    ['M0-56Q30-50 22-10Q24 60 0 84Z', CREAM],
    [round(13, -34, 8), CORAL],
  ],
  sphinx: [
    ['M40 30L200-70l-6 40-20 6 8 26-26 6 4 26-30 4 2 24-90 20Z', '#2fa39b'],
    ['M0 30h64l10 66h24v34H0Z', '#e0a850'],
    ['M0-116Q56-116 70-70L104 34H44L0 50Z', '#2b4a9c'],
    ['M62-84l12 24H30ZM80-34l8 24H36V-34Z', MUSTARD],
    ['M0-78h44v62Q36 26 0 30Z', '#f3c77b'],
    ['M10-40q16-16 32-4-14 16-32 4ZM0 2h16L0 12Z', INK],
    ['M0 30h11v38H0ZM0-130q14 14 8 46H0Z', CORAL],
  ],
  oldThunder: [
    ['M126 50l-22 44h18l-16 42 52-58h-20l18-28Z', '#ffd23f'],
    [round(156, 14, 52) + round(96, -44, 62) + round(0, -62, 70) + round(84, 36, 58) + round(0, 30, 70), '#aab2d6'],
    ['M26-14l64-22q0 42-64 22Z', '#ffe9a0'],
    ['M18-30l80-30 4 12-80 28Z', '#3a3d59'],
    [round(58, -17, 5) + round(0, 52, 24), '#23233b'],
  ],
  dragon: [
    ['M30 0L120-128l100 46q-44 10-40 56-36-14-50 34-30-22-56 34Z', '#ff9140'],
    ['M0 10h44q20 60-14 84L0 136Z', '#c23a30'],
    ['M22-66Q60-84 56-134Q88-84 50-44Z', CREAM],
    ['M0-84l40 8 26 30-22 16-8 62L0 48Z', '#e8493b'],
    ['M12-34l34-20q0 28-34 20Z', MUSTARD],
    ['M8 46l8 22 10-30Z', CREAM],
    [round(14, 20, 3) + round(30, -38, 2), INK],
  ],
};

export const giantSprite = centredSprites(2, 470, 290, (ctx, id: GiantId) => {
  for (const [outline, fill] of PIECES[id])
    // Both halves are outlined before either is filled, which leaves no seam.
    for (const style of [
      { stroke: INK, width: 8 },
      { fill, stroke: fill },
    ])
      for (let half = 0; half < 2; half++) {
        shape(ctx, outline, style);
        ctx.scale(-1, 1);
      }
});
