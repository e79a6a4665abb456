// The measures of an encore: see docs/balance.md.
import { createBot } from '../../src/sim/bots';
import { IDLE } from '../../src/sim/input';
import { findOffer, FINISH, pickByPlan, pickInput } from '../../src/sim/offers';
import { createRandom, randomInt } from '../../src/sim/random';
import { questionOf, startRun, stepRun } from '../../src/sim/run';
import { TICKS_PER_SECOND } from '../../src/sim/ticks';
import { TRIAL_TICKS } from '../../src/sim/trial';
import { currentPreset, isInPlay } from '../../src/sim/tuning';
import { createMasher } from '../contract/inputs';
import { median, setupFor } from './games';
import { winsByRewinding } from './rewinding';

/** The best tenth of this many times the seeds is enough runs for a share of 3% to mean something. */
const RANDOM_RUNS_A_SEED = 3;

const share = (runs, holds) => runs.filter(holds).length / runs.length;
const wins = (runs) => share(runs, (run) => run.won);
const scoreOf = (runs) => median(runs.map((run) => run.score));
const secondsOf = (runs, key = 'ticks') => median(runs.map((run) => run[key])) / TICKS_PER_SECOND;
const mostSeconds = (runs, key) => Math.max(...runs.map((run) => run[key])) / TICKS_PER_SECOND;
const percent = (value) => `${Number((value * 100).toFixed(1))}%`;
const times = (value) => `${value.toFixed(2)} ×`;
const seconds = (value) => `${Number(value.toFixed(1))} s`;
const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([k, v]) => [k, change(v)]));

/** Not those that only an earlier revision deals. */
const dealtOffers = (game) =>
  game.offers.filter((offer) => !offer.instant && isInPlay(offer, currentPreset(game.tuning, 'normal')));

export function randomPicker(seed) {
  const random = createRandom(seed, 'random picks');
  return ({ choices }) => pickInput(randomInt(random, 0, choices.length - 1));
}

/** The median share of its stages that a run has in common with the next. */
export const sharedStages = (plans) =>
  median(plans.slice(1).map((plan, i) => share(plan, (row) => plans[i].includes(row))));

/** One run to its end, which is Finish after the finale. */
function playOne(game, setup, strategies, decide, pick) {
  const run = startRun(game, setup);
  const { state } = run;
  const seen = { firstReward: Infinity, deals: 0, shown: new Set(), idleTicks: 0, waitTicks: 0, picks: [] };
  let [idle, waiting] = [0, 0];
  while (!state.outcome && run.ticks < TRIAL_TICKS) {
    const question = questionOf(state);
    if (question) {
      const finishes = question.choices.some(({ id }) => id === FINISH.id);
      const before = { ...state.offers.held };
      stepRun(run, finishes ? pickByPlan(question, [FINISH.id]) : pick(question, state));
      seen.picks.push(...Object.keys(state.offers.held).filter((id) => state.offers.held[id] !== before[id]));
      const dealt = question.choices.filter(({ id }) => !findOffer(game.offers, id).instant);
      for (const { id } of dealt) seen.shown.add(id);
      seen.deals += Number(dealt.length > 0);
      idle = 0;
      continue;
    }
    stepRun(run, decide(state));
    if (state.score > 0) seen.firstReward = Math.min(seen.firstReward, run.ticks);
    idle = strategies.busy(state) ? 0 : idle + 1;
    waiting = strategies.waitsForLast?.(state) ? waiting + 1 : 0;
    seen.idleTicks = Math.max(seen.idleTicks, idle);
    seen.waitTicks = Math.max(seen.waitTicks, waiting);
  }
  const { outcome, score } = state;
  const mistakes = strategies.mistakes?.(state) ?? 0;
  return {
    ...seen,
    won: outcome === 'won',
    ended: outcome !== null,
    score,
    ticks: run.ticks,
    mistakes,
    plan: state.plan,
    setup,
  };
}

