import { describe, expect, test } from 'vitest';
import { Button, IDLE, press, tapAt, type Input } from '../../../sim/input';
import { pickByPlan } from '../../../sim/offers';
import { questionOf, startRun, stepRun } from '../../../sim/run';
import { nth } from '../lists';
import { bot } from './bot';
import { GRACE_TICKS, isShelled, mouthOf, softSpotOf, wound } from './foe';
import { logic } from './logic';
import { openShop } from './port';
import { picked, start, step } from './rules';
import { BEAST_ROW, dealChart } from './seas';
import { BUOYS_Y, isDanger, type Odyssey } from './state';
import { foeOf, harmDone, meet, setupOf, shoot, stagger, until, wait, waitFor } from './testing/fights';

const ignore = (): void => {};

describe('rhythm beats speed', () => {
  /** A whole run, in which a click can come only every `gapTicks`. */
  function play(seed: string, gapTicks: number, wish: (state: Odyssey) => Input) {
    const run = startRun(logic, setupOf(seed));
    let clickedAt = -gapTicks;
    while (!run.state.outcome) {
      const asked = questionOf(run.state);
      const input = asked ? bot(run.state) : run.ticks - clickedAt >= gapTicks ? wish(run.state) : IDLE;
      if (!asked && input.pressed) clickedAt = run.ticks;
      stepRun(run, input);
    }
    return run.state;
  }
  /** Never misses: a danger if there is one, or else the mouth. */
  function aimed({ foe, things }: Odyssey): Input {
    const { x, y } = things.find(isDanger) ?? (foe ? mouthOf(foe) : { x: 0, y: 0 });
    return tapAt(x, y);
  }
  const holdsForTheMouth = (state: Odyssey): Input => (state.foe?.stance === 'windup' ? IDLE : aimed(state));

  test.each(['a', 'b', 'c'])('12 clicks a second score less than 4 a second at the right moments: seed %s', (seed) => {
    const timed = play(seed, 15, bot);
    expect(timed.outcome).toBe('won');
    for (const wish of [aimed, holdsForTheMouth]) {
      const fast = play(seed, 5, wish);
      expect(fast.jams).toBeGreaterThan(0);
      expect(fast.score).toBeLessThan(timed.score / 4);
    }
  });

  test('a full gauge jams the guns, which then fire nothing until they are cold', () => {
    const state = meet('biter');
    for (let i = 0; i < 9; i++) shoot(state);
    expect([state.jams, harmDone(state)]).toEqual([1, 6]);
    until(state, () => state.jamTicks === 0);
    expect(state.heat).toBe(0);
  });
});

