import { disc, label, shape } from '../../../runtime/drawing';
import { sprites } from '../../../runtime/sprites';
import { ROSETTES } from '../state';
import { CORAL, CREAM, cut, font, INK, round, star, TEAL } from './paper';

const FOILS = [
  ['#b86f3c', '#eeb07c'],
  ['#98a3b8', '#e9eef6'],
  ['#e8a317', '#ffe27a'],
  ['#6fcfd6', '#f0ffff'],
] as const;

/** A paper rosette. Its number and its count of points tell it from the others, as well as its colour. */
export const rosette = sprites(ROSETTES.length, 64, 88, (ctx, rank: number) => {
  const [rim, face] = FOILS[rank] ?? FOILS[0];
  cut(ctx, 'M20 50l14 4-8 30-6-8-9 3Z', CORAL, 1);
  cut(ctx, 'M44 50l-14 4 8 30 6-8 9 3Z', TEAL, 1);
  const pleats = star(32, 38, 10 + rank * 3, 28, 22.5);
  cut(ctx, pleats, rim, 1.2);
  shape(ctx, pleats, { stroke: CREAM, width: 1.2 });
  cut(ctx, round(32, 38, 18), face, 1);
  label(ctx, `${ROSETTES[rank]}`, 32, 39, font(23), { fill: INK });
});

/** The place where a rosette not yet won would go. */
export const emptyRosette = sprites(ROSETTES.length, 64, 88, (ctx, rank: number) => {
  cut(ctx, round(32, 38, 22), CREAM, 1);
  disc(ctx, 32, 38, 18, { stroke: '#8f80a6', width: 1.3, dash: [3, 4] });
  label(ctx, `${ROSETTES[rank]}`, 32, 39, font(20), { fill: '#75658f' });
});