function playAll(game, mode, strategies, seeds) {
  const botPicker = () => (_, state) => game.bot(state);
  const play = (player, picker = botPicker, count = seeds) =>
    Array.from({ length: count }, (_, i) => {
      const seed = `trial ${i}`;
      return playOne(game, setupFor(game, mode, 'normal', seed), strategies, player(seed), picker(seed));
    });
  const limited =
    (bot, level = 'expert') =>
    (seed) =>
      createBot({ ...game, bot }, level, seed);
  const expert = limited(game.bot);
  return {
    beginner: play(limited(game.bot, 'beginner')),
    novice: play(limited(game.bot, 'novice')),
    casual: play(limited(game.bot, 'casual')),
    expert: play(expert),
    never: play(limited(strategies.neverBets)),
    all: play(limited(strategies.allBets)),
    flawless: play(() => strategies.neverBets),
    random: play(expert, randomPicker, seeds * RANDOM_RUNS_A_SEED),
    plans: mapValues(strategies.plans, (plan) => play(expert, () => (question) => pickByPlan(question, plan))),
    lazy: {
      ...mapValues(strategies.lazy, (bot) => play(limited(bot))),
      idling: play(() => () => IDLE),
      mashing: play((seed) => createMasher(seed, game.field)),
    },
  };
}

function judge(game, { beginner, novice, casual, expert, never, all, flawless, random, plans, lazy }, strategies) {
  const rows = [];
  const add = (measure, target, figure, met) => rows.push({ cells: [measure, target, figure], met });
  const atLeast = (measure, what, value, least, show) =>
    add(measure, `${what}: at least ${show(least)}`, show(value), value >= least);
  const atMost = (measure, what, value, most, show) =>
    add(measure, `${what}: at most ${show(most)}`, show(value), value <= most);
  const within = (measure, what, value, least, most, show) =>
    add(measure, `${what}: ${show(least)} to ${show(most)}`, show(value), value >= least && value <= most);
  const skilled = [...novice, ...casual, ...expert];
  const best = scoreOf(expert);

  within('Skill shows', 'Expert to casual', best / scoreOf(casual), 1.4, 3, times);
  within('Skill shows', 'Casual to novice', scoreOf(casual) / scoreOf(novice), 1.4, 3, times);
  within('Skill shows', 'Novice to beginner', scoreOf(novice) / scoreOf(beginner), 1.4, 3, times);
  const beats = share(expert, (run, i) => run.score > casual[i].score);
  atLeast('Luck does not decide', 'Expert beats casual on a seed', beats, 0.8, percent);
  const ties = Math.max(...expert.map(({ score }) => expert.filter((run) => run.score === score).length));
  atMost('No ceiling', 'Expert runs that share a score', ties > 1 ? ties / expert.length : 0, 0.02, percent);

  atLeast('Bets pay', 'Expert to never betting', best / scoreOf(never), 1.5, times);
  const meanSeconds = (runs) => runs.reduce((sum, run) => sum + run.ticks, 0) / runs.length / TICKS_PER_SECOND;
  const fate = (runs) => `${percent(wins(runs))} won in a mean ${seconds(meanSeconds(runs))}`;
  add('Bets pay', 'Taking every bet loses sooner', `${fate(all)}, against ${fate(expert)}`, wins(all) < wins(expert));

  const planScores = Object.values(plans)
    .map(scoreOf)
    .toSorted((a, b) => b - a);
  atLeast('Choices matter', 'Best plan to random picks', planScores[0] / scoreOf(random), 1.2, times);
  atLeast('Choices matter', 'Third plan to the best', (planScores[2] ?? 0) / planScores[0], 0.75, percent);

  for (const [name, runs] of Object.entries(lazy)) {
    const figure = `${percent(scoreOf(runs) / best)}, wins ${percent(wins(runs))}`;
    const met = scoreOf(runs) < 0.4 * best && wins(runs) <= 0.1;
    add('No lazy way', `“${name}”: under 40% of the expert, wins at most 10%`, figure, met);
  }

  const [first, third] = [1, 3].map((count) => share(novice, (run) => run.deals >= count));
  atLeast('A fair start', 'Novice reaches the first offer', first, 0.9, percent);
  atLeast('A fair start', 'Novice reaches the third offer', third, 0.5, percent);
  atMost('A fair start', 'Novice’s first reward', secondsOf(novice, 'firstReward'), 10, seconds);

  within('A fair length', 'Expert wins', wins(expert), 0.6, 0.9, percent);
  const won = expert.filter((run) => run.won);
  within('A fair length', 'Expert’s median win', won.length > 0 ? secondsOf(won) : 0, 240, 480, seconds);
  within('A fair length', 'Casual wins', wins(casual), 0.15, 0.45, percent);
  const every = [skilled, never, all, random, ...Object.values(plans), ...Object.values(lazy)].flat();
  const endless = every.filter((run) => !run.ended).length;
  atMost('A fair length', 'Runs that never end', endless, 0, String);

  atMost('A readable score', 'Highest score', Math.max(...every.map((run) => run.score)), 999_999, String);
  atMost('Variety', 'Stages that two seeds share', sharedStages(expert.map((run) => run.plan)), 0.7, percent);
  const shown = median(won.map((run) => run.shown.size)) / dealtOffers(game).length;
  atMost('Variety', 'Offers that a whole run shows', shown, 0.6, percent);

  atMost('No dead time', 'Longest with nothing to do', mostSeconds(skilled, 'idleTicks'), 3, seconds);
  if (strategies.waitsForLast)
    atMost('No dead time', 'Longest wait for a last target', mostSeconds(skilled, 'waitTicks'), 5, seconds);
  // Where caution is punished, it is the bot that takes its bets that shows a way through.
  const isClean = ({ won, mistakes }) => won && mistakes === 0;
  const passed = share(
    flawless,
    (run) =>
      isClean(run) ||
      isClean(playOne(game, run.setup, strategies, game.bot, (_, state) => game.bot(state))) ||
      (strategies.detours && winsByRewinding(game, run.setup, strategies)),
  );
  atLeast(
    'Always passable',
    `Flawless bot or a search wins${strategies.mistakes ? ' unharmed' : ''}`,
    passed,
    1,
    percent,
  );
  return rows;
}