describe('a bite', () => {
  const twoHits = (state: Odyssey): Odyssey => shoot(shoot(wait(waitFor(state, 'windup'), GRACE_TICKS)));

  test('left alone, it costs one hull and the streak', () => {
    const state = waitFor(stagger(meet('biter')), 'lunge');
    expect([state.hull, state.streak]).toEqual([4, 1]);
  });

  test('a hit on the open mouth pays by the streak, and lengthens it', () => {
    const state = stagger(stagger(meet('biter')));
    expect([state.score, state.streak, state.hull]).toEqual([12 + 24, 3, 5]);
  });

  test('a hit on the mouth a tenth of a second early staggers, and one a fifth early does not', () => {
    const staggers = [6, 12].map((early) => {
      const state = waitFor(meet('biter'), 'windup');
      return shoot(wait(state, foeOf(state).span - early), mouthOf(foeOf(state))).staggers;
    });
    expect(staggers).toEqual([1, 0]);
  });

  test('a hit beside the open mouth brings it at once', () => {
    expect(shoot(waitFor(meet('biter'), 'gape')).hull).toBe(4);
  });

  test('two hits in the wind-up scare it off for nothing, but not those fired as it began', () => {
    const state = twoHits(meet('biter'));
    expect([foeOf(state).stance, state.score]).toEqual(['rest', 0]);
    expect(foeOf(shoot(shoot(waitFor(meet('biter'), 'windup')))).stance).toBe('windup');
  });

  test('an enraged beast is not scared off', () => {
    const state = meet('leviathan');
    wound(foeOf(state), 70, ignore);
    expect(foeOf(twoHits(state)).stance).toBe('windup');
  });

  test('an enraged beast’s bite costs two hull', () => {
    const state = meet('leviathan');
    wound(foeOf(state), 70, ignore);
    expect(waitFor(state, 'lunge').hull).toBe(3);
  });

  test('a snapper winds up sooner than a shellback, and is a smaller mark', () => {
    const [snapper, guard] = (['snapper', 'guard'] as const).map((kind) => {
      const state = waitFor(meet(kind), 'windup');
      const { x, y, span } = foeOf(state);
      return [span, harmDone(shoot(state, { x, y: y - 100 }))];
    });
    expect([snapper, guard]).toEqual([
      [61, 0],
      [92, 1],
    ]);
  });

  test('a steered sight staggers from a little further off', () => {
    const state = waitFor(meet('biter'), 'gape');
    state.sight.aimX = mouthOf(foeOf(state)).x + 50;
    step(state, press(Button.action), ignore);
    expect(state.staggers).toBe(1);
  });
});

test('a hit on a feint’s clamped jaw shortens the streak', () => {
  const state = waitFor(stagger(meet('trickster')), 'clamp');
  expect(shoot(state).streak).toBe(1);
});

test('a resting shellback is hurt only in its soft spot', () => {
  const state = meet('guard');
  expect(isShelled(foeOf(state))).toBe(true);
  expect(harmDone(shoot(state))).toBe(0);
  expect(harmDone(shoot(state, softSpotOf(foeOf(state))))).toBe(2);
});

test('a spout pays triple past the buoys', () => {
  const scores = [0, BUOYS_Y].map((y) => {
    const state = meet('storm');
    until(state, () => state.things.some((thing) => thing.y > y));
    return shoot(state, nth(state.things, 0)).score;
  });
  expect(scores).toEqual([2, 6]);
});

test('a monster flees when its patience ends, and a beast stays but stops paying', () => {
  const [common, beast] = [meet('biter'), meet('kraken')];
  for (const state of [common, beast]) foeOf(state).patience = 1;
  expect([wait(common, 1).phase, common.beaten]).toEqual(['calm', 0]);
  expect([stagger(beast).staggers, beast.score]).toEqual([1, 0]);
});

test('a port sells only what the purse can meet, and takes the price from the score', () => {
  const state = meet('port');
  const wares = (): string[] => state.offers.question?.choices.map(({ id }) => id) ?? [];
  expect(wares()).toEqual(['cast-off']);
  Object.assign(state, { score: 100, hull: 2 });
  openShop(state);
  expect(wares()).toEqual(['cast-off', 'repair']);
  picked(state, 'repair', ignore);
  expect([state.score, state.hull, wares()]).toEqual([40, 4, ['cast-off']]);
});

test('no row of a chart holds a kind twice, so that each course has a name of its own', () => {
  for (let sea = 0; sea < 60; sea++) {
    for (const row of dealChart({ ...start(setupOf('rows')), stage: sea }).slice(0, BEAST_ROW))
      expect(new Set(row.map(({ kind }) => kind)).size).toBe(3);
  }
});

test('a picked course leads to that stop in under two seconds', () => {
  const run = startRun(logic, setupOf('course'));
  while (run.state.phase !== 'chart') stepRun(run, bot(run.state));
  const [question, before] = [questionOf(run.state), run.ticks];
  if (question) stepRun(run, pickByPlan(question, ['to-wreck']));
  while (run.state.things.length === 0) stepRun(run, IDLE);
  expect(run.state.stop.kind).toBe('wreck');
  expect(run.ticks - before).toBeLessThan(120);
});
