import { easelOf, middleOf } from '../../../games/aha/eureka/commissions';
import { logic as eureka } from '../../../games/aha/eureka/logic';
import { isInspired, type EurekaState } from '../../../games/aha/eureka/state';
import { logic as aha } from '../../../games/aha/logic';
import type { AhaState } from '../../../games/aha/state';
import { Button, pointAt } from '../../../sim/input';
import type { Point } from '../../../sim/maths';
import { lesson, type Ask, type Move } from '../../lesson';
import { lay, slanted, standAt } from './pages';

const steerTo =
  (at: Point, nearPx: number) =>
  ({ player: { x, y } }: { player: Point }): Ask => ({ kind: 'steer', from: { x, y }, at, nearPx });

const catchAt = (at: Point): Move<AhaState> => ({
  id: 'bulb',
  arrange: (state) => lay(state, true, at),
  ask: steerTo(at, 60),
  done: (_, ticks) => ticks > 28,
});

const ahaLesson = lesson(aha, {
  mode: 'classic',
  preset: 'easy',
  twist: { startBad: 0, startGood: 0, startSpeed: 4, stormSeconds: 99 },
  arrange: (state) => standAt(state, { x: 300, y: 480 }),
  steered: ['player', 'from'],
  blockedBy: ['bad'],
  moves: [
    catchAt({ x: 600, y: 480 }),
    catchAt(slanted(0, 110)),
    {
      id: 'dodge',
      arrange: (state) => [520, 590, 660].forEach((upPx) => lay(state, false, slanted(upPx, 110), 1)),
      due: ({ ideas: [ball] }) => !ball || ball.y > slanted(170, 110).y,
      ask: steerTo(slanted(-60, -110), 60),
      done: (_, ticks) => ticks > 50,
    },
    {
      id: 'row',
      arrange(state) {
        for (let i = 0; i < 8; i++) lay(state, true, slanted(480 + i * 85, 70), 1);
      },
      due: ({ ideas }) => ideas.some(({ good, y }) => good && y > slanted(110, 70).y),
      ask: steerTo(slanted(-60, 70), 50),
      done: ({ outcome }) => outcome !== null,
    },
  ],
});

/** So many bulbs in a bunch, which one touch gathers. */
const gather = (id: string, at: Point, offsets: readonly (readonly [number, number])[]): Move<EurekaState> => ({
  id,
  arrange({ bulbs, tick }) {
    for (const [x, y] of offsets) bulbs.push({ x: at.x + x, y: at.y + y, gold: false, from: tick - 20, until: 99_999 });
  },
  ask: steerTo(at, 64),
  done: (_, ticks) => ticks > 16,
});

const deliver = (bet: 'safe' | 'rich'): Move<EurekaState> => ({
  id: bet,
  // As far as the easel's corners, which stop the head.
  ask: (state) => steerTo(middleOf(easelOf(state)), 136)(state),
  done: (_, ticks) => ticks > 50,
  bet,
});

const BESIDE: Point = { x: 298, y: 330 };

const eurekaLesson = lesson(eureka, {
  mode: 'eureka',
  preset: 'easy',
  stage: 'drizzle',
  twist: { crowd: 0, passes: 4, quota: 10, firstTrain: 0 },
  // Bulbs are lit on whole ticks, so now only the lesson's are.
  arrange: (state) => void (state.stageTicks = 0.5),
  steered: ['player', 'from', 'train', 'bulbs'],
  blockedBy: ['hit', 'deliver', 'snap'],
  moves: [
    gather('gather', { x: 370, y: 480 }, [[0, 0]]),
    deliver('safe'),
    {
      id: 'skim',
      // They wait above where the head can go, so that they are in nobody's way.
      arrange({ balls }) {
        for (let i = 0; i < 4; i++)
          balls.push({ x: 340, y: 140 - i * 40, vx: 0, vy: 3.4, pull: 0, from: 0, passed: false });
      },
      ask: steerTo(BESIDE, 44),
      done: isInspired,
    },
    {
      id: 'dash',
      ask: () => ({ kind: 'press', key: 'action' }),
      // A head that strayed while the game waited comes back, and dashes once a ball is in reach.
      auto: () => ({ ...pointAt(BESIDE.x, BESIDE.y), pressed: Button.action }),
      done: (_, ticks) => ticks > 50,
    },
    gather('more', { x: 120, y: 400 }, [
      [-22, 14],
      [22, 14],
      [0, -22],
    ]),
    deliver('rich'),
  ],
});

export const lessons = { 'aha-lesson': ahaLesson, 'eureka-lesson': eurekaLesson };