/** Duds and musts: how often each offer is among the first three picks of the best runs that picked at random. */
function judgeOffers(game, random) {
  const best = random.toSorted((a, b) => b.score - a.score).slice(0, Math.ceil(random.length / 10));
  return dealtOffers(game)
    .map(({ id, rare }) => ({ title: id, rare, value: share(best, (run) => run.picks.slice(0, 3).includes(id)) }))
    .toSorted((a, b) => b.value - a.value)
    .map(({ title, rare, value }) => ({
      cells: [title, percent(value)],
      met: (rare || value >= 0.03) && value <= 0.6,
    }));
}

export function measureEncore(game, mode, strategies, seeds) {
  const played = playAll(game, mode, strategies, seeds);
  const players = [
    ['Beginner', played.beginner],
    ['Novice', played.novice],
    ['Casual', played.casual],
    ['Expert', played.expert],
    ['Never bets', played.never],
    ['Takes every bet', played.all],
    ['Picks at random', played.random],
    ...Object.entries(played.plans).map(([name, runs]) => [`Plan: ${name}`, runs]),
    ...Object.entries(played.lazy).map(([name, runs]) => [`Lazy: ${name}`, runs]),
  ].map(([name, runs]) => [name, percent(wins(runs)), scoreOf(runs), seconds(secondsOf(runs))]);
  return { players, measures: judge(game, played, strategies), offers: judgeOffers(game, played.random) };
}
