import { describe, expect, test } from 'vitest';
import { Button, IDLE, pointAt, press, toInput } from '../../../sim/input';
import { length } from '../../../sim/maths';
import { currentPreset, type Difficulty } from '../../../sim/tuning';
import { COMMISSIONS, easelOf, middleOf, quotaOf, throwerAt } from './commissions';
import { logic } from './logic';
import { OVERTIME_TICKS } from './rules';
import { ticksLeft } from './state';
import { studio, TODAY } from './testing/studio';
import { result } from './view/result';
import { farewellOf, remarkOf } from './view/lettering';

const DASH = press(Button.action);
const begin = (seed: string, difficulty: Difficulty = 'normal') =>
  logic.start({ mode: 'eureka', seed, tuning: currentPreset(logic.tuning, difficulty) });

describe('the train', () => {
  test('bulbs score nothing until the easel, where each pays more than the one before', () => {
    const { state, bulb, play, sell } = studio();
    for (let i = 0; i < 4; i++) bulb(240, 410);
    play();
    expect([state.train.length, state.score]).toEqual([4, 0]);
    expect(sell()).toBe(10 + 20 + 30 + 40);
    expect([state.train.length, state.paint, state.acclaim]).toEqual([0, 4, 1]);
  });

  test('six bulbs raise the acclaim, which multiplies the next train', () => {
    const { lead, sell } = studio();
    lead(6);
    expect(sell()).toBe(210);
    lead(1);
    expect(sell()).toBe(20);
  });

  test('a full train leaves bulbs on the page', () => {
    const { state, lead, bulb, play } = studio();
    lead(10);
    bulb(240, 400);
    play();
    expect([state.train.length, state.bulbs.length]).toEqual([10, 1]);
  });

  test('a ball snaps it where it hits, and costs no heart', () => {
    const { state, lead, ball, play } = studio();
    lead(8);
    ball(255, 412 + 5 * 16);
    play();
    expect([state.train.length, state.hearts, state.balls.length]).toEqual([4, 4, 0]);
  });
});

describe('harm', () => {
  test('a hit costs one heart, the train and half the acclaim, however many balls come at once', () => {
    const { state, lead, ball, play } = studio();
    state.acclaim = 6;
    lead(3);
    ball(240, 380);
    ball(245, 380);
    play(20);
    expect([state.hearts, state.train.length, state.acclaim]).toEqual([3, 0, 3]);
  });

  test('a ball that is only pencilled in does no harm', () => {
    const { state, play } = studio();
    state.balls.push({ x: 240, y: 400, vx: 0, vy: 0, pull: 0, from: 10, passed: false });
    play(9);
    expect(state.hearts).toBe(4);
    play();
    expect(state.hearts).toBe(3);
  });

  test('the red pen hurts only once inked, and cuts a train that lies across it', () => {
    const [under, beside] = [studio(), studio()];
    under.state.strokes.push({ upright: false, place: 400, from: 10 });
    under.play(9);
    expect(under.state.hearts).toBe(4);
    under.play();
    expect([under.state.hearts, under.state.hurtBy]).toEqual([3, 'pen']);
    beside.lead(8);
    beside.state.strokes.push({ upright: false, place: 470, from: 1 });
    beside.play(20);
    expect([beside.state.hearts, beside.state.train.length, beside.state.strokes]).toEqual([4, 3, []]);
  });

  test('Opening Night fills the hearts, and a hit there costs two', () => {
    const { state, ball, play } = studio({}, 7);
    state.hearts = 1;
    logic.picked?.(state, 'focus', () => {});
    ball(240, 400);
    play();
    expect(state.hearts).toBe(2);
  });
});

