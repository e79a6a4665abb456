import { scatter, shape, times } from '../../../../runtime/drawing';
import { centredSprites, stamp, type Ctx } from '../../../../runtime/sprites';
import { round } from '../../view/paper';
import type { LandId } from '../lands';
import { FIELD } from '../state';

const FLOCK =
  'M-30 0q8-9 14 0q6-9 14 0q-8-3-14 5q-6-8-14-5ZM2-16q7-8 12 0q5-8 12 0q-7-3-12 4q-5-7-12-4ZM6 16q6-7 10 0q4-7 10 0q-6-2-10 4q-4-6-10-4Z';
const KITE = 'M0-26 14-8 0 14-14-8ZM0 14q8 8 0 12t2 12l2-1q-8-6 0-10t-2-14Z';
const BUTTERFLY = 'M0 0C-24-26-26 4-6 3C-18 16-2 18 0 4C2 18 18 16 6 3C26 4 24-26 0 0Z';
const BAT = 'M0-4 4-9 6-3Q18-14 28-2Q20-4 16 4Q10 0 0 10Q-10 0-16 4Q-20-4-28-2Q-18-14-6-3L-4-9Z';
const LEAF = 'M-16 8Q-12-14 18-10Q14 14-12 10L-20 16Z';
const AIRSHIP = 'M-26 0Q-20-13 6-12L22-6 30-14V14L22 6 6 12Q-20 13-26 0ZM-10 14H6V20H-8Z';

/** What fills each land's sky, far off and faint, so that none looks like a thing to hit. */
const DRIFTERS: Readonly<Record<LandId, readonly [outline: string, fill: string]>> = {
  meadow: [BUTTERFLY, '#fff1eab0'],
  canyon: [FLOCK, '#2f7f9080'],
  crags: [FLOCK, '#3f5f9c80'],
  coast: [KITE, '#fff3e090'],
  town: ['M-9-14H9L12 4 6 14H-6L-12 4Z', '#ffdc6b60'],
  cave: [BAT, '#2a6f8090'],
  glacier: [AIRSHIP, '#bdeaf750'],
  storm: [LEAF, '#8a94a880'],
  fair: [`${round(0, -10, 18)}M-13 3H13L4 20H-4ZM-5 23H5V31H-5Z`, '#ffffff90'],
  jungle: [LEAF, '#2f846880'],
  mills: [KITE, '#e8705080'],
  dunes: [AIRSHIP, '#b8683c50'],
  volcano: [BAT, '#1c0c1890'],
};

const drifter = centredSprites(2, 64, 84, (ctx, id: LandId) => shape(ctx, DRIFTERS[id][0], { fill: DRIFTERS[id][1] }));

export function drawDrifters(ctx: Ctx, id: LandId, travelPx: number): void {
  const lapPx = FIELD.width + 80;
  times(7, (i) => {
    const x = FIELD.width + 40 - ((i * 211 + travelPx * (0.1 + 0.12 * scatter(i + 1))) % lapPx);
    stamp(ctx, drifter(id), x, 50 + i * 56 + 12 * Math.sin(travelPx / 110 + i * 2));
  });
}
