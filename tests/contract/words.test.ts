import { describe, expect, test } from 'vitest';
import { describeMoment, describeQuestion } from '../../src/games/naming';
import { createBot } from '../../src/sim/bots';
import { ENCORE_KNOBS } from '../../src/sim/switches';
import { startRun, stepRun } from '../../src/sim/run';
import { loadAll, setupFor } from '../tools/games';

const keys = (table = {}) => Object.keys(table).toSorted();
const ids = (rows = []) => rows.map(({ id }) => String(id)).toSorted();

describe.each(await loadAll())('$name', ({ info, game, encore }) => {
  const { words, tuning } = game;

  test('each id in its rules has words, and no words are left over', () => {
    expect(keys(words.knobs)).toEqual(keys(tuning.knobs).filter((id) => !(id in ENCORE_KNOBS)));
    expect(keys(words.dials)).toEqual(keys(tuning.dials));
    expect(keys(words.ramps)).toEqual((tuning.ramps ?? []).map(({ from }) => from).toSorted());
    expect(keys(words.stats)).toEqual(ids(game.statColumns));
    expect(keys(words.badges)).toEqual(keys(game.badges));
    expect(keys(words.twists)).toEqual(ids(game.twists));
    expect(keys(words.offers)).toEqual(ids(game.offers));
    for (const { id, ranks } of game.offers ?? [])
      expect(keys(words.offers[id]).filter(Number), id).toHaveLength(ranks);
    for (const [id, names] of Object.entries(words.switches ?? {}))
      expect(keys(names), id).toHaveLength(tuning.knobs[id].max - tuning.knobs[id].min + 1);
  });

  test('a run’s moments, stages and choices are put into words, and its state holds no sentence', () => {
    const run = startRun(game, setupFor(game, info.modes.at(-1).id, 'normal', 'words'));
    const bot = createBot(game, 'casual', 'words');
    const [moments, stages, questions, texts] = [new Set(), new Set(), new Set(), new Set()];
    while (!run.state.outcome && run.ticks < 12_000) {
      stepRun(run, bot(run.state), (cue) => moments.add(describeMoment(game, cue, run.state)));
      const question = describeQuestion(game, run.state);
      if (question) questions.add(question.title);
      if (!question && run.ticks % 300 !== 0) continue;
      stages.add(game.captions.stage(game.stage(run.state), run.state));
      JSON.stringify(run.state, (_, value) => (typeof value === 'string' && texts.add(value), value));
    }
    moments.delete(undefined);
    expect(moments.size).toBeGreaterThan(0);
    expect(questions.size > 0).toBe(Boolean(encore));
    expect([...moments, ...stages, ...questions].filter((text) => !/^(?!.*(undefined|NaN)).+$/.test(text))).toEqual([]);
    expect([...texts].filter((text) => /[a-z] [a-z]/i.test(text))).toEqual([]);
  });
});
