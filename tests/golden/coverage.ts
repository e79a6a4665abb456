import { fromBase64 } from '../../src/formats/base64';
import { twisted } from '../../src/games/logic';
import { rowOf } from '../../src/sim/encore';
import { canonicalJson } from '../../src/sim/hash';
import { readReplay } from '../../src/sim/replay';
import { questionOf, startRun, stepRun } from '../../src/sim/run';
import { DIFFICULTIES, labelTuning, revisionsOf } from '../../src/sim/tuning';

// What the golden runs must reach, and what one run does reach, as lists of the same names.

/** An offer counts once it has been held for this long, which is about a stage. */
const HELD_TICKS = 1200;
const ROUTE_TICKS = 400;

const stageName = (game, row) => `stage ${row + 1}, ${game.stages[row].id}`;

export const presetName = (game, mode, tuning) => {
  const { difficulty, revision } = labelTuning(game.tuning, mode, tuning);
  return `${mode} ${difficulty}.${revision}`;
};

export const presetSetups = ({ info, game }) =>
  info.modes.flatMap(({ id: mode }) =>
    DIFFICULTIES.flatMap((difficulty) => revisionsOf(game.tuning, difficulty).map((tuning) => ({ mode, tuning }))),
  );

export const twistTunings = (game) =>
  ['2026-01-01', ...(game.tuning.revisions ?? []).map(({ from }) => from)].flatMap((day) =>
    (game.twists ?? []).map((twist) => twisted(game, twist, day)),
  );

export function wantedOf(part) {
  const { game } = part;
  const presets = presetSetups(part).map(({ mode, tuning }) => presetName(game, mode, tuning));
  if (!game.offers) return presets;
  return [
    ...presets,
    ...twistTunings(game).map((_, i) => `twist ${i + 1}`),
    ...game.stages.map((_, row) => stageName(game, row)),
    'a lap beyond the finale',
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
    const before = run.state.stage;
    stepRun(run, input);
    if (!game.offers) return;
    if (run.state.stage !== before) reach(stageName(game, rowOf(run.state, before)));
    if (run.state.stage > run.state.plan.length) reach('a lap beyond the finale');
    for (const { name, at } of due) if (at === run.ticks) reach(name);
  }
  return { run, reached, step, question: () => questionOf(run.state) };
}

export function watchReplay(game, { setup, replay }) {
  const [watch, reader] = [watchRun(game, setup), readReplay(fromBase64(replay))];
  while (watch.run.ticks < reader.ticks && !watch.run.state.outcome) watch.step(reader.next());
  return watch;
}