describe('the dash', () => {
  test('each ball gives one close pass', () => {
    const { state, ball, play } = studio();
    ball(280, 300, 4);
    ball(140, 300, 4);
    play(60);
    expect([state.inspiration, state.hearts]).toEqual([1, 4]);
  });

  test('it needs a full ring and a ball in reach, and links what it cuts', () => {
    const { state, ball, play } = studio();
    state.inspiration = 6;
    play(1, DASH);
    expect([state.dash, state.inspiration]).toEqual([null, 6]);
    for (let i = 0; i < 5; i++) ball(320, 400 - i * 60);
    state.inspiration = 5;
    play(1, DASH);
    expect(state.dash).toBeNull();
    state.inspiration = 6;
    play(1, DASH);
    ball(240, 400);
    play(25);
    expect([state.train.length, state.balls.length, state.inspiration, state.hearts]).toEqual([4, 2, 0, 4]);
  });

  test('a finger that lifts dashes, but not one that lifted for a pause', () => {
    const { state, ball, play, count } = studio();
    const touch = toInput({ held: Button.pointer });
    state.inspiration = 6;
    ball(320, 400);
    play(3, touch);
    play(1, press(Button.resumed));
    expect(count('dash')).toBe(0);
    play(3, touch);
    play();
    expect(count('dash')).toBe(1);
  });

  test('one that reaches the Critic scores, and he throws nothing while dazed', () => {
    const { state, moveTo, play, count } = studio({}, 2);
    moveTo({ x: throwerAt(state).x, y: 200 });
    state.inspiration = 6;
    play(1, DASH);
    play(4);
    expect(state.score).toBe(150);
    state.tuning = { ...state.tuning, crowd: 100 };
    play(115);
    expect(count('throw')).toBe(0);
    play(110);
    expect(count('throw')).toBeGreaterThan(0);
  });

  test('each jab pays more than the last, and makes his fans wider and faster', () => {
    const fanAfter = (jabs: number) => {
      const { state, moveTo, play, count } = studio({}, 2);
      for (let i = 0; i < jabs; i++) {
        moveTo({ x: throwerAt(state).x, y: 200 });
        state.inspiration = 6;
        play(1, DASH);
        play(10);
      }
      state.tuning = { ...state.tuning, crowd: 100 };
      Object.assign(state, { stageTicks: 100, dazedUntil: 0 });
      while (count('throw') === 0) play();
      const fan = state.balls.filter(({ y }) => y === throwerAt(state).y);
      return { score: state.score, balls: fan.length, speed: Math.max(...fan.map(({ vx, vy }) => length(vx, vy))) };
    };
    const [calm, angry] = [fanAfter(0), fanAfter(2)];
    expect([angry.score, angry.balls - calm.balls]).toEqual([150 + 300, 2]);
    expect(angry.speed / calm.speed).toBeCloseTo(1.28);
  });
});

describe('the deadline', () => {
  test('a finished painting is framed, a train still out is lost, and muses are offered', () => {
    const { state, lead, play } = studio();
    state.paint = quotaOf(state);
    lead(5);
    play(ticksLeft(state) + 100);
    expect([state.score, state.gallery, state.hearts, state.train]).toEqual([0, 1, 4, []]);
    expect(state.offers.question?.choices).toHaveLength(3);
  });

  test('a painting is worth its best train, and pays that at every later framing, at the acclaim of the time', () => {
    const { state, lead, sell, play } = studio();
    function framed(links: number[], acclaim: number): number {
      for (const count of links) {
        lead(count);
        sell(middleOf(easelOf(state)));
      }
      const { score } = Object.assign(state, { paint: quotaOf(state), acclaim });
      play(ticksLeft(state));
      return state.score - score;
    }
    expect(framed([4, 2], 1)).toBe(100);
    logic.picked?.(state, 'focus', () => {});
    expect(framed([3], 5)).toBe((100 + 60) * 5);
  });

  test('an unfinished one costs a heart, and the Critic then gives more time', () => {
    const [plain, critic] = [studio(), studio({}, 2)];
    for (const { state, play } of [plain, critic]) play(ticksLeft(state));
    expect([plain.state.hearts, plain.state.gallery, plain.state.closedAt]).toEqual([3, 0, plain.state.tick]);
    expect([critic.state.hearts, critic.state.closedAt, ticksLeft(critic.state)]).toEqual([3, null, OVERTIME_TICKS]);
    Object.assign(critic.state, { paint: quotaOf(critic.state), hearts: 1 });
    critic.play(OVERTIME_TICKS);
    expect([critic.state.hearts, critic.state.critics]).toEqual([3, 1]);
  });
});

