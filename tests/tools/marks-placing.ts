// The rules under "Marks" in docs/balance.md. A run's worth is its score or its speed, so more is always better.
import { playBot } from '../../src/sim/bots';
import { resultOf } from '../../src/sim/run';
import { TRIAL_TICKS } from '../../src/sim/trial';
import { median, setupFor } from './games';

const SEEDS = 15;
const MOST_ROUNDS = 80;
const [LEAST_STEP, MOST_STEP] = [1.05, 3];
/** A run this near to where a mark should stand will do. */
const NEAR = 1.03;
/** Hands slower than anybody's, in bits a second, for marks that must stay easier than the beginner plays. */
const SLOW_HANDS = [1.8, 1.5, 1.25, 1, 0.85, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2];
const BOTS = ['beginner', 'novice', 'casual', 'expert'];

// Each medal's bot, and how far up that bot's runs it stands.
// prettier-ignore
const LADDERS = {
  lower: [['beginner', 0.5], ['novice', 0.5], ['casual', 0.5], ['expert', 0.5]],
  upper: [['novice', 0.5], ['casual', 0.5], ['expert', 0.5], ['expert', 0.9]],
};

const worthOf = ({ rankBy }, value) => (rankBy === 'time' ? 1 / value : value);

function play({ game, mode, difficulty }, run) {
  const result = resultOf(playBot(game, setupFor(game, mode.id, difficulty, run.seed), run.bot, TRIAL_TICKS).run);
  const won = result.outcome === 'won';
  const value = mode.rankBy === 'score' ? result.score : won ? result.ticks : Infinity;
  return { run, value, worth: Math.max(0, worthOf(mode, value)), won, ticks: result.ticks };
}

/** What the runs of a board's marks come to today. */
export const markRunsOf = (board, marks) => marks.map(({ run }) => play(board, run).value);

/** Where the four should stand, from the bots' runs and the most that each may be worth. */
function aim(board, runs, caps) {
  const ranked = Object.values(runs).flat();
  const least = (some) => Math.min(...some.map(({ worth }) => worth || Infinity));
  const ladder = LADDERS[['gentle', 'easy'].includes(board.difficulty) ? 'lower' : 'upper'];
  const aims = ladder.map(([bot, share], i) => {
    const { worth } = runs[bot].toSorted((a, b) => a.worth - b.worth)[Math.round((SEEDS - 1) * share)];
    return Math.min(worth || least(ranked), caps[i]);
  });
  // To close the gaps, bronze goes up, which is only a little below Hard, and the tide mark comes down.
  aims[0] = Math.min(
    Math.max(aims[0], aims[3] / MOST_STEP ** 3),
    board.difficulty === 'hard' ? Infinity : 2 * aims[0],
    caps[0],
  );
  if (board.difficulty === 'gentle') aims[0] = Math.min(aims[0], least(ranked.filter(({ won }) => won)));
  // Where bronze may not rise, gaps are better than a tide mark that is easier than gold's own bot.
  aims[3] = Math.min(aims[3], Math.max(aims[0] * MOST_STEP ** 3, aims[0] === caps[0] ? aims[2] : 0));
  const step = Math.max(MOST_STEP, (aims[3] / aims[0]) ** (1 / 3));
  for (const i of [1, 2]) aims[i] = Math.min(Math.max(aims[i], aims[3] / step ** (3 - i)), aims[i - 1] * step, caps[i]);
  for (const i of [2, 1, 0]) aims[i] = Math.min(aims[i], aims[i + 1] / LEAST_STEP);
  return aims;
}

/** More runs to choose from, with other seeds, slower hands and longer pauses. */
function moreRuns(board, round) {
  const handBitsPerSecond = SLOW_HANDS[round % SLOW_HANDS.length];
  const hesitant = { like: 'expert', attentionTicks: 60, lapseTicks: Math.round(40 / handBitsPerSecond) };
  const bots = [...BOTS, hesitant, ...['beginner', 'expert'].map((like) => ({ like, handBitsPerSecond }))];
  const waitTicks = 80 * (round - 2 * SLOW_HANDS.length);
  if (waitTicks > 0 && board.mode.rankBy === 'time') bots.push({ like: 'expert', waitTicks });
  return bots.map((bot) => play(board, { bot, seed: `mark ${SEEDS + round}` }));
}

/** The four runs that stand nearest to the aims. A step that is too small or too large counts against them. */
function choose(pool, aims, caps) {
  const gap = (a, b) => Math.abs(Math.log(a / b));
  // Only marks that may not get harder are ever left too far apart.
  const wideCost = caps[0] === Infinity ? Infinity : 0.5;
  const stepCost = (step) => 4 * Math.max(0, Math.log(LEAST_STEP / step)) + (step > MOST_STEP ? wideCost : 0);
  let ladders = [{ cost: 0, runs: [] }];
  for (const [i, wanted] of aims.entries()) {
    const below = ladders;
    ladders = pool
      .filter(({ worth }) => worth > 0 && worth <= caps[i])
      .flatMap((run) =>
        below
          .filter(({ runs }) => i === 0 || runs[i - 1].worth < run.worth)
          .map(({ cost, runs }) => ({
            cost: cost + gap(run.worth, wanted) + (i > 0 ? stepCost(run.worth / runs[i - 1].worth) : 0),
            runs: [...runs, run],
          }))
          .toSorted((a, b) => a.cost - b.cost)
          .slice(0, 1),
      );
  }
  return ladders.toSorted((a, b) => a.cost - b.cost)[0];
}

/** A board's entry in `marks.json`. `before` are the values that its marks have had. */
export function placeMarks(board, before) {
  const caps = [0, 1, 2, 3].map((i) => (i in before ? worthOf(board.mode, before[i]) : Infinity));
  const runs = Object.fromEntries(
    BOTS.map((bot) => [bot, Array.from({ length: SEEDS }, (_, i) => play(board, { bot, seed: `mark ${i}` }))]),
  );
  const [aims, pool] = [aim(board, runs, caps), Object.values(runs).flat()];
  let best = choose(pool, aims, caps);
  for (
    let round = 0;
    round < (best?.cost < 1 ? SLOW_HANDS.length : MOST_ROUNDS) && !(best?.cost < 4 * Math.log(NEAR));
    round++
  ) {
    pool.push(...moreRuns(board, round));
    best = choose(pool, aims, caps);
  }
  if (!best) throw new Error(`No four runs of ${board.mode.id} on ${board.difficulty} are easy enough for its marks.`);
  return {
    marks: best.runs.map(({ value, run }) => ({ value, run })),
    beginner: {
      winShare: Number((runs.beginner.filter(({ won }) => won).length / SEEDS).toFixed(2)),
      seconds: Math.round(median(runs.beginner.map(({ ticks }) => ticks)) / 60),
    },
  };
}
