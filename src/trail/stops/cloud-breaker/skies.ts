import { ballAt, head } from '../../../games/cloud-breaker/rally';
import { puff } from '../../../games/cloud-breaker/seasons/dealing';
import type { SeasonsState } from '../../../games/cloud-breaker/seasons/state';
import { CLOUD, LEAF_Y, MIDDLE_X, NEVER, type GardenState } from '../../../games/cloud-breaker/state';
import { SEED_POINTS } from '../../../games/cloud-breaker/seeds';
import type { Emit } from '../../../sim/rules';
import { sin } from '../../../sim/maths';
import type { Difficulty } from '../../../sim/tuning';

/** The marks of a picture that has a word for each row, and `.` for a gap. */
const marksIn = (picture: string) =>
  picture
    .split(' ')
    .flatMap((row, down) => row.split('').map((mark, across) => ({ mark, across, down, rowLength: row.length })))
    .filter(({ mark }) => mark !== '.');

/** A level of centred rows from a height down. */
export const sky = (topY: number, picture: string) => ({
  version: 1,
  clouds: marksIn(picture).map(({ across, down, rowLength }) => ({
    x: MIDDLE_X + (across - rowLength / 2) * CLOUD.width,
    y: topY + down * 50,
    kind: 'fair',
  })),
});

const SEED_GAPS_PX = { gentle: 210, easy: 170, normal: 121, hard: 108 };

/** No ball, and seeds that swing ever more sharply from side to side. */
export function seedShower(state: GardenState, difficulty: Difficulty): void {
  state.balls = [];
  state.seeds = Array.from({ length: 60 }, (_, i) => ({
    kind: 'sticky',
    x: Math.round(MIDDLE_X + 195 * sin(1.2 + i * (0.7 + i / 90))),
    y: 420 - i * SEED_GAPS_PX[difficulty],
  }));
}

/** What each scoop adds to the pile, which leaves ever less of a fall to see. */
export const SCOOP_PX = 6;

export const scoopsOn = ({ score }: GardenState): number => score / SEED_POINTS;

/** A cat that strolls at first, and is then ever more often in two minds. */
export const catX = (tick: number): number =>
  MIDDLE_X + 140 * sin(tick / 95 + (tick * tick) / 260_000) + Math.min(55, tick / 30) * sin(tick / 31);

export const isCatDry = ({ tick, leaf }: GardenState): boolean => Math.abs(catX(tick) - leaf.x) < leaf.width / 2;

/** Twice a second it is counted, if it is dry. */
export function soakCat(state: GardenState, _: Difficulty, emit: Emit): void {
  if (state.tick % 30 === 29 && isCatDry(state)) emit({ type: 'dry', x: catX(state.tick), y: LEAF_Y });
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

/** Small clouds in rows of nine. */
export const puffs =
  (picture: string) =>
  (state: SeasonsState): void => {
    state.puffs = marksIn(picture).map(({ mark, across, down }) =>
      puff('fair', MIDDLE_X + (across - 4) * 46, 150 + down * 42, mark === '#', NEVER),
    );
  };

/** Ice that takes a giant ladybird three blows. */
export function glacier(state: SeasonsState): void {
  puffs(Array.from({ length: 8 }, () => 'ooooooooo').join(' '))(state);
  for (const each of state.puffs) Object.assign(each, { kind: 'ice', hitsLeft: 6 });
}
