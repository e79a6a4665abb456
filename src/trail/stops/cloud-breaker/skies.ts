import { ballAt, head } from '../../../games/cloud-breaker/rally';
import { puff } from '../../../games/cloud-breaker/seasons/dealing';
import type { SeasonsState } from '../../../games/cloud-breaker/seasons/state';
import { CLOUD, LEAF_Y, MIDDLE_X, NEVER, type GardenState } from '../../../games/cloud-breaker/state';
import { sin } from '../../../sim/maths';

/** A level of centred rows from a height down, a word each: `o` is a cloud, and `.` a gap. */
export const sky = (topY: number, picture: string) => ({
  version: 1,
  clouds: picture.split(' ').flatMap((row, down) =>
    row.split('').flatMap((mark, i) =>
      mark === 'o' ? { x: MIDDLE_X + (i - row.length / 2) * CLOUD.width, y: topY + down * 50, kind: 'fair' } : [],
    ),
  ),
});

/** No ball, and seeds that fall from side to side, ever closer behind one another. */
export function seedShower(state: GardenState): void {
  state.balls = [];
  state.seeds = Array.from({ length: 40 }, (_, i) => ({
    kind: 'sticky',
    x: Math.round(MIDDLE_X + (i % 2 ? 1 : -1) * (140 + 50 * sin(i * 1.7))),
    y: 420 - i * (190 - 2 * i),
  }));
}

/** More balls, already on their way up. */
export function juggling(state: GardenState): void {
  for (const [i, x] of [110, 370, 180, 300].entries()) {
    const y = LEAF_Y - 90 - 70 * i;
    const ball = { ...ballAt(x, null), y, fromY: y };
    head(ball, i % 2 ? -1 : 1, 4);
    state.balls.push(ball);
  }
}

/** Small clouds in rows of nine, a word each. */
export const puffs =
  (picture: string, kind: 'fair' | 'rain' = 'fair') =>
  (state: SeasonsState): void => {
    state.puffs = picture
      .split(' ')
      .flatMap((row, down) =>
        row.split('').flatMap((mark, i) => (mark === '.' ? [] : puff(kind, MIDDLE_X + (i - 4) * 46, 150 + down * 42, mark === '#', NEVER))),
      );
  };
