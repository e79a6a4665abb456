import { times } from '../../../../stage/drawing';
import { stamp, zoomed } from '../../../../stage/sprites';
import type { Guide } from '../../../contract';
import { inPorthole } from '../../view/guide';
import { drawBoss, hullOf } from './hulls';
import { salvageSprite, shotSprite } from './ordnance';
import { drawCharge, drawFittedShip, drawGoldRing } from './ship';

export const guide: Guide = {
  goal: 'Break through five sectors to the flagship. Your ship fires by itself, and the nearer the kill, the more it pays.',
  legend: [
    {
      picture: inPorthole((ctx, clock, pose) => {
        drawGoldRing(ctx, 60, 55, 52, clock);
        drawFittedShip(ctx, 50, 60, 0, clock, []);
        stamp(ctx, hullOf('drone', pose), 104, 30);
        ([2, 1, 0] as const).forEach((grade, i) => stamp(ctx, salvageSprite(grade), 98 + i * 54, 72));
      }),
      title: 'Close in',
      text: 'A kill inside your dotted ring pays five times, and drops gold. Further off it drops silver, and then scrap.',
    },
    {
      picture: inPorthole((ctx, _clock, pose) =>
        times(5, (i) => stamp(ctx, hullOf('drone', pose), 32 + i * 44, 76 - Math.abs(i - 2) * 22)),
      ),
      title: 'Whole formations',
      text: 'Destroy every ship for double, and one more on the multiplier. An escape takes one off, and a hit halves it.',
    },
    {
      picture: inPorthole((ctx, clock) => {
        drawFittedShip(ctx, 120, 55, 0, clock, []);
        drawCharge(ctx, 120, 55, 0.3 + (clock % 200) / 200);
        for (const x of [88, 150]) stamp(ctx, shotSprite(0), x, 14 + ((clock + x) % 82));
      }),
      title: 'The nova',
      text: 'Brush past shots to charge it. It turns every shot to salvage, so it pays to wait for a full sky.',
    },
    {
      picture: inPorthole((ctx, _clock, pose) =>
        (['rock', 'mine', 'lancer', 'spinner'] as const).forEach((kind, i) =>
          stamp(ctx, hullOf(kind, kind === 'rock' ? 0 : pose), 36 + i * 57, 55),
        ),
      ),
      title: 'Rocks, mines, lancers, spinners',
      text: 'Each sector brings one. A gun glows before it fires, and a dotted line warns of a beam.',
    },
    {
      picture: inPorthole((ctx) => zoomed(ctx, 120, 48, 0.48, () => drawBoss(ctx, 1))),
      title: 'Bosses',
      text: 'Turrets shield the core. Shoot them all off first for double, but the core fires faster for each one lost.',
    },
    {
      picture: inPorthole((ctx, clock) =>
        [[], ['wings', 'lance'], ['wings', 'lance', 'vanes', 'plating', 'refinery']].forEach((ids, i) =>
          drawFittedShip(ctx, 40 + i * 76, 55, 0, clock, ids),
        ),
      ),
      title: 'Parts',
      text: 'Pick one after each stage. It lasts for the whole run.',
    },
  ],
  tips: [
    'Only the white dot at the middle of your ship can be hit.',
    'Each boss that you destroy repairs one point of hull, or two if its turrets went first.',
  ],
};
