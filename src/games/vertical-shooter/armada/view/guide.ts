import { times } from '../../../../runtime/drawing';
import { stamp, zoomed } from '../../../../runtime/sprites';
import type { Legend } from '../../../contract';
import { inPorthole } from '../../view/guide';
import type { words } from '../words';
import { drawBoss } from './bosses';
import { hullOf } from './hulls';
import { salvageSprite, shotSprite } from './ordnance';
import { drawCharge, drawFittedShip, drawGoldRing } from './ship';

export const legend: Legend<typeof words> = {
  closeIn: inPorthole((ctx, clock, pose) => {
    drawGoldRing(ctx, 60, 55, 52, clock);
    drawFittedShip(ctx, 50, 60, 0, clock, []);
    stamp(ctx, hullOf('drone', pose), 104, 30);
    ([2, 1, 0] as const).forEach((grade, i) => stamp(ctx, salvageSprite(grade), 98 + i * 54, 72));
  }),
  wholeFormations: inPorthole((ctx, _clock, pose) =>
    times(5, (i) => stamp(ctx, hullOf('drone', pose), 32 + i * 44, 76 - Math.abs(i - 2) * 22)),
  ),
  theNova: inPorthole((ctx, clock) => {
    drawFittedShip(ctx, 120, 55, 0, clock, []);
    drawCharge(ctx, 120, 55, 0.3 + (clock % 200) / 200);
    for (const x of [88, 150]) stamp(ctx, shotSprite(0), x, 14 + ((clock + x) % 82));
  }),
  rocksMines: inPorthole((ctx, _clock, pose) =>
    (['rock', 'mine', 'lancer', 'spinner'] as const).forEach((kind, i) =>
      stamp(ctx, hullOf(kind, kind === 'rock' ? 0 : pose), 36 + i * 57, 55),
    ),
  ),
  bosses: inPorthole((ctx) => zoomed(ctx, 120, 48, 0.48, () => drawBoss(ctx, 'crusher'))),
  parts: inPorthole((ctx, clock) =>
    [[], ['wings', 'lance'], ['wings', 'lance', 'vanes', 'plating', 'refinery']].forEach((ids, i) =>
      drawFittedShip(ctx, 40 + i * 76, 55, 0, clock, ids),
    ),
  ),
};
