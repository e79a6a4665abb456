import type { Picture } from '../../../../runtime/art';
import { shape, times } from '../../../../runtime/drawing';
import { at, stamp, type Ctx } from '../../../../runtime/sprites';
import type { Legend } from '../../../contract';
import { postcard } from '../../../legend';
import { ownBird } from '../../view/bird';
import { INK } from '../../view/paper';
import type { LandId } from '../lands';
import type { words } from '../words';
import { bubble, chickAt, hawkAt, RINGS, seed } from './cast';
import { drawPillar } from './pillars';
import { paintStill } from './scenery';
import { pennant } from './signs';
import { drawWind } from './things';

const inLand = (id: LandId, draw: (ctx: Ctx, clock: number) => void): Picture =>
  postcard(
    (ctx) => at(ctx, 0, -220, 0, 0.5, () => paintStill(ctx, id)),
    (ctx, { clock }) => draw(ctx, clock),
  );

function throughRing(ctx: Ctx, kind: keyof typeof RINGS, x: number, birdX: number): void {
  stamp(ctx, RINGS[kind].behind, x, 55);
  stamp(ctx, ownBird().flying(0), birdX, 55);
  stamp(ctx, RINGS[kind].inFront, x, 55);
}

const gliding = inLand('meadow', (ctx, clock) => {
  const x = 20 + ((clock * 1.5) % 200);
  shape(ctx, 'M20 90Q45 30 70 30L240 81', { stroke: INK, width: 1.5, dash: [3, 5] });
  times(4, (i) => void (130 + i * 28 > x && stamp(ctx, seed, 130 + i * 28, 48 + i * 8.4)));
  const y = x < 70 ? 30 + 60 * ((70 - x) / 50) ** 2 : 30 + (x - 70) * 0.3;
  stamp(ctx, ownBird().flying(x < 44 ? (x - 20) / 1.5 : 0), x, y, x < 60 ? -0.4 : 0.2);
});

const threading = inLand('coast', (ctx, clock) => {
  stamp(ctx, pennant(3), 192, 42);
  throughRing(ctx, 'ring', 90, 80 + Math.sin(clock / 30) * 24);
});

const forking = inLand('town', (ctx) => {
  drawPillar(ctx, 'town', 122, -1, 14);
  drawPillar(ctx, 'town', 122, 96, 1000);
  throughRing(ctx, 'gold', 150, 76);
});

const gathering = inLand('meadow', (ctx, clock) => {
  times(2, (i) => stamp(ctx, chickAt(clock + i * 4), 66 - i * 28, 58 + i * 6));
  stamp(ctx, ownBird().flying(clock % 24), 114, 54);
  stamp(ctx, bubble, 194, 48);
  stamp(ctx, chickAt(clock), 194, 48);
});

const soaring = inLand('canyon', (ctx, clock) => {
  drawWind(ctx, 'thermal', 10, 105, clock);
  drawWind(ctx, 'gust', 125, 105, clock);
});

const dodging = inLand('crags', (ctx, clock) => {
  shape(ctx, 'M0 74H170', { stroke: '#e8261c', width: 4 });
  stamp(ctx, hawkAt(clock), 180, 70);
  stamp(ctx, ownBird().flying(clock % 24), 60, 32, -0.3);
});

export const legend: Legend<typeof words> = {
  flapThen: gliding,
  buildMultiplier: threading,
  narrowRich: forking,
  chicksAre: gathering,
  readAir: soaring,
  hawksTake: dodging,
};
