import { describe, expect, test, vi } from 'vitest';
import { createGhost } from '../../src/app/screens/play/ghost';
import { nameOffer } from '../../src/games/naming';
import { IDLE } from '../../src/sim/input';
import { findOffer, FINISH, GO_ON, heldIn, pickByPlan } from '../../src/sim/offers';
import { createRecorder } from '../../src/sim/replay';
import { copyRun, questionOf, replayRun, resultOf, startRun, stepRun } from '../../src/sim/run';
import { currentPreset } from '../../src/sim/tuning';
import { TRIAL_TICKS } from '../../src/sim/trial';
import { pictureView } from '../../src/runtime/art';
import { createRenderer } from '../../src/runtime/renderer';
import { blit } from '../../src/runtime/sprites';
import { dropSprites } from '../../src/runtime/sprite-store';
import { fakeContext, installFakeCanvas } from '../tools/fake-canvas';
import { loadEncores, loadStrategies } from '../tools/games';
import { randomPicker } from '../tools/measures';

installFakeCanvas();

const json = JSON.stringify;
const offersFinish = (question) => question?.choices.some(({ id }) => id === FINISH.id);

/** Every stroke of a picture, with its colour. */
function drawingOf(picture) {
  dropSprites();
  const strokes = [];
  function getContext() {
    const ctx = fakeContext((...call) => strokes.push([call, ctx.fillStyle]));
    return ctx;
  }
  const canvases = vi.spyOn(document, 'createElement').mockImplementation(() => ({ getContext }));
  picture.draw(fakeContext(), pictureView(0, {}, true));
  canvases.mockRestore();
  return json(strokes);
}

/** The flawless bot's run up to Finish or Go on, with a copy of the run and its replay at every question. */
function playToFinale(game, setup, strategies, pick) {
  const [run, recorder] = [startRun(game, setup), createRecorder()];
  const stops = [];
  const stages = new Map();
  while (!run.state.outcome && run.ticks < TRIAL_TICKS) {
    const stage = strategies.stage(run.state);
    if (!stages.has(stage)) stages.set(stage, json(strategies.dealt?.(run.state)));
    const question = questionOf(run.state);
    if (question) stops.push({ run: copyRun(run), question, replay: recorder.bytes() });
    if (offersFinish(question)) break;
    stepRun(run, recorder.record(question && pick ? pick(question) : game.bot(run.state)));
  }
  return { run, stops, stages, replay: recorder.bytes() };
}

const encores = await Promise.all(
  (await loadEncores()).map(async (part) => ({ ...part, strategies: await loadStrategies(part) })),
);

