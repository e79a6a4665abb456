import { expect, test } from 'vitest';
import { Button, IDLE, pointAt, press } from '../../../sim/input';
import { middleOf, padOf } from './commissions';
import { logic } from './logic';
import { MUSES, PAIRS, type MuseId } from './muses';
import { studio, TODAY } from './testing/studio';

type Studio = ReturnType<typeof studio>;

function sold({ lead, sell }: Studio, links: number): number {
  lead(links);
  return sell();
}

function longest({ state, bulb, play }: Studio): number {
  for (let i = 0; i < 20; i++) bulb(240, 400);
  play();
  return state.train.length;
}

function cutByDash({ state, ball, play }: Studio): number {
  for (let i = 0; i < 12; i++) ball(330, 400 - i * 30);
  state.inspiration = 99;
  play(1, press(Button.action));
  play(60);
  return state.cuts;
}

function passesForDash({ state, ball, play, count }: Studio): number {
  while (count('inspired') === 0) {
    ball(280, 400);
    play();
  }
  return state.passes;
}

/** The train's length after a ball has hit this link of eight. */
function knocked({ state, lead, ball, play }: Studio, link: number): number {
  lead(8);
  ball(255, 412 + link * 16);
  play();
  return state.train.length;
}

function hitFrom({ state, ball, play }: Studio, offPx: number): number {
  ball(240 + offPx, 400);
  play();
  return state.hits;
}

function topAcclaim(room: Studio): number {
  for (let i = 0; i < 30; i++) sold(room, 6);
  return room.state.acclaim;
}

/** For each muse: something played out, and what comes of it without her and at each of her ranks. */
const TRIALS: Record<MuseId, [(room: Studio) => unknown, ...unknown[]]> = {
  ambition: [(room) => [longest(room), sold(room, 3), sold(room, 7)], [10, 60, 280], [13, 0, 350], [16, 0, 350]],
  brevity: [(room) => [longest(room), sold(room, 2)], [10, 30], [8, 90], [8, 130]],
  focus: [
    ({ state, lead, play }) => {
      lead(10);
      play(20, pointAt(240, 200));
      return Math.round((state.train.at(-1)?.y ?? 0) - state.player.y);
    },
    172,
    102,
  ],
  curiosity: [
    ({ state, bulb, play }) => {
      bulb(340, 400);
      bulb(70, 400);
      play(40);
      const lit = Object.assign(structuredClone(state), { stageTicks: 100, bulbs: [] });
      logic.step(lit, IDLE, () => {});
      return [state.train.length, lit.bulbs.filter(({ gold }) => gold).length];
    },
    [0, 0],
    [1, 1],
    [2, 1],
  ],
  daring: [
    (room) => {
      room.lead(4);
      room.ball(280, 400);
      room.ball(191, 400);
      room.play();
      return [room.state.passes, room.sell(), sold(room, 4)];
    },
    [2, 100, 100],
    [1, 110, 100],
    [1, 120, 100],
  ],
  fury: [(room) => [passesForDash(room), cutByDash(room)], [6, 4], [7, 7], [7, 10]],
  wit: [(room) => [passesForDash(room), room.state.traits.bulbTicks], [6, 360], [4, 270]],
  alchemy: [(room) => [cutByDash(room), room.sell()], [4, 100], [3, 120], [3, 180]],
  grit: [(room) => [knocked(room, 5), knocked(room, 5), knocked(room, 5)], [4, 4, 4], [8, 4, 4], [8, 8, 4]],
  memory: [(room) => [knocked(room, 5), room.state.bulbs.filter(({ gold }) => gold).length], [4, 0], [4, 3]],
  serenity: [
    (room) => {
      room.ball(50, 0, 10);
      room.play();
      room.state.inspiration = 6;
      room.play();
      return [room.state.balls[0]?.y, sold(room, 4)];
    },
    [20, 100],
    [17, 125],
  ],
  applause: [
    (room) => {
      room.ball(60, 700);
      room.ball(60, 100);
      return [sold(room, 6), room.state.balls.length];
    },
    [210, 2],
    [240, 1],
    [270, 0],
  ],
  wanderlust: [
    ({ lead, sell }) =>
      [5, 6].map((links) => {
        lead(links);
        return sell(middleOf(padOf(studio().state)));
      }),
    [0, 0],
    [0, 315],
  ],
  panic: [
    (room) => {
      const early = sold(room, 4);
      room.state.stageTicks = room.state.deadline - 400;
      return [early, sold(room, 4)];
    },
    [100, 100],
    [90, 200],
    [90, 300],
  ],
  perfection: [(room) => [sold(room, 4), sold(room, 10)], [100, 550], [80, 1100], [80, 1650]],
  mischief: [(room) => [knocked(room, 7), knocked(room, 4), room.state.score], [6, 3, 0], [8, 3, 30], [8, 8, 60]],
  humility: [
    (room) => [hitFrom(room, 56), room.state.passes, hitFrom(room, 23), topAcclaim(room)],
    [0, 0, 1, 15],
    [0, 1, 0, 14],
  ],
  vanity: [(room) => [hitFrom(room, 26), topAcclaim(room)], [0, 15], [1, 20], [1, 25]],
  hope: [
    (room) => {
      Object.assign(room.state, { acclaim: 8, traits: { ...room.state.traits, hearts: 4 } });
      logic.picked?.(room.state, 'hope', () => {});
      hitFrom(room, 0);
      const { hearts, acclaim } = room.state;
      Object.assign(room.state, { royalties: 100, acclaim: 1, paint: 99, deadline: room.state.stageTicks + 1 });
      room.play();
      return [hearts, acclaim, room.state.score];
    },
    [3, 4, 100],
    [4, 7, 125],
    [5, 7, 125],
  ],
  prudence: [
    (room) => {
      logic.picked?.(room.state, 'prudence', () => {});
      return [0, 1, 2].map(() => (room.play(101), hitFrom(room, 0)));
    },
    [1, 2, 3],
    [0, 1, 2],
    [0, 0, 1],
  ],
  friendship: [
    ({ state, bulb, play }) => (bulb(400, 400), play(130), state.train.map(({ gold }) => gold)),
    [],
    [false],
    [true],
  ],
  bounty: [(room) => (sold(room, 5), sold(room, 6), room.state.bulbs.filter(({ gold }) => gold).length), 0, 2, 4],
  whimsy: [({ ball, play, count }) => (ball(302, 400), ball(178, 400), play(10), count('swat')), 0, 1, 2],
  patience: [
    ({ state, bulb, play }) => (bulb(400, 400), [50, 60].map((ticks) => (play(ticks), state.bulbs[0].gold))),
    [false, false],
    [false, true],
  ],
  flair: [
    (room) => {
      cutByDash(room);
      room.state.balls = [];
      return [1, 200].map((ticks) => (room.play(ticks), room.ball(330, 400), room.play(), room.state.balls.length));
    },
    [1, 2],
    [0, 1],
    [0, 0],
  ],
  charm: [(room) => knocked(room, 5), 4, 9],
  trance: [({ state, ball, play }) => (ball(50, 0, 4), play(10), state.balls[0].y), 40, 10],
  obsession: [longest, 10, 20],
  genius: [({ play, count }) => (play(240), count('inspired')), 0, 1],
};

