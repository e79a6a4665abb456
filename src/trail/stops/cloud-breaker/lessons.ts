import { landingX } from '../../../games/cloud-breaker/flight';
import { logic as cloudBreaker } from '../../../games/cloud-breaker/logic';
import { landingOf } from '../../../games/cloud-breaker/seasons/flight';
import { logic as seasons } from '../../../games/cloud-breaker/seasons/logic';
import type { SeasonsState } from '../../../games/cloud-breaker/seasons/state';
import { LEAF_Y, type GardenState } from '../../../games/cloud-breaker/state';
import { clamp } from '../../../sim/maths';
import { lesson, type Ask, type Move } from '../../lesson';
import { puffs, sky } from './skies';

const serve = { id: 'serve', ask: (): Ask => ({ kind: 'press', key: 'action' }), done: () => true };

const leafTo = ({ x: from, width }: { x: number; width: number }, x: number): Ask => ({
  kind: 'steer',
  from: { x: from, y: LEAF_Y },
  at: { x: Math.round(clamp(x, 20 + width / 2, 460 - width / 2)), y: LEAF_Y },
  nearPx: 40,
});

/** The leaf takes the ball this far from its middle, which sends it that way. */
const meet = (id: string, offPx: number): Move<GardenState> => ({
  id,
  due: ({ balls: [ball] }) => ball !== undefined && ball.dy > 0 && ball.y > 540,
  ask: ({ leaf, balls: [ball] }) => leafTo(leaf, ball ? landingX(ball) - offPx : leaf.x),
  done: ({ balls: [ball] }) => !ball || ball.dy < 0,
});

const cloudLesson = lesson(cloudBreaker, {
  mode: 'level-1',
  preset: 'easy',
  twist: { cloudHits: 1, leafWidth: 130, startSpeed: 5, speedGain: 0 },
  level: sky(300, 'oooo oooo'),
  steered: ['leaf'],
  moves: [serve, meet('meet', -26), meet('meet', 24), { ...meet('meet', -14), done: (_, ticks) => ticks > 100 }],
});

const isFallingPast = (y: number) => (state: SeasonsState) => state.ladybird.dy > 0 && state.ladybird.y > y;

const under = (offPx = 0): Move<SeasonsState> => ({
  id: 'under',
  due: isFallingPast(500),
  ask: (state) => leafTo(state.leaf, landingOf(state, state.ladybird).x - offPx),
  done: ({ ladybird }) => ladybird.dy < 0,
});

const seasonsLesson = lesson(seasons, {
  mode: 'seasons',
  preset: 'easy',
  stage: 'earlySpring',
  twist: { leafWidth: 140, ballSpeed: 5.4, rainSpeed: 3.1 },
  arrange: puffs('......... ......... ooooooooo ooooooooo ooooooooo ooooooooo'),
  steered: ['leaf'],
  moves: [
    serve,
    under(-14),
    {
      id: 'rain',
      arrange: ({ drops, leaf }) => drops.push({ kind: 'rain', x: leaf.x > 240 ? 130 : 350, y: 590, dx: 0, dy: 3 }),
      ask: ({ leaf, drops }) => leafTo(leaf, drops.at(-1)?.x ?? leaf.x),
      done: (_, ticks) => ticks > 32,
    },
    { ...under(-12), id: 'safe', done: (state, ticks) => ticks > 60 && isFallingPast(480)(state), bet: 'safe' },
    { ...under(6), done: isFallingPast(640) },
    { id: 'rich', ask: () => ({ kind: 'press', key: 'action' }), done: (_, ticks) => ticks > 130, bet: 'rich' },
  ],
});

export const lessons = { 'cloud-lesson': cloudLesson, 'seasons-lesson': seasonsLesson };
