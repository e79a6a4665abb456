import { box, disc, oval, shape } from '../../../../runtime/drawing';
import { centred, type Sprite } from '../../../../runtime/sprites';
import { CORAL, CREAM, INK, MUSTARD, star } from '../../view/paper';
import type { Hazard } from '../state';
import { hawkAt, lantern } from './cast';

// What harms has spikes or a scowl, and what pays has neither.

const SCOWL = 'M-14-9l10 6M14-9L4-3M-9 12q9-8 18 0';
const EDGE = { stroke: INK, width: 2.5 };

const STILL = {
  lantern,
  balloon: centred(80, 100, (ctx) => {
    shape(ctx, 'M-12 22l5 14M12 22L7 36', EDGE);
    box(ctx, -9, 35, 18, 11, 3, { fill: '#96602f', ...EDGE });
    shape(ctx, star(0, 0, 10, 35, 25), { fill: CREAM, ...EDGE });
    disc(ctx, 0, 0, 27, { fill: '#8a3fb0', ...EDGE });
    oval(ctx, 0, 0, 12, 26, { fill: '#c77be0' });
    shape(ctx, SCOWL, { stroke: INK, width: 3.5 });
  }),
  sail: centred(76, 76, (ctx) => {
    shape(ctx, star(0, 0, 8, 34, 22), { fill: '#e8261c', ...EDGE });
    disc(ctx, 0, 0, 19, { fill: CREAM, ...EDGE });
    shape(ctx, 'M-19 0H19M0-19V19M-13-13 13 13M13-13-13 13', { stroke: '#96602f', width: 2.5 });
  }),
  stone: centred(110, 110, (ctx) => {
    shape(ctx, 'M14-24 34-48M26-12 48-38M0-30 14-48', { stroke: `${CREAM}aa`, width: 4 });
    shape(ctx, 'M-12-26 13-25 27-6 22 18-2 28-24 16-28-8Z', { fill: '#8a5c4c', stroke: CREAM, width: 6 });
    shape(ctx, 'M-12-26 13-25 27-6 22 18-2 28-24 16-28-8Z', { fill: '#8a5c4c', ...EDGE });
    shape(ctx, SCOWL, { stroke: INK, width: 3.5 });
  }),
  ember: centred(120, 120, (ctx) => {
    shape(ctx, 'M-20 17Q0 34 14 52L18 36 46 56 36 26 50 30Q34 8 20-17A26 26 0 0 0-20 17Z', { fill: CORAL, ...EDGE });
    disc(ctx, 0, 0, 19, { fill: MUSTARD });
    shape(ctx, SCOWL, { stroke: INK, width: 3.5 });
  }),
  bolt: centred(150, 80, (ctx) => {
    shape(ctx, 'M16-12 44-20 40-4 72-8 34 20 38 6 16 12Z', { fill: '#ffd23f', ...EDGE });
    shape(ctx, star(0, 0, 9, 34, 20), { fill: '#ffd23f', ...EDGE });
    disc(ctx, 0, 0, 17, { fill: CREAM });
    shape(ctx, SCOWL, { stroke: INK, width: 3.5 });
  }),
};

export const hazardSprite = (kind: Hazard['kind'], clock: number): Sprite =>
  kind === 'hawk' ? hawkAt(clock) : STILL[kind];

/** Grows from the lip of a gap, pointing up. */
export const thorns = centred(64, 24, (ctx) =>
  shape(ctx, `M-28 9${'l5.600-17 5.600 17'.repeat(5)}Z`, { fill: '#b0203c', stroke: INK, width: 1.5 }),
);