test.each(MUSES)('$id does what she says, at every rank', ({ id, ranks }) => {
  const [trial, ...expected] = TRIALS[id];
  const seen = Array.from({ length: ranks + 1 }, (_, rank) => trial(studio({ [id]: rank })));
  expect(seen).toEqual(expected);
});

/** Each says whether the new thing happened. */
const PAIR_TRIALS: Record<keyof typeof PAIRS, (room: Studio) => boolean> = {
  paintingBird({ state, ball, play, count }) {
    state.bird = { x: 60, y: 200 };
    ball(60, 224);
    play();
    return count('swat') > 0;
  },
  freshUmbrella: (room) => (sold(room, 6), room.state.umbrellas > 0),
  goldPuddles(room) {
    cutByDash(room);
    room.ball(330, 400);
    room.play(2);
    return room.state.bulbs.some(({ gold }) => gold);
  },
  fieryTail(room) {
    room.ball(310, 540);
    knocked(room, 8);
    room.play();
    return room.state.balls.length === 0;
  },
  homingBulbs({ state, play }) {
    state.bulbs.push({ x: 240, y: 620, gold: true, from: -1, until: 999 });
    play(60);
    return state.train.length > 0;
  },
  sparkingRing({ state, ball, play }) {
    state.inspiration = 99;
    ball(280, 400);
    play();
    return state.train.length > 0;
  },
};

test.each(Object.entries(PAIRS))('%s takes both muses, and the wider set of offers', (pair, [one, other]) => {
  const both = { [one]: 1, [other]: 1 };
  const rooms = [
    studio(both, 0, TODAY),
    studio({ [one]: 1 }, 0, TODAY),
    studio({ [other]: 1 }, 0, TODAY),
    studio(both),
  ];
  expect(rooms.map(PAIR_TRIALS[pair])).toEqual([true, false, false, false]);
});
