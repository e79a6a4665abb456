import { describe, expect, test } from 'vitest';
import { createRenderer } from '../../src/runtime/renderer';
import { createBot } from '../../src/sim/bots';
import { IDLE, pointAt, tapAt } from '../../src/sim/input';
import { copyRun, startRun, stepRun } from '../../src/sim/run';
import { DIFFICULTIES } from '../../src/sim/tuning';
import { goalText } from '../../src/trail/goal-words';
import { fakeContext, installFakeCanvas } from '../tools/fake-canvas';
import { loadStopGame, loadStops, stopSetup } from '../tools/stops';
import { freeStars, playStop } from '../tools/trail-measures';
import { createMasher, firstUnplain } from './inputs';

installFakeCanvas();

const stops = await Promise.all((await loadStops()).map(async (stop) => ({ ...stop, art: await loadStopGame(stop) })));
const preferences = () => ({ calm: false, shake: true, vibrate: false, outlines: true, options: {} });

describe.each(stops)('$game, $id', (stop) => {
  const { art, logic } = stop;

  test('its goal has at most six words, and its sign says whether it is a lesson', () => {
    expect(goalText(stop)).not.toBe(stop.id);
    expect(goalText(stop).split(' ').length).toBeLessThanOrEqual(6);
    expect(logic.kind === 'lesson').toBe(stop.kind === 'lesson');
  });

  test('it is drawn with its ghost to its end, is plain data, and plays alike from a copy', () => {
    const [run, ghost] = [0, 1].map(() => startRun(art, stopSetup(stop, 'normal')));
    const [bot, sounds, ctx] = [createBot(art, 'casual', 'view'), new Set(), fakeContext()];
    const renderer = createRenderer(art, { look: {}, preferences, playSound: (name) => sounds.add(name) });
    let [copy, score] = [copyRun(run), 0];
    for (let tick = 0; run.endingTicks < art.endingTicks; tick++) {
      if (tick % 23 === 0) {
        const [device, upright] = tick % 2 ? ['touch', true] : ['keyboard', false];
        renderer.draw(ctx, {
          state: run.state,
          ghost: { ...ghost, look: {} },
          blend: 0.5,
          pointer: null,
          device,
          upright,
        });
        expect(JSON.stringify(art.hud(run.state).gauge)).not.toMatch(/NaN|"(share|value)":null/);
      }
      if (tick === 200) copy = copyRun(run);
      const input = run.state.outcome ? IDLE : bot(run.state);
      renderer.tick(run.state);
      stepRun(run, input, renderer.emit);
      stepRun(copy, input);
      stepRun(ghost, IDLE);
      if (run.state.score < score || run.ticks > 3600)
        expect.fail(`at tick ${tick} its score fell, or it had not ended`);
      score = run.state.score;
    }
    expect(firstUnplain(run.state)).toBeNull();
    expect(JSON.stringify(copy.state)).toBe(JSON.stringify(run.state));
    expect(Object.keys(art.sound.soundtrack.effects)).toEqual(expect.arrayContaining([...sounds]));
    expect(Object.keys(ctx.calls).filter((name) => /shadowBlur|filter|Gradient|Pattern/.test(name))).toEqual([]);
  });

  test.runIf(stop.stretch === 0 && logic.kind === 'challenge')('a picture of its own shows what to do', () => {
    expect(art.brief.icons.how).not.toBe(art.brief.icons.count);
  });

  test.runIf(art.lens)('a press lands on what shows under it', () => {
    const { state } = startRun(art, stopSetup(stop, 'normal'));
    for (const view of [art.lens, art.upright ?? art.lens]) {
      const back = view.toField(view.toView({ x: 120, y: 170 }, state), state);
      expect([back.x, back.y]).toEqual([expect.closeTo(120), expect.closeTo(170)]);
    }
  });

  test.runIf(logic.kind === 'challenge')('each star asks for more, and idling and mashing take none', () => {
    for (const difficulty of DIFFICULTIES) {
      const { kind, stars } = logic.goalAt(difficulty);
      const [one, two, three] = kind === 'gather' ? stars : stars.map((most) => -most);
      expect(one < two && two < three, difficulty).toBe(true);
    }
    expect(freeStars(stop, art.field, 2)).toBe(0);
  });

  test.runIf(logic.kind === 'lesson')('it waits for each move, has words for it, and cannot be lost', () => {
    expect(playStop(stop, 'hard', () => IDLE)).toMatchObject({ outcome: null, move: 0, phase: 'waiting' });
    for (let i = 0; i < 6; i++) {
      const [masher, bot] = [createMasher(`lesson ${i}`, art.field), createBot(logic, 'beginner', `${i}`)];
      let tick = 0;
      const end = playStop(stop, 'hard', (state) => {
        if (state.game.outcome === 'lost') expect.fail('its game was lost');
        if (tick % 60 === 0) expect(art.hud(state).gauge.hint.text).toMatch(/\w .*\.$/);
        return tick++ % 300 < 30 * i ? masher() : bot(state);
      });
      expect(end).toMatchObject({ outcome: 'won', stars: 3 });
      if (logic.moves.some(({ bet }) => bet)) expect(end.paid.rich).toBeGreaterThan(end.paid.safe);
    }
    expect(playStop(stop, 'gentle', createBot(logic, 'beginner', 'slow')).seconds).toBeLessThan(30);
  });
});

test('whoever does as the rod’s lesson shows is never zapped by its gate, whenever they set out', () => {
  const stop = stops.find(({ id }) => id === 'rod-lesson');
  for (let lateTicks = 0; lateTicks < 240; lateTicks += 12) {
    const [run, cues] = [startRun(stop.art, stopSetup(stop, 'gentle')), new Set()];
    stepRun(run, tapAt(run.state.game.rod.x, run.state.game.rod.y));
    while (!run.state.outcome && run.ticks < 1800) {
      const [{ x, y }, { way }] = [run.state.game.rod, stop.art.hud(run.state).gauge.hint];
      const input = way && run.ticks > lateTicks ? pointAt(x + 3 * way.x, y + 3 * way.y) : IDLE;
      stepRun(run, input, ({ type }) => cues.add(type));
    }
    expect([run.state.outcome, cues.has('zap')], `${lateTicks} ticks late`).toEqual(['won', false]);
  }
});