describe('with no deadline and no acclaim', () => {
  test('a commission outlasts its time, and the storm then thickens', () => {
    const { state, play } = studio({}, 0, { ...TODAY, crowd: 100 });
    state.safeUntil = 99999;
    const beatsIn = (ticks: number) => -state.beats + (play(ticks), state.beats);
    const [early, , late] = [1500, 3000, 1500].map(beatsIn);
    expect([state.closedAt, state.hearts]).toEqual([null, 4]);
    expect(late).toBeGreaterThan(1.5 * early);
  });

  test.each([
    [0, 1200],
    [1, 600],
    [2, 300],
  ])('the last train ends it, and with %i smudges the painting pays %i', (smudges, prize) => {
    const { state, lead, sell, ball, play } = studio({}, 0, TODAY);
    for (let i = 0; i < smudges; i++) {
      ball(240, 400);
      play(101);
    }
    const paid = [10, 10, 4].map((links) => (lead(links), sell()));
    expect([paid, state.closedAt, state.gallery]).toEqual([[550, 550, 100 + prize], state.tick, 1]);
  });

  test('swats paint too, and a train still out when they finish the painting is sold', () => {
    const { state, lead, ball, play } = studio({ mischief: 1 }, 0, TODAY);
    state.paint = 23.9;
    lead(4);
    ball(255, 412 + 4 * 16);
    play();
    expect([state.score, state.paintings]).toEqual([2 * (30 + 100), 1]);
  });

  test.each(['drizzle', 'planes'])('in %s, no corner is safe for ever', (id) => {
    const { state, moveTo, play } = studio({}, 0, { ...TODAY, crowd: 20, hardening: 0 });
    state.plan = [COMMISSIONS.findIndex((row) => row.id === id)];
    moveTo({ x: 22, y: 778 });
    play(5 * 3600);
    expect(state.outcome).toBe('lost');
  });

  test('no train pays five figures', () => {
    const { lead, sell } = studio({ obsession: 1, ambition: 2, perfection: 2 }, 0, { ...TODAY, quota: 40 });
    lead(26);
    expect(sell()).toBe(9999);
  });
});

test.each(COMMISSIONS.map(({ id }, row) => ({ id, row })))(
  '$id deals as many bulbs and balls on every seed, wherever the head is, and elsewhere on each',
  ({ row }) => {
    const dealt = [IDLE, pointAt(100, 300), pointAt(400, 500)].map((input, i) => {
      const state = Object.assign(begin(`seed ${i}`), { plan: [row], safeUntil: 9999 });
      const [balls, bulbs] = [new Set(), new Set()];
      while (state.stageTicks < 900) {
        logic.step(state, input, () => {});
        for (const ball of state.balls) balls.add(ball);
        for (const bulb of state.bulbs) bulbs.add(bulb);
      }
      return { counts: `${balls.size} ${bulbs.size}`, places: JSON.stringify([...bulbs]) };
    });
    expect(new Set(dealt.map(({ counts }) => counts)).size).toBe(1);
    expect(new Set(dealt.map(({ places }) => places)).size).toBe(3);
  },
);

test('on Gentle the Critic and the result are kind', () => {
  const wordsOn = (difficulty: Difficulty) => {
    const state = begin('words', difficulty);
    const ending = { mode: 'eureka', outcome: 'lost', score: 0, ticks: 1, stats: logic.stats(state), state } as const;
    return [remarkOf(state, 0), farewellOf(state), result.words(ending, {}).title];
  };
  expect(wordsOn('gentle')).toEqual(['Keep going!', 'Well tried!', 'A good start!']);
  expect(wordsOn('normal')).toEqual(['Derivative.', 'Out of ideas', 'Back to the drawing board']);
});

test('a run begins with a short train on the page, which pays only once it is led to the easel', () => {
  const state = begin('first train');
  for (let i = 0; i < 30; i++) logic.step(state, IDLE, () => {});
  expect([state.train.length, state.score]).toEqual([3, 0]);
  expect(state.train.every(({ x }) => x > 0)).toBe(true);
});
