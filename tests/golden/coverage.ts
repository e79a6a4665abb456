import { fromBase64 } from '../../src/formats/base64';
import { COMMISSIONS } from '../../src/games/aha/eureka/commissions';
import { SKIES_A_YEAR } from '../../src/games/cloud-breaker/seasons/calendar';
import { SHIFTS } from '../../src/games/crack-the-egg/rush-hour/shifts';
import { RIDES } from '../../src/games/electric-rod/live-wire/rides';
import { LANDS } from '../../src/games/flappy/journey/lands';
import { SEAS } from '../../src/games/uncharted/odyssey/seas';
import { STAGES_A_LAP } from '../../src/games/vertical-shooter/armada/sectors';
import { canonicalJson } from '../../src/sim/hash';
import { readReplay } from '../../src/sim/replay';
import { questionOf, startRun, stepRun } from '../../src/sim/run';
import { DIFFICULTIES, labelTuning } from '../../src/sim/tuning';

// What the golden runs must reach, and what one run does reach, as lists of the same names.

const STAGES = {
  eureka: COMMISSIONS.length,
  seasons: SKIES_A_YEAR,
  'rush-hour': SHIFTS.length,
  'live-wire': RIDES.length,
  journey: LANDS.length,
  odyssey: SEAS.length,
  armada: STAGES_A_LAP,
};
const stageOf = (state) => state.stage ?? state.sea;

/** An offer counts once it has been held for this long, which is about a stage. */
const HELD_TICKS = 1200;
const ROUTE_TICKS = 400;

export const presetName = (game, mode, tuning) => {
  const { difficulty, revision } = labelTuning(game.tuning, mode, tuning);
  return `${mode} ${difficulty}.${revision}`;
};

export const presetSetups = ({ info, game }) =>
  info.modes.flatMap(({ id: mode }) =>
    DIFFICULTIES.flatMap((difficulty) => game.tuning.presets[difficulty].map((tuning) => ({ mode, tuning }))),
  );

export const twistTunings = (game) =>
  (game.twists ?? []).map(({ change }) => ({ ...game.tuning.presets.normal[0], ...change }));

export function wantedOf(part) {
  const { name, game } = part;
  const presets = presetSetups(part).map(({ mode, tuning }) => presetName(game, mode, tuning));
  if (!game.offers) return presets;
  return [
    ...presets,
    ...twistTunings(game).map((_, i) => `twist ${i + 1}`),
    // One more than a lap, which is the first beyond the finale.
    ...Array.from({ length: STAGES[name] + 1 }, (_, i) => `stage ${i + 1}`),
    ...game.offers.flatMap(({ id, ranks }) => Array.from(ranks, (_, i) => `offer ${id} ${i + 1}`)),
    'offer finish 1',
    'offer go-on 1',
  ];
}

/** Steps a run, and notes the tick at which it first reaches each thing. A stage is reached by passing it. */
export function watchRun(game, setup) {
  const run = startRun(game, setup);
  const reached = new Map([[presetName(game, setup.mode, setup.tuning), 0]]);
  const twist = twistTunings(game).findIndex((tuning) => canonicalJson(tuning) === canonicalJson(setup.tuning));
  const due = twist < 0 ? [] : [{ name: `twist ${twist + 1}`, at: 2 * HELD_TICKS }];
  const picked = (state, id, emit) => {
    const rank = state.offers.held[id];
    due.push({
      name: `offer ${id} ${rank ?? 1}`,
      at: run.ticks + (rank ? HELD_TICKS : id === 'finish' ? 0 : ROUTE_TICKS),
    });
    game.picked(state, id, emit);
  };
  run.rules = { ...game, picked };
  const reach = (name) => reached.has(name) || reached.set(name, run.ticks);
  function step(input) {
    const before = stageOf(run.state);
    stepRun(run, input);
    if (!game.offers) return;
    if (stageOf(run.state) !== before) reach(`stage ${before + 1}`);
    for (const { name, at } of due) if (at === run.ticks) reach(name);
  }
  return { run, reached, step, question: () => questionOf(run.state) };
}

export function watchReplay(game, { setup, replay }) {
  const [watch, reader] = [watchRun(game, setup), readReplay(fromBase64(replay))];
  while (watch.run.ticks < reader.ticks && !watch.run.state.outcome) watch.step(reader.next());
  return watch;
}
