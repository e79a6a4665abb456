import { describe, expect, test } from 'vitest';
import { badgesOf } from '../../src/games/logic';
import { createBot } from '../../src/sim/bots';
import { IDLE } from '../../src/sim/input';
import { resultOf, startRun, stepRun } from '../../src/sim/run';
import { tuningProblem } from '../../src/sim/tuning';
import { bindActions, Pad } from '../../src/runtime/input/controls';
import { createRenderer } from '../../src/runtime/renderer';
import { fakeContext, installFakeCanvas } from '../tools/fake-canvas';
import { loadAll, presetsOf, setupFor } from '../tools/games';
import { randomTuning } from './inputs';

installFakeCanvas();

const json = JSON.stringify;
const VIEW = { blend: 0.5, clock: 77.5, look: {}, pointer: null, device: 'mouse', calm: false, flash: 0 };
const COSTLY = [
  'shadowBlur',
  'filter',
  'createLinearGradient',
  'createRadialGradient',
  'createConicGradient',
  'createPattern',
];
const ARCADE_KEYS = ['KeyF', 'KeyM', 'KeyP', 'KeyR', 'Escape', 'Tab'];

const repeated = (items) => items.filter((item, i) => items.indexOf(item) !== i);

describe.each(await loadAll())('$name', ({ info, game }) => {
  test.each(presetsOf(info))('$mode, $difficulty: drawing, cues and bots change nothing', ({ mode, difficulty }) => {
    const setup = setupFor(game, mode, difficulty, 'view');
    const [watched, plain, ghost] = [0, 1, 2].map(() => startRun(game, setup));
    const bot = createBot(game, 'novice', 'view');
    const sounds = new Set();
    const options = Object.fromEntries((game.menu.options ?? []).map(({ id }) => [id, true]));
    const preferences = () => ({ calm: difficulty === 'easy', shake: true, vibrate: false, options });
    const renderer = createRenderer(game, { look: {}, preferences, playSound: (name) => sounds.add(name) });
    const ctx = fakeContext();
    for (let tick = 0; tick < 2400 && watched.endingTicks <= game.endingTicks; tick++) {
      if (tick % 13 === 0) {
        const pointer = tick % 2 ? { x: 100, y: 100 } : null;
        renderer.draw(ctx, {
          state: watched.state,
          ghost: { state: ghost.state, look: {} },
          blend: (tick % 4) / 3,
          pointer,
          device: tick % 3 ? 'mouse' : 'keyboard',
        });
        game.hud(watched.state);
        game.sound.loopLevels?.(watched.state);
      }
      const input = watched.state.outcome ? IDLE : bot(watched.state);
      renderer.tick(watched.state);
      stepRun(watched, input, renderer.emit);
      stepRun(plain, input);
      stepRun(ghost, IDLE);
    }
    expect(ctx.calls.drawImage).toBeGreaterThan(0);
    expect(COSTLY.filter((name) => ctx.calls[name])).toEqual([]);
    expect(sounds.size).toBeGreaterThan(0);
    expect(Object.keys(game.sound.soundtrack.effects)).toEqual(expect.arrayContaining([...sounds]));

    // A run with no replay shows its result over the first state.
    for (const state of [watched.state, game.start(setup)]) {
      for (const outcome of new Set([resultOf(watched).outcome, 'quit'])) {
        const ending = { ...resultOf(watched), outcome, mode, state };
        expect(json(game.result.words(ending, {}))).not.toMatch(/""|undefined|NaN/);
        game.result.draw(ctx, ending, VIEW);
      }
    }
    expect(json(watched.state)).toBe(json(plain.state));
  });

  test.each(info.modes)('$id: it draws under tunings from the whole range of every knob', ({ id: mode }) => {
    const tunings = Array.from({ length: 400 }, (_, i) => randomTuning(game.tuning, `view ${mode} ${i}`));
    const ctx = fakeContext();
    for (const tuning of tunings.filter((each) => !tuningProblem(game.tuning, mode, each)).slice(0, 4)) {
      const run = startRun(game, { mode, seed: 'view', tuning });
      const bot = createBot(game, 'novice', 'view');
      game.workshop?.explainTuning?.(tuning).picture.draw(ctx, VIEW);
      for (let tick = 0; tick < 600; tick++) {
        stepRun(run, run.state.outcome ? IDLE : bot(run.state));
        if (tick % 40 === 0) game.draw(ctx, run.state, VIEW);
      }
    }
    expect(ctx.calls.drawImage).toBeGreaterThan(0);
  });

  test('its pictures draw, with any look', () => {
    const strange = Object.fromEntries((game.menu.wardrobe?.parts ?? []).map(({ id }) => [id, 'constructor']));
    const pictures = [...Object.values(game.legend), game.menu.scene, game.menu.wardrobe?.preview].filter(Boolean);
    for (const draw of [
      (ctx) => game.backdrop(ctx),
      ...pictures.flatMap((picture) => [{}, strange].map((look) => (ctx) => picture.draw(ctx, { ...VIEW, look }))),
    ]) {
      const ctx = fakeContext();
      draw(ctx);
      expect(Object.keys(ctx.calls)).not.toEqual([]);
    }
  });

  test.each(info.modes)('$id: no key or pad button does two things, or takes one of the arcade’s own', ({ id }) => {
    const actions = bindActions(game.controls(id), {});
    const keys = actions.flatMap((action) => action.keys);
    expect(keys).not.toEqual([]);
    expect(repeated([...ARCADE_KEYS, ...keys])).toEqual([]);
    expect(repeated([Pad.start, Pad.back, ...actions.flatMap((action) => action.pad)])).toEqual([]);
  });

  test('its badges and its demonstration are well formed', () => {
    expect(Object.keys(game.badges).length).toBeGreaterThanOrEqual(4);
    for (const { id: mode } of info.modes) {
      const nothing = { ...resultOf(startRun(game, setupFor(game, mode, 'normal', 'x'))), mode, difficulty: 'normal' };
      expect(badgesOf(game, { ...nothing, speed: 100 })).toEqual([]);
    }
    expect(info.modes.map((mode) => mode.id)).toContain(game.menu.demo.mode);
    expect(game.menu.closeUp.width / game.menu.closeUp.height).toBeCloseTo(1.5, 1);
  });
});
