import { expect, test } from 'vitest';
import { Button, pointAt, press } from '../../../sim/input';
import { middleOf, padOf } from './commissions';
import { logic } from './logic';
import { MUSES, type MuseId } from './muses';
import { studio } from './testing/studio';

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
  for (let i = 0; i < 20; i++) sold(room, 6);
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
      return state.train.length;
    },
    0,
    1,
    2,
  ],
  daring: [
    ({ state, lead, ball, play }) => {
      lead(5);
      ball(280, 400);
      ball(191, 400);
      play();
      return [state.score, state.passes];
    },
    [0, 2],
    [50, 1],
    [100, 1],
  ],
  fury: [(room) => [passesForDash(room), cutByDash(room)], [6, 4], [7, 7], [7, 10]],
  wit: [(room) => [passesForDash(room), room.state.traits.bulbTicks], [6, 360], [4, 270]],
  alchemy: [(room) => [cutByDash(room), room.sell()], [4, 100], [3, 120], [3, 180]],
  grit: [(room) => [knocked(room, 5), knocked(room, 5), knocked(room, 5)], [4, 4, 4], [8, 4, 4], [8, 8, 4]],
  memory: [(room) => [knocked(room, 5), room.state.bulbs.length], [4, 0], [4, 3]],
  serenity: [
    ({ state, ball, play }) => {
      ball(50, 0, 10);
      play();
      state.inspiration = 6;
      play();
      return state.balls[0]?.y;
    },
    20,
    17,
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
    ({ lead, sell }) => {
      lead(4);
      return sell(middleOf(padOf(0)));
    },
    0,
    100,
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
  perfection: [
    (room) => {
      const paid = sold(room, 10);
      room.moveTo({ x: 240, y: 400 });
      knocked(room, 5);
      return [paid, room.state.acclaim];
    },
    [550, 2],
    [1100, 1],
    [1650, 1],
  ],
  mischief: [(room) => [knocked(room, 7), knocked(room, 4), room.state.score], [6, 3, 0], [8, 3, 30], [8, 8, 60]],
  humility: [(room) => [hitFrom(room, 23), topAcclaim(room)], [1, 8], [0, 7]],
  vanity: [(room) => [hitFrom(room, 26), topAcclaim(room)], [0, 8], [1, 11], [1, 14]],
  hope: [
    (room) => {
      Object.assign(room.state, { acclaim: 8, traits: { ...room.state.traits, hearts: 4 } });
      logic.picked?.(room.state, 'hope', () => {});
      hitFrom(room, 0);
      return [room.state.hearts, room.state.acclaim];
    },
    [3, 4],
    [4, 7],
    [5, 7],
  ],
};

test.each(MUSES)('$title does what she says, at every rank', ({ id, ranks }) => {
  const [trial, ...expected] = TRIALS[id];
  const seen = Array.from({ length: ranks.length + 1 }, (_, rank) => trial(studio({ [id]: rank })));
  expect(seen).toEqual(expected);
});