describe.each(encores)('$name', ({ name, game, strategies }) => {
  const { laps: _off, ...withLaps } = currentPreset(game.tuning, 'easy');
  const setup = { mode: name, seed: 'offers', tuning: withLaps };
  let played;
  const whole = () => (played ??= playToFinale(game, setup, strategies, null));

  test('it has at least 15 offers to hold, each with an id, a title and an icon of its own', () => {
    expect(game.offers.filter((offer) => !offer.instant).length).toBeGreaterThanOrEqual(15);
    const drawings = game.offers.map(({ id }) => drawingOf({ draw: (ctx) => blit(ctx, game.cards.icon(id), 0, 0) }));
    expect(drawings).not.toContain('[]');
    const all = [...game.offers, FINISH, GO_ON];
    const [ids, titles] = [all.map(({ id }) => id), all.map(({ id }) => nameOffer(game, id).title)];
    for (const names of [ids, titles, drawings]) expect(names).toEqual([...new Set(names)]);
    expect(titles.filter((title) => ids.includes(title))).toEqual([]);
  });

  describe('its cards', () => {
    const ranks = game.offers.flatMap(({ id, ranks: most }) => Array.from({ length: most }, (_, i) => [id, i + 1]));

    test.each(ranks)(
      '%s, rank %i: at most eight words, and a picture that goes round without ending the run',
      (id, rank) => {
        const { text, price = '' } = nameOffer(game, id, rank);
        expect(`${text} ${price}`.trim().split(/\s+/)).toSatisfy((words) => text !== '' && words.length <= 8);
        const { state, ticks, stillTick, input } = game.cards.preview(id, rank);
        const run = { rules: game, state, ticks: 0, endingTicks: 0 };
        expect([state.offers.held, stillTick < ticks]).toEqual([{ [id]: rank }, true]);
        while (run.ticks < ticks && !state.outcome && !questionOf(state)) stepRun(run, input?.(run.ticks) ?? IDLE);
        expect([run.ticks, state.stage]).toEqual([ticks, 0]);
      },
    );

    test('at least five pairs of them are marked', () => {
      expect(game.cards.pairs.length).toBeGreaterThanOrEqual(5);
      expect(game.cards.pairs.flat().filter((id) => !findOffer(game.offers, id))).toEqual([]);
    });
  });

  test('its plans name only what it offers', () => {
    const plans = Object.values(strategies.plans);
    expect(plans.length).toBeGreaterThanOrEqual(3);
    expect(plans.flat().filter((id) => !findOffer(game.offers, id))).toEqual([]);
  });

  test('every choice of every question can be picked, in one tick, and is then held and reported', () => {
    expect(whole().stops.length).toBeGreaterThanOrEqual(4);
    for (const { run, question } of whole().stops) {
      expect(new Set(question.choices.map(({ id }) => id)).size).toBe(question.choices.length);
      expect(question.choices.length).toBeLessThanOrEqual(4);
      for (const { id } of question.choices) {
        const [offer, after] = [findOffer(game.offers, id), copyRun(run)];
        stepRun(after, pickByPlan(question, [id]));
        const rank = heldIn(resultOf(after).stats)[id] ?? 0;
        expect(rank, id).toBe(offer.instant ? 0 : (run.state.offers.held[id] ?? 0) + 1);
        expect(rank, id).toBeLessThanOrEqual(offer.ranks);
      }
    }
  });

  test('a run resumed at a question is asked it again', () => {
    for (const { run, replay } of [whole().stops[0], whole().stops.at(-1)])
      expect(json(replayRun(game, setup, replay).state)).toBe(json(run.state));
  });

  test('a ghost makes its own picks, and keeps pace through them', () => {
    const { replay, stops } = whole();
    const rival = { result: { ticks: Infinity }, kind: 'ghost', replay, look: {} };
    const ghost = createGhost({ game, setup }, rival);
    for (const { run } of stops) {
      ghost.follow(run.ticks);
      expect(json(ghost.figure().state)).toBe(json(run.state));
    }
  });

  test.runIf(strategies.dealt)('a seed deals the same stages whatever is picked', () => {
    const { stages } = playToFinale(game, setup, strategies, randomPicker('other picks'));
    expect(stages.size).toBeGreaterThan(2);
    for (const [stage, dealt] of stages) expect(dealt, `stage ${stage}`).toBe(whole().stages.get(stage));
  });

  test('after the finale, Finish, Quit and a later loss are all wins', () => {
    const { run, question } = whole().stops.at(-1);
    expect(question.choices.map(({ id }) => id)).toEqual([FINISH.id, GO_ON.id]);
    expect(resultOf(whole().stops.at(-2).run).outcome).toBe('quit');
    expect(resultOf(run).outcome).toBe('won');
    const [finished, further] = [copyRun(run), copyRun(run)];
    stepRun(finished, pickByPlan(question, [FINISH.id]));
    expect(finished.state.outcome).toBe('won');
    stepRun(further, pickByPlan(question, [GO_ON.id]));
    expect(further.state.outcome).toBeNull();
    while (!further.state.outcome && further.ticks < run.ticks + TRIAL_TICKS) stepRun(further, IDLE);
    expect(further.state.outcome).toBe('won');
  });

  test('every stage draws, and asks only for sounds, loops and stems that exist', () => {
    const { effects, loops = {}, music } = game.sound.soundtrack;
    const stems = music.tracks.flatMap(({ stem }) => stem ?? []);
    const [sounds, levels] = [new Set(), new Set()];
    const preferences = () => ({ calm: false, shake: true, options: {} });
    const renderer = createRenderer(game, { look: {}, preferences, playSound: (sound) => sounds.add(sound) });
    const [run, ctx] = [startRun(game, setup), fakeContext()];
    const ghost = { state: whole().stops[0].run.state, look: {} };
    while (run.ticks < whole().run.ticks) {
      renderer.tick(run.state);
      stepRun(run, game.bot(run.state), renderer.emit);
      if (run.ticks % 97 !== 0) continue;
      renderer.draw(ctx, { state: run.state, ghost, blend: 0.5, pointer: null, device: 'touch' });
      for (const level of Object.keys(game.sound.loopLevels(run.state))) levels.add(level);
    }
    expect(Object.keys(effects)).toEqual(expect.arrayContaining([...sounds]));
    expect(['music', ...Object.keys(loops), ...stems]).toEqual(expect.arrayContaining([...levels]));
    expect(stems).not.toEqual([]);
    expect([...levels]).toEqual(expect.arrayContaining(stems));
  });
});
