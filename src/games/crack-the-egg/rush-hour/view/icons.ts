import { box } from '../../../../runtime/drawing';
import { round } from '../../../../runtime/outfits';
import { sprites } from '../../../../runtime/sprites';
import { CREAM, GOLD, GREEN, INK, ORANGE, RED } from '../../view/palette';
import { MACHINES, type MachineId } from '../machines';
import { egg, paintEmblem, STEEL, type Emblem } from './emblems';

const [PINK, SKY, MINT, LILAC] = ['#ffd0c4', '#bfe8ff', '#c4f5d0', '#e6cdf7'];

const ICONS: Readonly<Record<MachineId, readonly [ground: string, ...Emblem]>> = {
  flywheel: [
    PINK,
    [round(32, 32, 23), RED],
    [round(32, 32, 16), CREAM],
    ['M32 16v32M18 24l28 16M18 40l28-16'],
    [round(32, 32, 5), GOLD],
  ],
  boiler: [
    PINK,
    ['M38 6h9v14h-9Z', STEEL],
    ['M12 56V28q0-13 20-13t20 13v28Z', ORANGE],
    [round(32, 32, 9), CREAM],
    ['M32 32l5-5M12 47h40'],
  ],
  metronome: [
    MINT,
    ['M25 9h14l12 46H13Z', '#b9773a'],
    ['M27 16h10l6 28H21Z', CREAM],
    ['M32 44L48 13'],
    [round(44, 21, 4), GOLD],
  ],
  micrometer: [
    SKY,
    ['M8 18h48v10H8Z', STEEL],
    ['M8 28h8v24l-8-6ZM42 12h9v34l-9 6Z', GOLD],
    ['M22 18v5M28 18v5M34 18v5'],
    [egg(29, 45, 9), CREAM],
  ],
  net: [
    MINT,
    [egg(32, 24, 9), GOLD],
    ['M8 30q24 52 48 0Z', CREAM],
    ['M20 30l18 24M34 30l12 17M44 30L26 54M30 30L18 47'],
  ],
  thermos: [
    MINT,
    ['M44 26h8v18h-8'],
    ['M19 20h26v37H19Z', RED],
    ['M22 8h20l2 12H20Z', STEEL],
    ['M19 33h26v10H19Z', CREAM],
  ],
  arm: [
    MINT,
    ['M16 50l-3-28 8-2 5 30Z', ORANGE],
    ['M17 16l26-3 1 8-26 4Z', ORANGE],
    [round(17, 21, 6), STEEL],
    ['M38 12h13v22H38Z', STEEL],
    ['M8 49h26v8H8Z', STEEL],
    [egg(45, 49, 7), GOLD],
  ],
  incubator: [
    MINT,
    ['M12 48V30a20 20 0 0 1 40 0v18Z', '#fff'],
    ['M32 44C12 31 24 18 32 27C40 18 52 31 32 44Z', RED],
    ['M8 48h48v9H8Z', GOLD],
  ],
  till: [
    LILAC,
    ['M22 8h22v13H22Z', GREEN],
    ['M16 21h32l6 23H10Z', STEEL],
    ['M8 44h48v12H8Z', GOLD],
    ['M22 29h3M31 29h3M40 29h3M20 37h3M31 37h3M42 37h3M28 50h8'],
  ],
  valve: [
    PINK,
    ['M6 42h52v13H6Z', STEEL],
    ['M28 28h8v14h-8Z', GOLD],
    ['M16 23h32v7H16Z', RED],
    ['M20 17q-4-5 0-9M32 17q-4-5 0-9M44 17q-4-5 0-9'],
  ],
  piston: [
    SKY,
    ['M28 30h8v18h-8Z', GOLD],
    [round(32, 49, 8), GOLD],
    [round(32, 49, 2), INK],
    ['M16 8h32v24H16Z', STEEL],
    ['M16 14h32M16 20h32'],
  ],
  cam: [
    SKY,
    ['M50 10Q60 44 38 54A18 18 0 0 1 14 28Q24 12 50 10Z', '#b45fe0'],
    [round(28, 39, 7), CREAM],
    [round(28, 39, 2), INK],
  ],
  shuttle: [SKY, ['M12 17h26V9l16 13-16 13v-8H12Z', ORANGE], ['M52 38H26v-8L10 43l16 13v-8h26Z', GREEN]],
  cooker: [
    PINK,
    ['M5 34h54M40 14q-3-4 0-8'],
    ['M12 29h40v19q0 8-8 8H20q-8 0-8-8Z', GREEN],
    ['M28 14h8v8h-8Z', RED],
    ['M10 29q22-17 44 0Z', STEEL],
    ['M26 51q-2-8 6-15q8 8 6 15Z', ORANGE],
  ],
  magnet: [
    LILAC,
    ['M11 40V28a21 21 0 0 1 42 0v12H41V28a9 9 0 0 0-18 0v12Z', RED],
    ['M11 34h12v9H11ZM41 34h12v9H41Z', STEEL],
    [egg(32, 51, 7), GOLD],
  ],
  'x-ray': [
    LILAC,
    ['M9 10h46v44H9Z', '#17454f'],
    [egg(32, 36, 14), '#8ff5e0'],
    ['M24 28l5 4h6l5-4v10l-8 7-8-7Z', '#fff'],
  ],
  tunnel: [
    LILAC,
    ['M7 55V32a25 23 0 0 1 50 0v23Z', STEEL],
    ['M18 55V34a14 14 0 0 1 28 0v21Z', INK],
    [round(27, 40, 5) + round(38, 40, 5), '#fff'],
    ['M32 9v11M13 18l8 7M51 18l-8 7'],
  ],
  van: [
    LILAC,
    ['M7 18h33l16 16v13H7Z', GOLD],
    ['M36 23h3l10 11H36Z', SKY],
    ['M13 27h15M13 34h10'],
    [round(18, 48, 6) + round(45, 48, 6), STEEL],
  ],
  broom: [MINT, ['M50 8L30 34'], ['M24 30l12 8-4 18Q16 54 8 42Z', GOLD], ['M24 40l-7 9M29 43l-4 10']],
  gilder: [SKY, [egg(26, 38, 14), GOLD], ['M56 8L40 24'], ['M42 20l4 4-10 8Z', ORANGE]],
  brake: [SKY, ['M22 10h20l12 12v20L42 54H22L10 42V22Z', RED], ['M19 28h26v8H19Z', CREAM]],
  nest: [MINT, [egg(32, 30, 11), '#fff'], ['M8 34h48q-2 20-24 20T8 34Z', '#b9773a'], ['M14 40l32 8M50 40l-30 9']],
  sledge: [PINK, ['M28 26h8v31h-8Z', '#b9773a'], ['M10 9h44v20H10Z', STEEL]],
  goose: [
    LILAC,
    ['M8 34q12 6 26 2V16q0-9 9-8q6 1 4 10q-4 10 3 20q0 16-20 16T8 34Z', GOLD],
    ['M47 12l10 4-10 3Z', ORANGE],
  ],
  girder: [LILAC, ['M6 22h52v6H6ZM6 38h52v6H6Z', STEEL], ['M10 28l8 10 7-10 7 10 7-10 7 10 8-10']],
  furnace: [
    PINK,
    ['M14 54Q4 32 22 20q2 8 6 8q0-14 12-21q0 12 10 20q10 14 0 27Z', RED],
    ['M24 54q-4-12 8-20q12 8 8 20Z', GOLD],
  ],
};

const isMachine = (id: string): id is MachineId => Object.hasOwn(ICONS, id);

export const iconOf = sprites(MACHINES.length, 64, 64, (ctx, id: string) => {
  const [fill, ...emblem] = ICONS[isMachine(id) ? id : 'flywheel'];
  box(ctx, 1.5, 1.5, 61, 61, 13, { fill, stroke: INK, width: 2.5 });
  paintEmblem(ctx, emblem);
});
