// Adds golden runs for whatever none reaches yet, and never changes one that exists: npm run golden -- [game…]
// For stops of the Trail alone: npm run golden -- trail [game or stop…]
import { toBase64 } from '../../src/formats/base64';
import { createBot } from '../../src/sim/bots';
import { Pointer } from '../../src/sim/input';
import { pickByPlan } from '../../src/sim/offers';
import { createRecorder } from '../../src/sim/replay';
import { resultOf } from '../../src/sim/run';
import { currentPreset, labelTuning, tuningProblem, withKnobs } from '../../src/sim/tuning';
import { createMasher } from '../contract/inputs';
import { loadAll } from '../tools/games';
import { loadStops } from '../tools/stops';
import { presetName, presetSetups, twistTunings, wantedOf, watchReplay, watchRun } from './coverage';
import { recordStops } from './stops';
import { readGolden, writeGolden } from './store';

// The expert reaches late levels and bosses; the others lose, and on Easy a burst of mashing covers every device.
const PLAYERS = {
  gentle: { level: 'beginner', maxTicks: 2400 },
  easy: { level: 'casual', maxTicks: 2400, mashes: true },
  normal: { level: 'expert', maxTicks: 36_000 },
  hard: { level: 'novice', maxTicks: 3600 },
  custom: { level: 'expert', maxTicks: 2400 },
};
const TOUR_TICKS = 150_000;
const TOUR_SEEDS = 3;
const MOST_TOURS = 10;

function play(game, setup, player, maxTicks) {
  const [watch, recorder] = [watchRun(game, setup), createRecorder()];
  while (!watch.run.state.outcome && watch.run.ticks < maxTicks) watch.step(recorder.record(player(watch)));
  return { reached: watch.reached, setup, result: resultOf(watch.run), replay: toBase64(recorder.bytes()) };
}

function playPreset(game, setup) {
  const { level, maxTicks, mashes } = PLAYERS[labelTuning(game.tuning, setup.mode, setup.tuning).difficulty];
  const [bot, masher] = [createBot(game, level, setup.seed), createMasher(setup.seed, game.field)];
  return play(game, setup, ({ run }) => (mashes && run.ticks % 600 > 540 ? masher() : bot(run.state)), maxTicks);
}

/** Gentle with every knob at its kindest and with laps, on which a bot lasts long enough to be offered the top ranks. */
function kindest({ tuning: sheet }, mode) {
  const [gentle, normal] = [currentPreset(sheet, 'gentle'), currentPreset(sheet, 'normal')];
  return Object.entries(sheet.knobs).reduce(
    (tuning, [id, { min, max }]) => {
      const kinder = { ...tuning, [id]: gentle[id] > normal[id] ? max : min };
      return gentle[id] === normal[id] || tuningProblem(sheet, mode, kinder) ? tuning : kinder;
    },
    withKnobs(sheet, gentle, sheet.knobs.laps ? { laps: 1 } : {}),
  );
}

/** Picks what is missing. Its hand moves on every fourth tick, which keeps a replay small. */
function tourist(game, missing) {
  let last;
  return ({ run: { state, ticks }, reached, question }) => {
    const wanted = missing.filter((name) => !reached.has(name));
    if (question()) {
      const offers = wanted.filter((name) => name.startsWith('offer ')).map((name) => name.split(' ')[1]);
      const plan = offers.filter((id) => id !== 'finish' && id !== 'go-on');
      return pickByPlan(question(), [...plan, wanted.join() === 'offer finish 1' ? 'finish' : 'go-on']);
    }
    const input = game.bot(state);
    if (last && ticks % 4 !== 0 && !input.pressed && input.pointer === Pointer.place)
      return { ...last, held: input.held };
    last = { ...input, pressed: 0 };
    return input;
  };
}

/** Of a few runs, the one that reaches the most that is missing, ended as soon as it has. */
function playTour(game, mode, missing, number) {
  const tours = Array.from({ length: TOUR_SEEDS }, (_, i) => {
    const setup = { mode, seed: `tour ${number}.${i}`, tuning: kindest(game, mode) };
    const { reached } = play(game, setup, tourist(game, missing), TOUR_TICKS);
    const ticks = missing.filter((name) => reached.has(name)).map((name) => reached.get(name));
    return { setup, gain: ticks.length, ticks: Math.max(...ticks) };
  });
  const [best] = tours.toSorted((a, b) => b.gain - a.gain || a.ticks - b.ticks);
  return best.gain > 0 && play(game, best.setup, tourist(game, missing), best.ticks);
}

const names = process.argv.slice(2);
const isTrail = names[0] === 'trail';
if (isTrail || names.length === 0) recordStops(await loadStops(names.slice(1)));

for (const part of isTrail ? [] : await loadAll(names)) {
  const { name: file, game } = part;
  const runs = readGolden(file);
  const reachedSoFar = new Set(runs.flatMap((run) => [...watchReplay(game, run).reached.keys()]));
  const missing = () => wantedOf(part).filter((name) => !reachedSoFar.has(name));
  function keep({ reached, ...run }, suffix = '') {
    const name = `${presetName(game, run.setup.mode, run.setup.tuning)} rules 1${suffix}`;
    for (const each of reached.keys()) reachedSoFar.add(each);
    runs.push({ name, ...run });
    console.log(`${name}: ${run.result.ticks} ticks, ${run.replay.length} bytes, ${run.result.outcome}`);
  }
  for (const { mode, tuning } of presetSetups(part)) {
    if (!reachedSoFar.has(presetName(game, mode, tuning)))
      keep(playPreset(game, { mode, seed: `golden ${mode} é海🥚`, tuning }));
  }
  for (const [i, tuning] of twistTunings(game).entries()) {
    if (!reachedSoFar.has(`twist ${i + 1}`))
      keep(playPreset(game, { mode: file, seed: `twist ${i + 1}`, tuning }), `, twist ${i + 1}`);
  }
  for (let i = 0; i < MOST_TOURS && missing().length > 0; i++) {
    const tour = playTour(game, file, missing(), `${runs.length}.${i}`);
    if (tour) keep(tour, `, tour ${runs.length}`);
  }
  writeGolden(file, runs);
  if (missing().length === 0) continue;
  console.error(`${file}: no run reaches ${missing().join(', ')}.`);
  process.exitCode = 1;
}
